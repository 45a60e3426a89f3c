// What the page asks of Rust, and what it is told. `web/build` writes the types from Rust's own.

import type { Replies, Request } from "scorpion-protocol";

export type * from "scorpion-protocol";

type Exchanges = {
  [Each in Request as Each["ask"]]: [Omit<Each, "ask">, Replies[Each["ask"]]];
};

/** The requests that search, and so belong in the worker, each with its reply. */
export type Searches = Pick<Exchanges, "find" | "hint" | "verdict" | "review" | "trial">;

/** The requests that take no time. */
export type Calls = Omit<Exchanges, keyof Searches>;
