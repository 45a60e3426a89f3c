// My games. Each has a key of its own, so tabs that play different ones never write the same.

import type { Kept, Table } from "../engine/protocol";
import { fieldsOf, keysAfter, read, remove, write } from "./storage";

/** A game in the list. All but `kept` is there to draw the list without opening each. */
export interface Shelved {
  id: string;
  kept: Kept;
  name: string;
  progress: string;
  /** When it last changed, in milliseconds since 1970. */
  date: number;
}

/** Which game of the list a tab plays, as that was when the tab last read or wrote it. */
export type Claim = Pick<Shelved, "id" | "kept">;

const VERSION = 1;
const DAMAGED = "A damaged game";
const STANDINGS = { playing: "", won: ", won", stuck: ", stuck" };

/** The games that storage would not take. They last as long as the page. */
const unstored = new Map<string, Shelved>();

export const isStored = (id: string) => !unstored.has(id);

function fromStorage(id: string): Shelved | null {
  const text = read("localStorage", `games.${id}`);
  if (text === null) return null;
  const { kept, name, progress, date } = fieldsOf(text);
  // A damaged one is listed too: only the player deletes a game.
  return {
    id,
    kept: typeof kept === "string" ? kept : text,
    name: typeof name === "string" ? name : DAMAGED,
    progress: typeof progress === "string" ? progress : "",
    date: typeof date === "number" && Math.abs(date) < 8e15 ? date : 0,
  };
}

export const shelved = (id: string) => unstored.get(id) ?? fromStorage(id);

/** Whether the game has gone on in another tab. */
export const isStale = (claim: Claim) => (shelved(claim.id) ?? claim).kept !== claim.kept;

/** Newest first. */
export function allShelved(): Shelved[] {
  const ids = new Set([...keysAfter("games."), ...unstored.keys()]);
  return [...ids].flatMap((id) => shelved(id) ?? []).sort((one, other) => other.date - one.date);
}

const twinOf = (kept: Kept) => allShelved().find((game) => game.kept === kept);

/** Gives the id that the game has from now on. */
function put({ id, ...game }: Shelved): string {
  const fits = write("localStorage", `games.${id}`, JSON.stringify({ version: VERSION, ...game }));
  unstored.delete(id);
  if (fits) return id;
  // What is stored under this key may yet go on in another tab, so it is never written again.
  const spare = fromStorage(id) ? newId() : id;
  unstored.set(spare, { id: spare, ...game });
  return spare;
}

function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (n) => n.toString(36)).join("");
}

/**
 * Puts a game in the list, if it has anything to lose. It takes the place of the claimed one only
 * if that is still as the tab saw it; otherwise both stay.
 */
export function shelve(table: Table, claim: Claim | null, date = Date.now()): Claim | null {
  const { kept, played, history } = table;
  if (history.length === 0 && table.isNumbered) return null;
  const isOwn = claim !== null && !isStale(claim);
  const same = isOwn ? undefined : twinOf(kept);
  if (same) return same;

  const id = isOwn ? claim.id : newId();
  const name = [table.title, table.subtitle].filter(Boolean).join(" · ");
  const undone = history.length > played ? `, ${history.length - played} undone` : "";
  const progress = `${played} ${played === 1 ? "move" : "moves"}${undone}${STANDINGS[table.standing]}`;
  return { id: put({ id, kept, name, progress, date }), kept };
}

/** Lists a game that will not open, just as it was found. */
export function shelveDamaged(kept: Kept, date: number): Claim {
  return (
    twinOf(kept) ?? { id: put({ id: newId(), kept, name: DAMAGED, progress: "", date }), kept }
  );
}

/** Deletes a game, which may make room for those that were not stored. */
export function discard(id: string) {
  remove("localStorage", `games.${id}`);
  unstored.delete(id);
  [...unstored.values()].forEach(put);
}

/** Takes a deletion back. */
export function reinstate(game: Shelved) {
  put(shelved(game.id) ? { ...game, id: newId() } : game);
}
