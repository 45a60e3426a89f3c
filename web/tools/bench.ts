// WebAssembly against native code: both answer the same requests in turns, and must reply alike.
// Its arguments are the native program, under Cargo's target folder, and `--test` to run each job once, on little.

import { deepStrictEqual, ok } from "node:assert";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { chromium } from "@playwright/test";
import type { Run } from "./bench-page";
import { LAUNCH } from "./browser";
import { bundle, MODULE, ROOT } from "./bundle";

const [program = "", flag] = process.argv.slice(2);
const isSmoke = flag === "--test";

const deals = (game: string, count: number) =>
  Array.from({ length: count }, (_, at) => `game: ${game}\ndeal: ${at + 1}`);
const hard = readFileSync(resolve(ROOT, "fixtures/open-hard.jsonl"), "utf8").trim().split("\n");
const requests = (starts: string[], request: object) =>
  starts
    .slice(0, isSmoke ? 2 : undefined)
    .map((start) => JSON.stringify({ ...request, kept: JSON.stringify({ version: 1, start }) }));
// A short solve is repeated, or reading its request would be most of the time.
const solves = (starts: string[], strategy: string, repeats: number) =>
  requests(starts, { ask: "trial", strategy, repeats });

const JOBS = {
  "dfs, open": solves(deals("open", 200), "dfs", 500),
  "dfs, scorpion": solves(deals("scorpion", 200), "dfs", 300),
  "dfs, wasp": solves(deals("wasp", 200), "dfs", 10),
  "dfs, hard positions": solves(hard, "dfs", 50),
  "beam, open": solves(deals("open", 200), "beam", 20),
  "bfs, open": solves(deals("open", 200), "bfs", 1),
  "bidirectional, open": solves(deals("open", 200), "bidirectional", 1),
  "hint, scorpion": requests(deals("scorpion", 50), { ask: "hint" }),
  "hint, wasp": requests(deals("wasp", 10), { ask: "hint" }),
};

function natively(job: string[]): Run {
  const output = execFileSync(resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", program), {
    input: job.join("\n"),
    encoding: "utf8",
  });
  const [seconds, ...replies] = output.trimEnd().split("\n");
  return { seconds: Number(seconds), replies };
}

const browser = await chromium.launch(LAUNCH);
try {
  const page = await browser.newPage();
  const content = await bundle("tools/bench-page.ts", { MODULE: readFileSync(MODULE, "base64") });
  await page.addScriptTag({ content });
  console.log(
    isSmoke
      ? "A smoke test: these figures mean nothing."
      : `Chromium ${browser.version()}, the best of 5`,
  );
  for (const [name, job] of Object.entries(JOBS)) {
    let [native, wasm] = [Infinity, Infinity];
    for (let round = 0; round < (isSmoke ? 1 : 5); round++) {
      const [here, there] = [natively(job), await page.evaluate((all) => answerAll(all), job)];
      deepStrictEqual(there.replies, here.replies);
      ok(
        here.replies.every(
          (reply) => reply.startsWith('{"ok"') && !reply.includes('"verdict":"unknown"'),
        ),
      );
      [native, wasm] = [Math.min(native, here.seconds), Math.min(wasm, there.seconds)];
    }
    const time = (seconds: number) => `${(1000 * seconds).toFixed(0).padStart(6)} ms`;
    console.log(
      `${name.padEnd(20)} native ${time(native)}   WebAssembly ${time(wasm)}   ${(wasm / native).toFixed(2)}×`,
    );
  }
} finally {
  await browser.close();
}
