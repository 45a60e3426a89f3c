import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Card } from "../engine/protocol";
import { colourOf, isCard, RANKS, rankLabel, spoken, SUITS } from "./names";
import { SuitSign } from "./Pip";

const DECK = SUITS.flatMap((suit) => RANKS.map((rank): Card => `${rank}${suit}`));
const STRIDES: Record<string, number> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -RANKS.length,
  ArrowDown: RANKS.length,
};

interface Props {
  isFree: (card: Card) => boolean;
  onPick: (card: Card) => void;
  /** What stands above the deck. A card may be typed while the focus is there too. */
  children?: ComponentChildren;
}

/** The whole deck, with the cards that are in use greyed out. A card may be typed too: `5h`. */
export function Picker({ isFree, onPick, children }: Props) {
  const grid = useRef<HTMLDivElement>(null);
  const rank = useRef("");
  const [focus, setFocus] = useState(() => DECK.find(isFree) ?? "AS");

  const pick = (card: Card) => {
    if (isFree(card)) onPick(card);
  };
  const onType = (event: KeyboardEvent) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.key === "Shift") return;
    const key = event.key.toUpperCase();
    const typed = rank.current + key;
    rank.current = key === "0" ? "T" : key === "1" ? "A" : key;
    if (isCard(typed)) pick(typed);
  };
  const onArrow = (event: KeyboardEvent) => {
    const stride = STRIDES[event.key];
    const next = stride && DECK.at((DECK.indexOf(focus) + stride) % DECK.length);
    if (!next) return;
    grid.current?.querySelector<HTMLElement>(`[data-pick="${next}"]`)?.focus();
    event.preventDefault();
  };

  return (
    <div class="stack" onKeyDown={onType}>
      {children}
      <div class="picker" role="group" aria-label="The deck" ref={grid} onKeyDown={onArrow}>
        {SUITS.map((suit) => (
          <div class={`suit ${colourOf(suit)}`}>
            {RANKS.map((rank) => {
              const card: Card = `${rank}${suit}`;
              return (
                <button
                  type="button"
                  data-pick={card}
                  aria-label={spoken(card)}
                  aria-disabled={!isFree(card)}
                  tabIndex={card === focus ? 0 : -1}
                  onFocus={() => setFocus(card)}
                  onClick={() => pick(card)}
                >
                  {rankLabel(rank)}
                  <SuitSign suit={suit} />
                </button>
              );
            })}
          </div>
        ))}
      </div>
    </div>
  );
}
