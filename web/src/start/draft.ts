// What has been typed or tapped towards a new game. It outlives its dialog, and a reload.

import { useState } from "preact/hooks";
import { load, store } from "../game/storage";
import { type Entry, isEntry } from "./entry";

export interface Draft {
  text: string;
  moves: string;
  /** By the name of the layout. */
  entries: Record<string, Entry | undefined>;
}

const VERSION = 1;

/** Whatever is sound in the stored draft. */
function stored(): Draft {
  try {
    const { version, text, moves, entries } = JSON.parse(load("draft") ?? "") as Record<
      string,
      unknown
    >;
    if (version !== VERSION) throw new RangeError();
    const sound = Object.entries(entries ?? {}).filter((pair): pair is [string, Entry] =>
      isEntry(pair[1]),
    );
    return {
      text: typeof text === "string" ? text : "",
      moves: typeof moves === "string" ? moves : "",
      entries: Object.fromEntries(sound),
    };
  } catch {
    return { text: "", moves: "", entries: {} };
  }
}

export function useDraft(): [Draft, (change: Partial<Draft>) => void] {
  const [draft, setDraft] = useState(stored);
  const amend = (change: Partial<Draft>) => {
    const next = { ...draft, ...change };
    store("draft", JSON.stringify({ version: VERSION, ...next }));
    setDraft(next);
  };
  return [draft, amend];
}
