// A table that is being copied from real cards. Rust judges it when it is done.

import { isCard, RANKS, suitOf, SUITS } from "../cards/names";
import type { Blank, Card, Suit } from "../engine/protocol";

export const FACE_DOWN = "??";
/** Null is a gap: a place that is still to fill, or that stays empty. */
export type Cell = Card | typeof FACE_DOWN | null;

export interface Entry {
  /** The columns, and then the reserves if the game has any. */
  piles: Cell[][];
  hasStock: boolean;
  homes: Suit[];
}

/** A cell, or the place just past a pile's end. */
export interface Cursor {
  pile: number;
  at: number;
}

export function isEntry(value: unknown): value is Entry {
  const { piles, hasStock, homes } = (value ?? {}) as Record<string, unknown>;
  const isList = (list: unknown, isItem: (item: unknown) => boolean) =>
    Array.isArray(list) && list.every(isItem);
  const isCell = (cell: unknown) => cell === null || cell === FACE_DOWN || isCard(cell);
  return (
    isList(piles, (pile) => isList(pile, isCell)) &&
    typeof hasStock === "boolean" &&
    isList(homes, (home) => SUITS.some((suit) => suit === home))
  );
}

export function fresh(blank: Blank): Entry {
  const pile = (length: number, down: number) =>
    Array.from({ length }, (_, at): Cell => (at < down ? FACE_DOWN : null));
  const piles = blank.columns.map(({ height, down }) => pile(height, down));
  if (blank.reserves > 0) piles.push(pile(blank.reserves, 0));
  return { piles, hasStock: blank.stock > 0, homes: [] };
}

function cells(entry: Entry): (Cursor & { cell: Cell })[] {
  return entry.piles.flatMap((cells, pile) => cells.map((cell, at) => ({ pile, at, cell })));
}

const order = (one: Cursor, other: Cursor) => one.pile - other.pile || one.at - other.at;

export function isUsed(entry: Entry, card: Card): boolean {
  return entry.homes.includes(suitOf(card)) || entry.piles.some((pile) => pile.includes(card));
}

export function firstGap(entry: Entry): Cursor {
  return (
    cells(entry).find(({ cell }) => cell === null) ?? { pile: 0, at: entry.piles[0]?.length ?? 0 }
  );
}

function withPile(entry: Entry, pile: number, change: (cells: Cell[]) => Cell[]): Entry {
  return { ...entry, piles: entry.piles.map((cells, at) => (at === pile ? change(cells) : cells)) };
}

function withCell(entry: Entry, { pile, at }: Cursor, cell: Cell): Entry {
  return withPile(entry, pile, (cells) => cells.toSpliced(at, 1, cell));
}

/** Fills a cell and goes on to the next gap. A pile that is being lengthened keeps the cursor. */
export function put(entry: Entry, cursor: Cursor, cell: Cell): [Entry, Cursor] {
  const next = withCell(entry, cursor, cell);
  const end = { pile: cursor.pile, at: next.piles[cursor.pile]?.length ?? 0 };
  const isLengthened = cursor.at === entry.piles[cursor.pile]?.length;
  const gap = cells(next).find((other) => other.cell === null && order(other, cursor) > 0);
  return [next, isLengthened ? end : (gap ?? end)];
}

/** Empties the cell at the cursor or, like a backspace, the last filled one before it. */
export function erase(entry: Entry, cursor: Cursor): [Entry, Cursor] {
  const filled = cells(entry).filter((other) => other.cell !== null && order(other, cursor) <= 0);
  const last = filled.findLast((other) => other.cell !== FACE_DOWN || order(other, cursor) === 0);
  return last ? [withCell(entry, last, null), last] : [entry, cursor];
}

/**
 * The face-up places from the cursor on, through which cards were entered in one run, so that one
 * slip has shifted them all. None once the table has lost the shape of a deal.
 */
function run(entry: Entry, blank: Blank, cursor: Cursor) {
  const dealt = fresh(blank);
  const shape = ({ piles, hasStock, homes }: Entry) => {
    const backs = piles.map((pile) => pile.map((cell) => cell === FACE_DOWN));
    // A card too many runs over the end of the last pile.
    return JSON.stringify([hasStock, homes, backs.slice(0, -1)]);
  };
  const places = cells(entry).filter((it) => it.cell !== FACE_DOWN && order(it, cursor) >= 0);
  return shape(entry) === shape(dealt) && places[0] && order(places[0], cursor) === 0 ? places : [];
}

function refilled(entry: Entry, places: Cursor[], contents: Cell[]): Entry {
  return places.reduce((next, place, at) => withCell(next, place, contents[at] ?? null), entry);
}

/** Opens a gap at the cursor. Cards move on as far as the next gap, or else their pile grows. */
export function insert(entry: Entry, blank: Blank, cursor: Cursor): [Entry, Cursor] {
  const places = run(entry, blank, cursor);
  const shifted = places.slice(0, places.findIndex(({ cell }) => cell === null) + 1);
  const next =
    shifted.length > 0
      ? refilled(entry, shifted, [null, ...shifted.map(({ cell }) => cell)])
      : withPile(entry, cursor.pile, (cells) => cells.toSpliced(cursor.at, 0, null));
  return [next, cursor];
}

/** Takes out the cell at the cursor, and the cards after it close up. */
export function remove(entry: Entry, blank: Blank, cursor: Cursor): [Entry, Cursor] {
  const places = run(entry, blank, cursor);
  const gap = places.findIndex(({ cell }, at) => at > 0 && cell === null);
  const shifted = gap < 0 ? places : places.slice(0, gap);
  const last = shifted.at(-1);
  if (!last)
    return [withPile(entry, cursor.pile, (cells) => cells.toSpliced(cursor.at, 1)), cursor];
  return [
    refilled(
      entry,
      shifted,
      shifted.slice(1).map(({ cell }) => cell),
    ),
    last,
  ];
}

/**
 * Says so if a table with hidden cards is not one whole deck. The reader cannot tell which cards
 * were left out, and would list every hidden one with them.
 */
export function miscount(entry: Entry, blank: Blank): string | null {
  const laid = entry.piles.flat().filter((cell) => cell !== null);
  const stock = entry.hasStock ? blank.stock : 0;
  const count = laid.length + stock + suitsHome(entry, blank).length * RANKS.length;
  const deck = SUITS.length * RANKS.length;
  const hides = stock > 0 || laid.includes(FACE_DOWN);
  return hides && count !== deck ? `This makes ${count} cards, and a deck has ${deck}` : null;
}

const suitsHome = (entry: Entry, blank: Blank) =>
  entry.homes.filter((suit) => blank.homes.includes(suit));

/** As a position in JSON, for the reader. */
export function asPosition(entry: Entry, blank: Blank): string {
  const piles = entry.piles.map((pile) => pile.filter((cell) => cell !== null));
  return JSON.stringify({
    columns: piles.slice(0, blank.columns.length),
    reserves: piles.slice(blank.columns.length).flat(),
    stock: Array.from({ length: entry.hasStock ? blank.stock : 0 }, () => FACE_DOWN),
    home: suitsHome(entry, blank),
  });
}
