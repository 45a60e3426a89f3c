// What a pasted text or a chosen file opens as.

import { attempt } from "../engine/binding";
import type { Calls, Fault, Table } from "../engine/protocol";

type Opening = Calls["open"][0];

export interface ChosenFile {
  name: string;
  bytes: Uint8Array<ArrayBuffer>;
}

/** More than the readers take, so that they refuse a huge file without all of it being loaded. */
const MOST_BYTES = 2 ** 25;

export async function readFile(file: File): Promise<ChosenFile> {
  return { name: file.name, bytes: new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer()) };
}

export function open(source: ChosenFile | string, how: Opening) {
  return attempt(
    "open",
    how,
    typeof source === "string" ? new TextEncoder().encode(source) : source.bytes,
  );
}

/** `Wasp · Deal 5 · 2 moves`. */
export function summary({ title, subtitle, played }: Table): string {
  const moves = `${played} ${played === 1 ? "move" : "moves"}`;
  return [title, subtitle, moves].filter(Boolean).join(" · ");
}

/** Each line that a fault's help quotes and that makes the position open, with the mended text. */
export function mends({ help, excerpt }: Fault, how: Opening): { line: string; text: string }[] {
  if (excerpt?.field !== "position") return [];
  return (help?.match(/(?<=`)[a-z-]+: [^`]+(?=`)/g) ?? [])
    .map((line) => ({ line, text: `${line}\n${excerpt.source}` }))
    .filter(({ text }) => "ok" in open(text, { ...how, moves: "" }));
}
