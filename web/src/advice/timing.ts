// Times one strategy on one position.

import type { Fault, Kept, Trial } from "../engine/protocol";
import { search } from "../engine/search";

export interface Timed extends Trial {
  seconds: number;
}

/** A browser's clock ticks by up to a millisecond, so a short solve is repeated to fill this. */
const LEAST_SECONDS = 0.02;
const MOST_REPEATS = 4 ** 8;

/** Gives null if the signal cancels it. */
export async function timed(
  kept: Kept,
  strategy: string,
  signal: AbortSignal,
): Promise<Timed | Fault | null> {
  let fastest = Infinity;
  for (let repeats = 1; ; repeats *= 4) {
    const report = await search("trial", { kept, strategy, repeats }, signal);
    if (!report) return null;
    const { outcome, seconds } = report;
    if ("fault" in outcome) return outcome.fault;
    if (outcome.ok.verdict === "unsupported") return { ...outcome.ok, seconds };
    // A first run also pays for compiling, so it counts alone only if it is long.
    const isEnough = seconds >= (repeats === 1 ? 25 * LEAST_SECONDS : LEAST_SECONDS);
    if (seconds >= LEAST_SECONDS || repeats === MOST_REPEATS)
      fastest = Math.min(fastest, seconds / repeats);
    if (isEnough || repeats === MOST_REPEATS) return { ...outcome.ok, seconds: fastest };
  }
}

/** Seconds to two or three digits, in a unit that suits them. */
export function duration(seconds: number): string {
  const [scale, unit] = seconds >= 1 ? [1, "s"] : seconds >= 1e-3 ? [1e3, "ms"] : [1e6, "µs"];
  const value = seconds * scale;
  return `${value.toFixed(value >= 10 ? 0 : 1)} ${unit}`;
}
