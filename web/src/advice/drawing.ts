import { useLayoutEffect } from "preact/hooks";
import type { Marks } from "../board/Board";
import type { Board, Offer, Step, Table } from "../engine/protocol";

/** What a piece of advice puts on the table. */
export interface Drawing extends Marks {
  /** In place of the game's board, with more of its cards shown. */
  board?: Board;
  /** When that board was, if the game has left it: `after move 2`. It cannot be played on. */
  past?: string;
  /** In place of the game. */
  table?: Table;
}

export type Draw = (drawing: Drawing) => void;

/** Draws whenever one of the drawing's parts changes. */
export function useDrawing(draw: Draw, drawing: Drawing) {
  const { marked, step, label, blames, board, past, table } = drawing;
  useLayoutEffect(() => draw(drawing), [marked, step, label, blames, board, past, table]);
}

export function offerFor(table: Table, step: Step): Offer | undefined {
  return table.offers.find((offer) => offer.move === step.move && offer.to === step.to);
}
