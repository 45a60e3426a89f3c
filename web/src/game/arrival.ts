// Which game a visitor finds on the table: a link's, the last one, or a fresh deal.

import { attempt, call } from "../engine/binding";
import type { Choice, Difficulty, Fault, Kept, Table } from "../engine/protocol";
import { search } from "../engine/search";
import { fragmentOf, isSafe, keep, recall, remember, type Seat } from "./seat";
import { isStored, shelve, shelveDamaged } from "./shelf";
import { read, remove } from "./storage";

export interface Arrival {
  seat: Seat;
  /** What could not be opened, and why. */
  problems: string[];
}

/** Random deals start below this, so that their numbers are short enough to pass on. */
const DEALS = 900_000;

function told(what: string, { message, help }: Fault): string {
  return `${what} cannot be opened: ${message}${help ? `; ${help}` : ""}.`;
}

export function findDeal(choice: Choice, difficulty: Difficulty, signal: AbortSignal) {
  return search("find", { choice, difficulty, from: Math.ceil(Math.random() * DEALS) }, signal);
}

/** The game in the address, or why it will not open; null if there is none. */
export function followLink(): Table | string | null {
  const fragment = location.hash.slice(1);
  if (!fragment) return null;
  const outcome = attempt("follow", { fragment });
  return "ok" in outcome ? outcome.ok : told("The game in this link", outcome.fault);
}

/** A stored game, or why it will not open. */
export function restore(kept: Kept): Table | string {
  const outcome = attempt("restore", { kept });
  return "ok" in outcome ? outcome.ok : told("Your stored game", outcome.fault);
}

/** Moves the two games of an earlier release into the list, and gives the one that was played. */
function migrate(problems: string[]): Seat | null {
  let [played, date]: [Seat | null, number] = [null, Date.now() - 4];
  for (const key of ["previous", "game"] as const) {
    for (const area of ["localStorage", "sessionStorage"] as const) {
      const kept = read(area, key);
      if (kept === null) continue;
      const table = restore(kept);
      const isDamaged = typeof table === "string";
      const claim = isDamaged ? shelveDamaged(kept, date++) : shelve(table, null, date++);
      if (isDamaged) problems.push(table);
      else if (key === "game") played = { table, claim };
      if (!claim || isStored(claim.id)) remove(area, key);
    }
  }
  return played;
}

function lastPlayed(problems: string[]): Seat | null {
  const last = recall();
  const table = last && restore(last.kept);
  if (typeof table === "string") problems.push(table);
  else if (table) return { table, claim: last.claim ?? shelve(table, null) };
  return null;
}

async function firstDeal(): Promise<Table> {
  const choice = { game: call("catalog", {}).games[0]?.name ?? "", rules: [], house: [] };
  const outcome = (await findDeal(choice, "easy", new AbortController().signal))?.outcome;
  return outcome && "ok" in outcome ? outcome.ok : call("deal", { choice, number: "1" });
}

/** A link leaves out the moves to redo, so a game that is kept in the address may have more. */
function isOwnAddress(seat: Seat): boolean {
  return !isSafe(seat) && location.hash === `#${fragmentOf(seat.table)}`;
}

export async function arrive(): Promise<Arrival> {
  const linked = followLink();
  const problems = typeof linked === "string" ? [linked] : [];
  const [last, migrated] = [lastPlayed(problems), migrate(problems)];
  const at = (seat: Seat) => ({ seat, problems: [...new Set(problems)] });
  if (last && isOwnAddress(last)) return at(remember(last));
  if (linked && typeof linked !== "string") return at(keep(linked, null));
  return at(remember(migrated ?? last ?? { table: await firstDeal(), claim: null }));
}
