// Playwright only runs these tests: it cannot drive a stock Firefox or WebKit. See `.ci/browsers`.

import { defineConfig } from "@playwright/test";
import type { Setup } from "./browsers";

export default defineConfig<object, Setup>({
  outputDir: "../../target/web/journeys",
  forbidOnly: true,
  // The windows share one screen, and would take the pointer and the focus from each other.
  workers: 1,
  reporter: "list",
  // No test depends on these: they only end one that hangs.
  timeout: 300_000,
  expect: { timeout: 60_000 },
  projects: (["firefox", "webkit"] as const).flatMap((engine) => [
    { name: engine, use: { engine, size: { width: 1280, height: 880 } } },
    { name: `${engine}-narrow`, use: { engine, size: { width: 375, height: 780 } } },
  ]),
});
