import { defineConfig } from "@playwright/test";
import { LAUNCH } from "./tools/browser";

export default defineConfig({
  testDir: "tests",
  outputDir: "../target/web/test-results",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  reporter: "list",
  // No test depends on these: they only end one that hangs.
  timeout: 600_000,
  expect: { timeout: 120_000 },
  use: {
    actionTimeout: 120_000,
    launchOptions: LAUNCH,
    contextOptions: { reducedMotion: "reduce" },
  },
  projects: [
    { name: "desktop", grepInvert: /@phone/, use: { viewport: { width: 1280, height: 800 } } },
    {
      name: "phone",
      grepInvert: /@desktop/,
      use: { viewport: { width: 375, height: 700 }, hasTouch: true, isMobile: true },
    },
  ],
});
