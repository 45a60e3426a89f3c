// Where the arrow keys lead on the table.

import { isColumn, type Laid } from "./layout";

/** The card that a key leads to among those that take the focus, which are listed pile by pile. */
export function neighbour(cards: Laid[], from: Laid, key: string): Laid | undefined {
  const piles = [...new Set(cards.map((card) => card.pile))];
  const inPile = (pile: Laid["pile"] | undefined) => cards.filter((card) => card.pile === pile);
  const own = inPile(from.pile);
  const beside = (stride: number) => {
    const pile = inPile(piles.at((piles.indexOf(from.pile) + stride) % piles.length));
    if (!isColumn(from.pile)) return pile.at(-1);
    return pile.sort((one, other) => Math.abs(one.y - from.y) - Math.abs(other.y - from.y))[0];
  };
  switch (key) {
    case "ArrowLeft":
      return beside(-1);
    case "ArrowRight":
      return beside(1);
    case "ArrowUp":
      return own[own.indexOf(from) - 1] ?? from;
    case "ArrowDown":
      return own[own.indexOf(from) + 1] ?? from;
    case "Home":
      return own[0];
    case "End":
      return own.at(-1);
    default:
      return undefined;
  }
}
