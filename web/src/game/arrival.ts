// Which game a visitor finds on the table: a link's, the stored one, or a fresh deal.

import { attempt, call } from "../engine/binding";
import type { Choice, Difficulty, Fault, Table } from "../engine/protocol";
import { search } from "../engine/search";
import { load, store } from "./storage";

export interface Arrival {
  table: Table;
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

/** Stores a game. From then on a reload must bring that back, and not the link that led to it. */
export function keep(table: Table): boolean {
  const isStored = store("game", table.kept);
  const fragment = isStored ? "" : `#${call("export", { kept: table.kept }).fragment}`;
  if (location.hash !== fragment) {
    history.replaceState(null, "", location.href.replace(/#.*|$/, fragment));
  }
  return isStored;
}

/** Sets aside the game that another is about to replace. */
export function shelve(old: Table, next: Table) {
  if (old.kept !== next.kept) store("previous", old.kept);
}

export function shelved(): Table | null {
  const kept = load("previous");
  const outcome = kept === null ? null : attempt("restore", { kept });
  return outcome && "ok" in outcome ? outcome.ok : null;
}

async function firstDeal(): Promise<Table> {
  const choice = { game: call("catalog", {}).games[0]?.name ?? "", rules: [] };
  const outcome = (await findDeal(choice, "easy", new AbortController().signal))?.outcome;
  return outcome && "ok" in outcome ? outcome.ok : call("deal", { choice, number: "1" });
}

export async function arrive(): Promise<Arrival> {
  const problems: string[] = [];
  const linked = followLink();
  if (typeof linked === "string") problems.push(linked);

  const kept = load("game");
  const restored = kept === null ? null : attempt("restore", { kept });
  const stored = restored && "ok" in restored ? restored.ok : null;
  if (kept !== null && restored && "fault" in restored) {
    store("unread", kept);
    problems.push(told("Your stored game", restored.fault));
  }

  const table = (typeof linked === "string" ? null : linked) ?? stored ?? (await firstDeal());
  if (stored) shelve(stored, table);
  // What would not open stays as it is until the player moves: a newer page may yet read it.
  if (problems.length === 0) keep(table);
  return { table, problems };
}
