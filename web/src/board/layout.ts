// Where everything on the table lies, in pixels.

import type { FaceSize } from "../cards/Face";
import type { Board, Card, Place, Slot } from "../engine/protocol";
import { ASPECT, inRails, inRows, railsFor } from "./piles";

export interface Size {
  width: number;
  height: number;
}
export interface Box extends Size {
  x: number;
  y: number;
}

export interface Laid extends Slot, Box {
  /** The same for a card wherever it goes, so that it glides there. */
  key: string;
  /** `coming` is the stock, spread out to be read. */
  pile: Place | `reserve-${number}` | "coming";
  depth: number;
  /** The height of the part that shows. */
  strip: number;
}

export interface Layout {
  /** More than the room that was given, if a column must scroll to stay readable. */
  height: number;
  cards: Laid[];
  /** The outline under each pile. */
  bases: Map<Laid["pile"], Box>;
  /** Where a card that moves to each place would land. */
  landings: Map<Place, Box>;
}

const WIDEST = 112;
const NARROWEST_FULL_FACE = 66;
const NARROWEST_SMALL_FACE = 46;
/** The room above the columns for their numbers. */
const NUMBERS = 20;
/** How many backs stand for a stock of any length. */
const MOST_BACKS = 3;
/** The room for a rail of piles, in columns. */
const RAIL = 1.25;

/** How much of a covered card shows, in widths of a card: with room to spare, and with none. */
const STRIPS = {
  full: { up: [0.34, 0.275], down: [0.17, 0.08] },
  small: { up: [0.6, 0.39], down: [0.22, 0.1] },
  tiny: { up: [0.72, 0.47], down: [0.28, 0.12] },
} as const;

export function faceSize(width: number): FaceSize {
  return width >= NARROWEST_FULL_FACE ? "full" : width >= NARROWEST_SMALL_FACE ? "small" : "tiny";
}

/** The part of a card that holds its name, which always shows. */
export function nameOf({ x, y, width }: Box): Box {
  return { x, y, width, height: width * STRIPS[faceSize(width)].up[1] };
}

/** The strip of each card of a column, squeezed from 0, not at all, to 1, as far as is readable. */
function strips(column: Slot[], width: number, squeeze: number): number[] {
  const { up, down } = STRIPS[faceSize(width)];
  return column.map((slot, depth) => {
    const [loose, tight] = slot.card ? up : down;
    return width * (depth === column.length - 1 ? ASPECT : loose + (tight - loose) * squeeze);
  });
}

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
const clamp = (value: number, least: number, most: number) =>
  Math.max(least, Math.min(most, value));

function fitted(column: Slot[], width: number, room: number): number[] {
  const [loose, tight] = [sum(strips(column, width, 0)), sum(strips(column, width, 1))];
  return strips(column, width, loose > tight ? clamp((loose - room) / (loose - tight), 0, 1) : 0);
}

/** The widest cards that fit across, made narrower while that keeps a long column in view. */
function cardWidth(board: Board, room: Size, pitch: number, gap: number): number {
  const widest = Math.min(WIDEST, pitch - gap, Math.max(44, room.height / 6.4));
  const longest = Math.max(...board.columns.map((column) => sum(strips(column, 100, 1)))) / 100;
  const fitting = (room.height - NUMBERS - 3 * gap) / longest;
  return Math.floor(clamp(fitting, Math.min(widest, NARROWEST_FULL_FACE + 6), widest));
}

/** The piles that are no columns, in the order in which they are laid, each with its face-up cards. */
function pilesOf(board: Board): [Laid["pile"], Card[]][] {
  type Pile = [Laid["pile"], Card[]];
  const single =
    (kind: "reserve" | "cell") =>
    (card: Card | null, at: number): Pile => [`${kind}-${at}`, card ? [card] : []];
  return [
    ...(board.stock ? [["stock", []] satisfies Pile] : []),
    ...board.reserves.map(single("reserve")),
    ...board.cells.map(single("cell")),
    ...board.homes.map(({ suit, cards }): Pile => [`home-${suit}`, cards]),
  ];
}

