// A table that is being copied from real cards. Rust judges it when it is done.

import { isCard, rankOf, RANKS, suitOf, SUITS } from "../cards/names";
import type { Blank, Card, Side, Suit } from "../engine/protocol";

export const FACE_DOWN = "??";
/** Null is a gap: a place that is still to fill, or that stays empty. */
export type Cell = Card | typeof FACE_DOWN | null;

export interface Entry {
  /** The columns, and then the sides. */
  piles: Cell[][];
  /** If left out, any pile after the columns is the reserves. */
  sides?: Side[];
  hasStock: boolean;
  /** How often a stock that still has cards has fallen. */
  falls?: number;
  homes: Suit[];
}

/** A cell, or the place just past a pile's end. */
export interface Cursor {
  pile: number;
  at: number;
}

export function isEntry(value: unknown): value is Entry {
  const {
    piles,
    sides = [],
    hasStock,
    falls = 0,
    homes,
  } = (value ?? {}) as Record<string, unknown>;
  const isList = (list: unknown, isItem: (item: unknown) => boolean) =>
    Array.isArray(list) && list.every(isItem);
  const isCell = (cell: unknown) => cell === null || cell === FACE_DOWN || isCard(cell);
  return (
    isList(piles, (pile) => isList(pile, isCell)) &&
    Array.isArray(sides) &&
    typeof hasStock === "boolean" &&
    typeof falls === "number" &&
    isList(homes, (home) => SUITS.some((suit) => suit === home))
  );
}

export function fresh(blank: Blank): Entry {
  const pile = (length: number, down: number) =>
    Array.from({ length }, (_, at): Cell => (at < down ? FACE_DOWN : null));
  const columns = blank.columns.map(({ height, down }) => pile(height, down));
  return {
    piles: [...columns, ...blank.sides.map(({ dealt }) => pile(dealt, 0))],
    sides: blank.sides.map(({ side }) => side),
    hasStock: blank.stocks.length > 0,
    homes: [],
  };
}

function sidePile({ piles, sides = ["reserves"] }: Entry, blank: Blank, side: Side) {
  return sides.includes(side) ? piles[blank.columns.length + sides.indexOf(side)] : undefined;
}

/** What was entered under rules that deal alike, with the sides of these rules. */
export function fitted(stored: Entry | undefined, blank: Blank): Entry {
  const empty = fresh(blank);
  if (!stored) return empty;
  const piles = empty.piles.map((pile, at) => {
    const side = empty.sides?.[at - blank.columns.length];
    return (side ? sidePile(stored, blank, side) : stored.piles[at]) ?? pile;
  });
  return { ...stored, piles, sides: empty.sides ?? [] };
}

export const stockSize = ({ hasStock, falls = 0 }: Entry, blank: Blank) =>
  (hasStock ? blank.stocks[falls] : 0) ?? 0;

/** The cards that the entry names or implies as home. */
function cardsHome(entry: Entry, blank: Blank): Card[] {
  const upTo = (top: Card) =>
    RANKS.slice(0, RANKS.indexOf(rankOf(top)) + 1).map((rank): Card => `${rank}${suitOf(top)}`);
  if (blank.home === "suits") return entry.homes.flatMap((suit) => upTo(`K${suit}`));
  const named = sidePile(entry, blank, "home")?.filter(isCard) ?? [];
  return blank.home === "tops" ? [...new Set(named.flatMap(upTo))] : named;
}

function cells(entry: Entry): (Cursor & { cell: Cell })[] {
  return entry.piles.flatMap((cells, pile) => cells.map((cell, at) => ({ pile, at, cell })));
}

const order = (one: Cursor, other: Cursor) => one.pile - other.pile || one.at - other.at;

export function usedCards(entry: Entry, blank: Blank): Cell[] {
  return [...entry.piles.flat(), ...cardsHome(entry, blank)];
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
  const before = cells(entry).filter((other) => other.cell !== null && order(other, cursor) <= 0);
  const last = before.findLast((other) => other.cell !== FACE_DOWN || order(other, cursor) === 0);
  return last ? [withCell(entry, last, null), last] : [entry, cursor];
}

/**
 * The face-up places from the cursor on, through which cards were entered in one run, so that one
 * slip has shifted them all. None once the table has lost the shape of a deal.
 */
function run(entry: Entry, blank: Blank, cursor: Cursor) {
  const dealt = fresh(blank);
  // A card too many runs over the end of the last pile that is dealt.
  const last = dealt.piles.findLastIndex((pile) => pile.length > 0);
  const shape = (table: Entry) => {
    const backs = table.piles.map((pile) => pile.map((cell) => cell === FACE_DOWN));
    return JSON.stringify([stockSize(table, blank), table.homes, backs.toSpliced(last, 1)]);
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
  const home = sidePile(entry, blank, "home");
  const laid = entry.piles.flatMap((pile) => (pile === home ? [] : filled(pile)));
  const stock = stockSize(entry, blank);
  const count = laid.length + stock + cardsHome(entry, blank).length;
  const deck = SUITS.length * RANKS.length;
  const hides = stock > 0 || laid.includes(FACE_DOWN);
  return hides && count !== deck ? `This makes ${count} cards, and a deck has ${deck}` : null;
}

const filled = (pile: Cell[] = []) => pile.filter((cell) => cell !== null);

/** As a position in JSON, for the reader. */
export function asPosition(entry: Entry, blank: Blank): string {
  const side = (name: Side) => filled(sidePile(entry, blank, name));
  return JSON.stringify({
    columns: entry.piles.slice(0, blank.columns.length).map((pile) => filled(pile)),
    reserves: side("reserves"),
    cells: side("cells"),
    stock: Array.from({ length: stockSize(entry, blank) }, () => FACE_DOWN),
    home: blank.home === "suits" ? entry.homes : side("home"),
  });
}
