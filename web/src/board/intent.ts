// Which of a card's moves the player means.

import type { Offer, Place } from "../engine/protocol";
import { isColumn, kindOf, type Laid } from "./layout";

/** One offer for each move. Several places may stand for one, where the game does not tell them apart. */
export const distinct = (offers: Offer[]) =>
  offers.filter((offer, at) => offers.findIndex(({ move }) => move === offer.move) === at);

/** The move that a tap makes, unless the player must choose. A stray tap takes nothing from home. */
export function tapped(laid: Laid, offers: Offer[]): Offer | undefined {
  if (kindOf(laid.pile) === "home") return undefined;
  const [only, other] = distinct(offers);
  return other ? offers.find((offer) => offer.obvious) : only;
}

/** The move for a card that is let go over these places. Any home will do, and any cell. */
export function dropped(places: Place[], offers: Offer[]): Offer | undefined {
  const serves = (place: Place, { to }: Offer) =>
    isColumn(place) ? to === place : kindOf(to) === kindOf(place);
  return places.flatMap((place) => offers.filter((offer) => serves(place, offer)))[0];
}