export function layOut(board: Board, room: Size): Layout {
  const piles = pilesOf(board);
  const counts = { spares: piles.length - board.homes.length, homes: board.homes.length };
  const rails = railsFor(counts, room);
  const lanes = board.columns.length + rails * RAIL;
  const gap = clamp(room.width / lanes / 12, 2, 12);
  const width = cardWidth(board, room, (room.width - gap) / lanes, gap);
  const pitch = Math.min((room.width - gap) / lanes, width * 1.35);
  const left = (room.width - pitch * lanes + pitch - width) / 2;
  const edge = Math.max(gap, 6);
  const leftOf = (column: number) => left + (column + (rails ? RAIL : 0)) * pitch;

  const area = { x: left, y: edge, width: room.width - 2 * left, height: room.height - 2 * edge };
  const { boxes, bottom } = rails
    ? inRails(counts, rails, area, width)
    : inRows(counts, area, Math.min(width, 40 + room.width / 60));

  const layout: Layout = { height: room.height, cards: [], bases: new Map(), landings: new Map() };
  const lay = (slot: Slot, pile: Laid["pile"], depth: number, box: Box, strip = box.height) => {
    const key = slot.up && slot.card ? slot.card : `${pile}-${depth}`;
    layout.cards.push({ ...slot, ...box, key, pile, depth, strip });
    layout.height = Math.max(layout.height, Math.floor(box.y + box.height + edge));
  };

  piles.forEach(([pile, cards], at) => {
    const box = boxes[at];
    if (!box) return;
    layout.bases.set(pile, box);
    if (isPlace(pile)) layout.landings.set(pile, box);
    cards.forEach((card, depth) =>
      lay({ card, up: true }, pile, depth, box, depth === cards.length - 1 ? box.height : 0),
    );
  });

  // A stock that shows any card is spread over the columns, in the rows in which it is dealt.
  const stock = board.stock ?? [];
  const coming = stock.some((slot) => slot.card) ? stock : [];
  const name = width * STRIPS[faceSize(width)].up[0];
  const rowOf = (at: number) => Math.floor(at / board.columns.length);
  coming.forEach((slot, at) => {
    const [x, y] = [leftOf(at % board.columns.length), bottom + rowOf(at) * name];
    lay(slot, "coming", at, { x, y, width, height: width * ASPECT }, name);
  });
  const talon = layout.bases.get("stock");
  if (talon && coming.length === 0) {
    stock
      .slice(0, MOST_BACKS)
      .forEach((slot, at) => lay(slot, "stock", at, { ...talon, x: talon.x + at * 1.5 }));
  }

  const top = bottom + Math.ceil(coming.length / board.columns.length) * name + NUMBERS;
  board.columns.forEach((column, at) => {
    const x = leftOf(at);
    const box = (y: number): Box => ({ x, y, width, height: width * ASPECT });
    const shown = fitted(column, width, room.height - top - edge);
    const heightOf = (depth: number) => top + sum(shown.slice(0, depth));
    layout.bases.set(`column-${at}`, box(top));
    layout.landings.set(`column-${at}`, box(heightOf(Math.max(0, column.length - 1))));
    column.forEach((slot, depth) =>
      lay(slot, `column-${at}`, depth, box(heightOf(depth)), shown[depth]),
    );
  });
  return layout;
}

/** A box as a style. */
export function placed({ x, y, width, height }: Box) {
  return {
    translate: `${x}px ${y}px`,
    width: `${width}px`,
    height: `${height}px`,
    "--width": `${width}px`,
  };
}

/** `column`, `home`, `cell` and so on. */
export const kindOf = (pile: Laid["pile"]) => pile.split("-")[0];
export const isColumn = (pile: Laid["pile"]) => kindOf(pile) === "column";
const isPlace = (pile: Laid["pile"]): pile is Place =>
  pile !== "coming" && kindOf(pile) !== "reserve";
/** A column's or a cell's number as players count, from 1. */
export const numberOf = (pile: Laid["pile"]) => Number(pile.split("-")[1]) + 1;
/** Whether a card is this head, or lies on it. */
export const isCarried = (laid: Laid, head: Laid | undefined) =>
  laid.pile === head?.pile && laid.depth >= head.depth;
