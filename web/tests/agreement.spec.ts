// The page and the command line, on one list of cases.

import { readFileSync, writeFileSync } from "node:fs";
import type { Review, Verdict } from "../src/engine/protocol";
import { expect, fixtureLines, fixturePath, test } from "./player";
import { scorpion } from "./program";

/** A position, as text or as a fixture's name, and the moves made from it. */
interface Case {
  position?: string;
  file?: string;
  moves?: string;
}

interface Solved {
  verdict: string;
  moves?: string[];
  reason?: { cards: string[] };
}

/** Lets the test overhear what the worker tells the page. */
function overhear() {
  window.Worker = class extends Worker {
    constructor(address: string | URL) {
      super(address);
      this.addEventListener("message", ({ data }: MessageEvent<{ outcome: { ok: unknown } }>) => {
        sessionStorage.setItem("overheard", JSON.stringify(data.outcome.ok));
      });
    }
  };
}

for (const { position, file, moves = "" } of fixtureLines<Case>("page/cases.jsonl")) {
  const name = `${file ?? position?.replaceAll("\n", ", ") ?? ""} ${moves}`.trim();
  test(`they agree on ${name} @desktop`, async ({ page, player }) => {
    const path = test.info().outputPath("position");
    writeFileSync(path, file ? readFileSync(fixturePath(file)) : (position ?? ""));
    const program = (...command: string[]) => scorpion([...command, path, "--moves=-"], moves);
    const answer = async (ask: string) => {
      await player.press(ask);
      await expect(player.advice.locator(".headline, .suggestion").first()).toBeVisible();
      return JSON.parse(
        await page.evaluate(() => sessionStorage.getItem("overheard") ?? ""),
      ) as unknown;
    };

    await page.addInitScript(overhear);
    await player.open();
    await player.newGame("Paste or open");
    if (moves) {
      await page.getByLabel("A position").fill(readFileSync(path, "utf8"));
      await page.getByLabel("Moves made").fill(moves);
      await player.press("Start");
    } else {
      await page.locator("input[type=file]").setInputFiles(path);
    }
    await expect(player.dialog).toBeHidden();

    const hint = program("hint") as { move: string | null };
    expect(((await answer("Hint")) as { record: unknown }).record).toEqual(hint);
    if (hint.move)
      await expect(page.locator("[data-move][aria-pressed=true]")).toHaveAttribute(
        "data-move",
        hint.move,
      );

    const review = program("review") as {
      end: string;
      lost_at: number | null;
      instead: string[];
      unknown_cards?: number;
    };
    const verdict = (await answer("Can I win?")) as Verdict;
    expect(verdict.verdict).toBe(review.end);
    if (!review.unknown_cards) {
      const solved = program("solve", "--shortest", "--node-limit=10000") as Solved;
      expect(verdict.verdict).toBe(solved.verdict);
      expect(verdict.line?.map((step) => step.move)).toEqual(solved.moves);
      expect(verdict.reason?.marked ?? []).toEqual(
        expect.arrayContaining(solved.reason?.cards ?? []),
      );
    }
    if (review.lost_at) {
      const { back, instead } = (await answer("Review")) as Review;
      expect([back, instead.map((step) => step.move)]).toEqual([
        review.lost_at - 1,
        review.instead,
      ]);
    }
  });
}
