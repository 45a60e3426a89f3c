// How the tests and the benchmark start the system's Chromium.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { LaunchOptions } from "@playwright/test";

// The headless shell opens no window for each test, and so takes a third of the time.
const NAMES = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];
const folders = (process.env.PATH ?? "").split(delimiter);
const candidates = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));

/** With none named in `CHROMIUM` or on the path, Playwright looks for its own. */
export const LAUNCH: LaunchOptions = {
  executablePath: process.env.CHROMIUM ?? candidates.find((path) => existsSync(path)),
  args: [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
  ],
};
