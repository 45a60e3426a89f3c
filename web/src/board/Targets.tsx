import { useLayoutEffect, useRef } from "preact/hooks";
import type { Offer } from "../engine/protocol";
import { type Layout, placed } from "./layout";

interface Props {
  layout: Layout;
  offers: Offer[];
  onPlay: (offer: Offer) => void;
  onCancel: () => void;
}

const STRIDES: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** The places between which a card has a choice. They take the focus, and arrows go round them. */
export function Targets({ layout, offers, onPlay, onCancel }: Props) {
  const group = useRef<HTMLDivElement>(null);
  const buttons = () => [...(group.current?.querySelectorAll("button") ?? [])];
  useLayoutEffect(() => buttons()[0]?.focus(), [offers[0]?.move]);

  const onKeyDown = (event: KeyboardEvent) => {
    const stride = STRIDES[event.key];
    const at = buttons().findIndex((button) => button === event.target);
    if (stride)
      buttons()
        .at((at + stride) % offers.length)
        ?.focus();
    else if (event.key === "Escape") onCancel();
    else return;
    event.preventDefault();
    event.stopPropagation();
  };
  return (
    <div ref={group} role="group" aria-label="Where to" onKeyDown={onKeyDown}>
      {offers.map((offer) => {
        const box = layout.landings.get(offer.to);
        return (
          box && (
            <button
              key={offer.move}
              class="target"
              data-target={offer.to}
              style={placed(box)}
              aria-label={offer.text}
              onClick={() => onPlay(offer)}
            />
          )
        );
      })}
    </div>
  );
}
