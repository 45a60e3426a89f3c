// Runs searches in workers. A page on a disk has no shared memory through which to stop a search,
// so cancelling ends the worker, and the next search starts another.

import { faultOf } from "./binding";
import { moduleBytes } from "./module";
import type { Searches } from "./protocol";
import type { Job, Report } from "./worker";

declare const WORKER_SOURCE: string;

const workerAddress = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
let idle: Worker | undefined;

/** Gives null if the signal cancels the search. */
export async function search<Ask extends keyof Searches>(
  ask: Ask,
  request: Searches[Ask][0],
  signal: AbortSignal,
): Promise<Report<Searches[Ask][1]> | null> {
  const module = await moduleBytes();
  if (signal.aborted) return null;
  const job: Job = { module: idle ? null : module, request: { ask, ...request } };
  const worker = idle ?? new Worker(workerAddress);
  idle = undefined;

  return new Promise((resolve) => {
    const finish = (report: Report<Searches[Ask][1]> | null) => {
      signal.removeEventListener("abort", cancel);
      worker.onmessage = worker.onerror = null;
      if (report && !report.spent && !idle) idle = worker;
      else worker.terminate();
      resolve(report);
    };
    const cancel = () => finish(null);
    signal.addEventListener("abort", cancel);
    worker.onmessage = ({ data }: MessageEvent<Report<Searches[Ask][1]>>) => finish(data);
    worker.onerror = () => {
      const fault = faultOf("The browser would not run the solver. The game is unharmed.");
      finish({ outcome: { fault }, seconds: 0, spent: true });
    };
    worker.postMessage(job);
  });
}
