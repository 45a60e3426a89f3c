// Where everything on the table lies, in pixels.

import type { FaceSize } from "../cards/Face";
import type { Board, Card, Place, Slot } from "../engine/protocol";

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
  pile: Place | `reserve-${number}`;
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

const ASPECT = 1.4;
const WIDEST = 112;
const NARROWEST_FULL_FACE = 66;
const NARROWEST_SMALL_FACE = 46;
/** The room above the columns for their numbers. */
const NUMBERS = 20;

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

export function layOut(board: Board, room: Size): Layout {
  const spares = (board.stock ? 1 : 0) + board.reserves.length;
  const hasPiles = spares + board.homes.length > 0;
  // The stock, the reserves and the homes go beside the columns where height is the scarcer.
  const hasRail = hasPiles && room.width > 440 && room.width > room.height;
  const lanes = board.columns.length + (hasRail ? 1.25 : 0);
  const gap = clamp(room.width / lanes / 12, 2, 12);
  const width = cardWidth(board, room, (room.width - gap) / lanes, gap);
  const pitch = Math.min((room.width - gap) / lanes, width * 1.35);
  const left = (room.width - pitch * lanes + pitch - width) / 2;
  const edge = Math.max(gap, 6);

  const pileWidth = hasRail ? width : Math.min(width, 40 + room.width / 60);
  const pileBox = (at: number, isHome: boolean): Box => {
    const size = { width: pileWidth, height: pileWidth * ASPECT };
    const stride = size.height + gap;
    if (hasRail) {
      const top = edge + NUMBERS;
      const homesTop = top + spares * stride + gap;
      const homeStride = clamp(
        (room.height - edge - homesTop - size.height) / 3,
        width / 2,
        stride,
      );
      return { ...size, x: left, y: isHome ? homesTop + at * homeStride : top + at * stride };
    }
    const right = room.width - left + edge;
    const x = isHome
      ? right - (board.homes.length - at) * (pileWidth + edge)
      : left + at * (pileWidth + edge);
    return { ...size, x, y: edge };
  };

  const layout: Layout = { height: room.height, cards: [], bases: new Map(), landings: new Map() };
  const lay = (slot: Slot, pile: Laid["pile"], depth: number, box: Box, strip = box.height) => {
    const key = slot.up && slot.card ? slot.card : `${pile}-${depth}`;
    layout.cards.push({ ...slot, ...box, key, pile, depth, strip });
    layout.height = Math.max(layout.height, Math.floor(box.y + box.height + edge));
  };
  const faceUp = (card: Card): Slot => ({ card, up: true });

  if (board.stock) {
    const box = pileBox(0, false);
    layout.bases.set("stock", box);
    layout.landings.set("stock", box);
    const isShown = board.stock.some((slot) => slot.card);
    board.stock.forEach((slot, at) => {
      const [across, down] = !isShown ? [3, 0] : hasRail ? [0, width * 0.28] : [pileWidth + 2, 0];
      lay(slot, "stock", at, { ...box, x: box.x + at * across, y: box.y + at * down });
    });
  }
  board.reserves.forEach((card, at) => {
    const box = pileBox(at + (board.stock ? 1 : 0), false);
    layout.bases.set(`reserve-${at}`, box);
    if (card) lay(faceUp(card), `reserve-${at}`, 0, box);
  });
  board.homes.forEach(({ suit, cards }, at) => {
    const box = pileBox(at, true);
    layout.bases.set(`home-${suit}`, box);
    layout.landings.set(`home-${suit}`, box);
    cards.forEach((card, depth) =>
      lay(faceUp(card), `home-${suit}`, at * cards.length + depth, box),
    );
  });

  const top = edge + NUMBERS + (hasPiles && !hasRail ? pileWidth * ASPECT : 0);
  board.columns.forEach((column, at) => {
    const x = left + (lanes - board.columns.length + at) * pitch;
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

export const isColumn = (pile: Laid["pile"]) => pile.startsWith("column");
/** A column's or a reserve's number as players count, from 1. */
export const numberOf = (pile: Laid["pile"]) => Number(pile.split("-")[1]) + 1;
/** Whether a card is this head, or lies on it. */
export const isCarried = (laid: Laid, head: Laid | undefined) =>
  laid.pile === head?.pile && laid.depth >= head.depth;
