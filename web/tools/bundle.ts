// What the page's build and its benchmark share: where things are, and how sources are bundled.

import { resolve } from "node:path";
import { build } from "esbuild";

export const ROOT = resolve(import.meta.dirname, "../..");
export const PAGE = resolve(ROOT, "target/web/index.html");
export const MODULE = resolve(ROOT, "target/web/glue/scorpion_web_bg.wasm");

/** A script or a style sheet under `web/`, with all that it imports and these string constants. */
export async function bundle(entry: string, constants: Record<string, string> = {}) {
  const { outputFiles } = await build({
    entryPoints: [resolve(ROOT, "web", entry)],
    define: Object.fromEntries(
      Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]),
    ),
    bundle: true,
    minify: true,
    format: "iife",
    target: ["chrome111", "firefox121", "safari16.4"],
    write: false,
  });
  return outputFiles.map((file) => file.text).join("");
}
