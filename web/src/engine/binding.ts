// The one door to Rust. The page and the worker each have an instance behind it.

import instantiate, { answer } from "scorpion-web";
import type { Calls, Fault, Outcome } from "./protocol";

export function faultOf(cause: unknown): Fault {
  const message = cause instanceof Error ? cause.message : String(cause);
  return { message, help: null, excerpt: null };
}

/** Starts this thread's instance, and gives its memory. */
export async function start(module: ArrayBuffer): Promise<WebAssembly.Memory> {
  return (await instantiate({ module_or_path: module })).memory;
}

export function send(request: object, file = new Uint8Array()): Outcome<unknown> {
  return JSON.parse(answer(JSON.stringify(request), file)) as Outcome<unknown>;
}

/** For a request that the player's input can make fail. */
export function attempt<Ask extends keyof Calls>(
  ask: Ask,
  request: Calls[Ask][0],
  file?: Uint8Array<ArrayBuffer>,
) {
  return send({ ask, ...request }, file) as Outcome<Calls[Ask][1]>;
}

/** For a request that is made only of Rust's own replies. */
export function call<Ask extends keyof Calls>(ask: Ask, request: Calls[Ask][0]): Calls[Ask][1] {
  const outcome = attempt(ask, request);
  if ("fault" in outcome) throw new Error(outcome.fault.message);
  return outcome.ok;
}
