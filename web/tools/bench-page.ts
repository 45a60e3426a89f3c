// The browser's half of the benchmark.

import instantiate, { answer } from "scorpion-web";

export interface Run {
  seconds: number;
  replies: string[];
}

declare const MODULE: string;
declare global {
  var answerAll: (requests: string[]) => Promise<Run>;
}

const ready = instantiate({
  module_or_path: Uint8Array.from(atob(MODULE), (byte) => byte.charCodeAt(0)),
});

globalThis.answerAll = async (requests) => {
  await ready;
  const started = performance.now();
  const replies = requests.map((request) => answer(request, new Uint8Array()));
  return { seconds: (performance.now() - started) / 1000, replies };
};
