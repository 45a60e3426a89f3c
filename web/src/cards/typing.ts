// Cards as people type them: `5h`, `10h`, `th`, `11h`, `h5`, with or without anything between.

import type { Card } from "../engine/protocol";
import { isCard, RANKS } from "./names";

export interface Typed {
  /** The start of a card. */
  pending: string;
  card?: Card;
  /** What was typed, if it makes no card. */
  slip?: string;
}

const SUIT = /^[CDHS]$/;
/** An ace, unless a digit follows. */
const SUIT_AND_ONE = /^[CDHS]1$/;

export const isSeparator = (key: string) => key === "Enter" || /^[^\p{L}\p{N}?]$/u.test(key);
export const isCardKey = (key: string) => isSeparator(key) || /^[\dATJQKCDHS]$/i.test(key);

function read(text: string): Card | undefined {
  const [, rank = "", suit = ""] =
    /^(.+)([CDHS])$/.exec(text.replace(/^([CDHS])(.+)/, "$2$1")) ?? [];
  const card = `${rank === "0" ? "T" : (RANKS[Number(rank) - 1] ?? rank)}${suit}`;
  return isCard(card) ? card : undefined;
}

/** What one more key makes of the start of a card. */
export function typeKey(pending: string, key: string): Typed {
  const [letter, begun] = [key.toUpperCase(), pending.trim()];
  if (SUIT_AND_ONE.test(begun) && !/\d/.test(key)) {
    return { ...typeKey("", key), card: read(begun) };
  }
  if (isSeparator(key)) {
    // A rank waits for its suit, as in `10 h`.
    return read(`${begun}S`) ? { pending: `${begun} ` } : { pending: "", slip: begun };
  }
  if (pending !== begun && !SUIT.test(letter)) return { pending: letter, slip: begun };
  const text = begun + letter;
  const card = SUIT_AND_ONE.test(text) ? undefined : read(text);
  if (card) return { pending: "", card };
  return begun && SUIT.test(letter) ? { pending: "", slip: text } : { pending: text };
}
