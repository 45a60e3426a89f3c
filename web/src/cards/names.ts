// How cards are spelt and spoken.

import type { Card, Rank, Suit } from "../engine/protocol";

export const SUITS: readonly Suit[] = ["S", "H", "C", "D"];
export const RANKS = Array.from("A23456789TJQK") as readonly Rank[];

export const SUIT_NAMES: Record<Suit, string> = {
  C: "clubs",
  D: "diamonds",
  H: "hearts",
  S: "spades",
};
const RANK_NAMES: Partial<Record<Rank, string>> = { A: "ace", J: "jack", Q: "queen", K: "king" };

export const rankOf = (card: Card) => card[0] as Rank;
export const suitOf = (card: Card) => card[1] as Suit;
export const rankLabel = (rank: Rank) => (rank === "T" ? "10" : rank);
export const colourOf = (suit: Suit) => (suit === "D" || suit === "H" ? "red" : "black");

export function isCard(text: unknown): text is Card {
  return typeof text === "string" && /^[A2-9TJQK][CDHS]$/.test(text);
}

/** `queen of hearts`. */
export function spoken(card: Card): string {
  const rank = rankOf(card);
  return `${RANK_NAMES[rank] ?? rankLabel(rank)} of ${SUIT_NAMES[suitOf(card)]}`;
}
