// What the page asks of Rust, and what it is told. `crates/web` has the other half.

export type Suit = "C" | "D" | "H" | "S";
export type Rank = "A" | "2" | "3" | "4" | "5" | "6" | "7" | "8" | "9" | "T" | "J" | "Q" | "K";
export type Card = `${Rank}${Suit}`;
/** A move as the command line writes it, such as `KS@4`. Only Rust reads one. */
export type Move = string;
/** A whole game in its stored form. Only Rust reads one. */
export type Kept = string;
/** Where a move goes. Columns count from 0. */
export type Place = `column-${number}` | `home-${Suit}` | "stock";
export type Tone = "good" | "bad" | "unsure";

export interface Named {
  name: string;
  label: string;
  summary: string;
}

export interface Catalog {
  games: Named[];
  rules: (Named & { games: string[] })[];
  strategies: Named[];
}

/** A game and its optional rules, by their names in the catalog. */
export interface Choice {
  game: string;
  rules: string[];
}

/** A face-down card has a name only where the player has asked to see it. */
export interface Slot {
  card: Card | null;
  up: boolean;
}

export interface Board {
  columns: Slot[][];
  /** Null in a game that has no stock. */
  stock: Slot[] | null;
  /** One entry for each place, filled or not. */
  reserves: (Card | null)[];
  /** Empty where suits stay on the table. */
  homes: { suit: Suit; cards: Card[] }[];
}

export interface Step {
  move: Move;
  card: Card | null;
  to: Place;
  text: string;
  /** For a list: `7♦ onto 8♦`. */
  brief: string;
}

/** A legal move, with a question for each unknown card that it turns up. */
export interface Offer extends Step {
  questions: string[];
}

export interface Table {
  kept: Kept;
  title: string;
  subtitle: string;
  choice: Choice;
  /** The rules, in sentences. */
  rules: string[];
  board: Board;
  offers: Offer[];
  /** The moves made, and then those that were undone. */
  history: Step[];
  played: number;
  standing: "playing" | "won" | "stuck";
  /** The cards whose places nobody knows. */
  unknown: Card[];
  /** The cards that the player has named as they turned up. */
  named: Card[];
  /** Whether any hidden card is known, and so could be shown. */
  canPeek: boolean;
}

/** Why a move cannot be made, and the card that it waits for. */
export interface Refusal {
  text: string;
  needs: Card | null;
}

/** A game's layout, for entering real cards. */
export interface Blank {
  columns: { down: number; height: number }[];
  stock: number;
  reserves: number;
  homes: Suit[];
}

export interface Finding {
  tone: Tone;
  headline: string;
  details: string[];
}

export interface Hint {
  warning: string;
  best: Move | null;
  /** `share` runs from 0 to 1. */
  moves: (Step & { share: number; chance: string; count: string })[];
  /** Why the best move was chosen, if a plan chose it and not the samples. */
  plan: string;
  method: string;
}

export interface Reason {
  lead: string;
  clauses: string[];
  marked: Card[];
  /** The board, with the hidden cards that the reason names. */
  board: Board;
  spoils: boolean;
}

export interface Verdict extends Finding {
  verdict: "win" | "loss" | "unknown";
  line: Step[] | null;
  reason: Reason | null;
}

export interface Review extends Finding {
  /** The most moves after which the game is known to be a win, if it has gone further. */
  back: number | null;
  blunder: Step | null;
  instead: Step[];
}

export interface Trial {
  verdict: "win" | "loss" | "unknown" | "unsupported";
  text: string;
  states: number;
}

export interface Exports {
  fragment: string;
  position: string;
  /** The position with `??` for each hidden card. */
  seen: string;
  start: string;
  moves: string;
}

/** A range of UTF-16 units, with a remark that may be empty. */
export interface Mark {
  start: number;
  end: number;
  text: string;
}

/** Why a request failed. */
export interface Fault {
  message: string;
  help: string | null;
  /** The text that was read, and the places to blame, the main one first. */
  excerpt: { field: "position" | "moves"; source: string; marks: Mark[] } | null;
}

interface OfGame {
  kept: Kept;
}

/** The requests that take no time, each with its reply. */
export interface Calls {
  catalog: [object, Catalog];
  blank: [{ choice: Choice }, Blank];
  deal: [{ choice: Choice; number: string }, Table];
  open: [
    { game: string | null; rules: string[]; rows: boolean; moves: string },
    { table: Table; notes: string[] },
  ];
  restore: [OfGame, Table];
  follow: [{ fragment: string }, Table];
  play: [OfGame & { moves: Move[]; named: Card[] }, Table];
  go: [OfGame & { played: number }, Table];
  rename: [OfGame & { wrong: Card; right: Card }, Table];
  refusal: [OfGame & { card: Card; to: Place | null }, Refusal];
  stockRefusal: [OfGame, Refusal];
  peek: [OfGame, Board];
  export: [OfGame, Exports];
}

export type Difficulty = "easy" | "hard" | "any";

/** The requests that search, and so belong in the worker. */
export interface Searches {
  find: [{ choice: Choice; difficulty: Difficulty; from: number }, Table];
  hint: [OfGame, Hint];
  verdict: [OfGame, Verdict];
  review: [OfGame, Review];
  trial: [OfGame & { strategy: string; repeats: number }, Trial];
}

export type Outcome<T> = { ok: T } | { fault: Fault };
