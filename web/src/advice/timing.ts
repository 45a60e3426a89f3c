// Times one strategy on one position.

import type { Fault, Kept, Trial } from "../engine/protocol";
import { search } from "../engine/search";

export interface Timed extends Trial {
  seconds: number;
}

/** A browser's clock ticks by up to a millisecond, so a short solve is repeated to fill this. */
const LEAST_SECONDS = 0.02;
/** The fastest of so many rounds counts, since one may pay for compiling, or be interrupted. */
const ROUNDS = 2;
/** A round as long as this needs no second. */
const AMPLE_SECONDS = 0.5;
const MOST_REPEATS = 4 ** 9;

/** Gives null if the signal cancels it. */
export async function timed(
  kept: Kept,
  strategy: string,
  signal: AbortSignal,
): Promise<Timed | Fault | null> {
  const times: number[] = [];
  for (let repeats = 1; ; repeats *= 4) {
    const report = await search("trial", { kept, strategy, repeats }, signal);
    if (!report) return null;
    const { outcome, seconds } = report;
    if ("fault" in outcome) return outcome.fault;
    const isLast =
      seconds >= AMPLE_SECONDS || repeats === MOST_REPEATS || outcome.ok.verdict === null;
    if (isLast || seconds >= LEAST_SECONDS) times.push(seconds / repeats);
    if (isLast || times.length === ROUNDS) return { ...outcome.ok, seconds: Math.min(...times) };
  }
}

/** Seconds to two or three digits, in a unit that suits them. */
export function duration(seconds: number): string {
  const [scale, unit] = seconds >= 1 ? [1, "s"] : seconds >= 1e-3 ? [1e3, "ms"] : [1e6, "µs"];
  const value = seconds * scale;
  return `${value.toFixed(value >= 10 ? 0 : 1)} ${unit}`;
}
