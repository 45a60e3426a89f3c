import { type Box, nameOf } from "./layout";

const MARGIN = 12;

/** Scrolls the table as little as shows a destination, and the card that goes there if both fit. */
export function reveal(room: Element, destination: Box, card?: Box) {
  for (const box of card ? [nameOf(card), destination] : [destination]) {
    const least = box.y + box.height + MARGIN - room.clientHeight;
    room.scrollTop = Math.min(Math.max(room.scrollTop, least), box.y - MARGIN);
  }
}
