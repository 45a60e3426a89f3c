// Puts the script, the styles and the WebAssembly into one file, with a policy that allows no more.

import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { bundle, MODULE, PAGE, ROOT } from "./bundle";

const MOST_BYTES = 1_500_000;

const hash = (text: string) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
const source = (name: string) => readFileSync(resolve(ROOT, "web/src", name), "utf8");

const style = await bundle("src/styles/all.css");
const script = await bundle("src/main.tsx", {
  WORKER_SOURCE: await bundle("src/engine/worker.ts"),
  PACKED_MODULE: gzipSync(readFileSync(MODULE), { level: 9 }).toString("base64"),
});
const policy = [
  "default-src 'none'",
  `script-src ${hash(script)} 'wasm-unsafe-eval'`,
  `style-src ${hash(style)}`,
  "worker-src blob:",
  "img-src data:",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

const parts: Record<string, string> = {
  policy: `<meta http-equiv="Content-Security-Policy" content="${policy}" />`,
  icon: `<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(source("icon.svg"))}" />`,
  style: `<style>${style}</style>`,
  script: `<script>${script}</script>`,
};
const page = source("index.html").replace(
  /<!-- (\w+) -->/g,
  (all, name: string) => parts[name] ?? all,
);

const bytes = Buffer.byteLength(page);
if (bytes > MOST_BYTES) throw new Error(`the page has ${bytes} bytes, over ${MOST_BYTES}`);
writeFileSync(PAGE, page);
console.log(`${PAGE}: ${Math.round(bytes / 1000)} kB`);
