// The game that a tab plays, and how a reload finds it again.

import { call } from "../engine/binding";
import type { Kept, Table } from "../engine/protocol";
import { setFragment } from "./address";
import { type Claim, isStored, shelve, shelved } from "./shelf";
import { fieldsOf, load, store } from "./storage";

export interface Seat {
  table: Table;
  /** Null while the game is not in the list. */
  claim: Claim | null;
}

const VERSION = 1;

export const isSafe = ({ claim }: Seat) => claim === null || isStored(claim.id);

export const fragmentOf = ({ kept }: Table) => call("export", { kept }).fragment;

/** From now on a reload brings this game back, and not the link that led to it. */
export function remember(seat: Seat): Seat {
  const { table, claim } = seat;
  const place = claim && isStored(claim.id) ? { id: claim.id } : { kept: table.kept };
  const text = JSON.stringify({ version: VERSION, ...place });
  store("table", text);
  const isFound = isSafe(seat) && load("table") === text;
  setFragment(isFound ? "" : fragmentOf(table));
  return seat;
}

/** Stores the game after a change, or with no claim a new one. */
export function keep(table: Table, claim: Claim | null): Seat {
  return remember({ table, claim: shelve(table, claim) });
}

/** The remembered game, as far as it has been played in any tab. */
export function recall(): { kept: Kept; claim: Claim | null } | null {
  const { id, kept } = fieldsOf(load("table"));
  const listed = typeof id === "string" ? shelved(id) : null;
  if (listed) return { kept: listed.kept, claim: listed };
  return typeof kept === "string" ? { kept, claim: null } : null;
}
