// The worker: it answers one search at a time, and times it.

import { faultOf, send, start } from "./binding";
import type { Outcome } from "./protocol";

export interface Job {
  /** Only in a worker's first job. */
  module: ArrayBuffer | null;
  request: object;
}

export interface Report<T> {
  outcome: Outcome<T>;
  seconds: number;
  /** Whether the worker should be replaced before the next job. */
  spent: boolean;
}

/** WebAssembly's memory never shrinks, so only ending the worker gives it back. */
const MOST_IDLE_BYTES = 64e6;

let memory: WebAssembly.Memory | undefined;

async function work({ module, request }: Job): Promise<Report<unknown>> {
  try {
    if (module) memory = await start(module);
    const started = performance.now();
    const outcome = send(request);
    const seconds = (performance.now() - started) / 1000;
    return { outcome, seconds, spent: (memory?.buffer.byteLength ?? 0) > MOST_IDLE_BYTES };
  } catch (cause) {
    const fault = faultOf(`The search failed (${String(cause)}). The game is unharmed.`);
    return { outcome: { fault }, seconds: 0, spent: true };
  }
}

addEventListener("message", ({ data }: MessageEvent<Job>) => {
  void work(data).then((report) => postMessage(report));
});
