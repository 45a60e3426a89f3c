import { useMemo } from "preact/hooks";
import { Emblem } from "../cards/Emblem";
import { Face } from "../cards/Face";
import { spoken } from "../cards/names";
import { faceSize, isColumn, kindOf, type Laid, type Layout, numberOf } from "./layout";

/** A card's face, or its back. It is drawn once, however often the card moves. */
export function CardView({ laid }: { laid: Laid }) {
  const size = faceSize(laid.width);
  const { card } = laid;
  return useMemo(() => (card ? <Face card={card} size={size} /> : <Emblem />), [card, size]);
}

/** For a screen reader: `5 of hearts, column 2, on 3 face down, under 1`. */
export function described(laid: Laid, layout: Layout): string {
  const name = laid.card ? spoken(laid.card) : "face-down card";
  if (!isColumn(laid.pile)) return `${name}, ${kindOf(laid.pile) ?? ""}`;
  const pile = layout.cards.filter((other) => other.pile === laid.pile);
  const isFirstUp = pile.find((other) => other.up) === laid;
  const above = pile.length - 1 - laid.depth;
  const parts = [name, `column ${numberOf(laid.pile)}`];
  if (isFirstUp && laid.depth > 0) parts.push(`on ${laid.depth} face down`);
  return [...parts, above > 0 ? `under ${above}` : "exposed"].join(", ");
}
