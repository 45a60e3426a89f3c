import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Card } from "../engine/protocol";
import { colourOf, RANKS, rankLabel, spoken, SUITS } from "./names";
import { SuitSign } from "./Pip";
import { type Keys, useTyping } from "./useTyping";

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
  /** What other keys do. */
  keys: Keys;
  /** What stands above the deck. */
  children?: ComponentChildren;
}

/** The whole deck, with the cards that are in use greyed out. A card may be typed too: `5h`. */
export function Picker({ isFree, onPick, keys, children }: Props) {
  const grid = useRef<HTMLDivElement>(null);
  // It outlasts the cards typed after it, as a typist looks up only at the end.
  const [slip, setSlip] = useState("");
  const [focus, setFocus] = useState(() => DECK.find(isFree) ?? "AS");

  const pick = (card: Card) => {
    if (isFree(card)) onPick(card);
    else setSlip(`The ${spoken(card)} is not free.`);
  };
  const pending = useTyping(pick, (text) => setSlip(`“${text}” is no card.`), keys);
  const onArrow = (event: KeyboardEvent) => {
    const stride = STRIDES[event.key];
    const next = stride && DECK.at((DECK.indexOf(focus) + stride) % DECK.length);
    if (!next) return;
    grid.current?.querySelector<HTMLElement>(`[data-pick="${next}"]`)?.focus();
    event.preventDefault();
  };

  return (
    <div class="stack" onClickCapture={() => setSlip("")}>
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
      <p class="typed small">
        <span role="status">{slip}</span>
        {pending && <kbd>{pending}</kbd>}
      </p>
    </div>
  );
}
