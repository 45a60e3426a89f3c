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
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: { launchOptions: LAUNCH, contextOptions: { reducedMotion: "reduce" } },
  projects: [
    { name: "desktop", grepInvert: /@phone/, use: { viewport: { width: 1280, height: 800 } } },
    {
      name: "phone",
      grepInvert: /@desktop/,
      use: { viewport: { width: 375, height: 700 }, hasTouch: true, isMobile: true },
    },
  ],
});
