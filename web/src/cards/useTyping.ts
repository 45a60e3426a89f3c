import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Card } from "../engine/protocol";
import { isCardKey, isSeparator, typeKey } from "./typing";

export type Keys = Record<string, (() => void) | undefined>;

/** Keys that follow one another within so many milliseconds are one burst. */
const BURST = 800;

/** Listens ahead of whatever has the focus, and of the page's shortcuts. Gives the way to stop. */
function intercept(onKey: (event: KeyboardEvent) => void, onPointer: () => void) {
  const control = new AbortController();
  const options = { capture: true, signal: control.signal };
  addEventListener("keydown", onKey, options);
  addEventListener("pointerdown", onPointer, options);
  return () => control.abort();
}

/** Space presses a button as it comes up, and may do so though it was stopped going down. */
function stopSpace(event: KeyboardEvent) {
  if (event.key !== " ") return;
  event.preventDefault();
  removeEventListener("keyup", stopSpace, true);
}

function consume(event: KeyboardEvent) {
  event.preventDefault();
  if (event.key === " ") addEventListener("keyup", stopSpace, true);
}

/** Drops the rest of a burst that closed its dialog, where `d` would deal and Enter would move. */
function dropLeftovers(typedAt: number) {
  const stop = intercept(
    (event) => {
      if (event.key === "Shift") return;
      if (event.timeStamp - typedAt > BURST || !isCardKey(event.key)) {
        stop();
        return;
      }
      typedAt = event.timeStamp;
      consume(event);
      event.stopPropagation();
    },
    () => stop(),
  );
}

/**
 * Takes typed cards wherever the focus is, and gives the start of the next one. `keys` act when no
 * card is begun.
 */
export function useTyping(
  onCard: (card: Card) => void,
  onSlip: (text: string) => void,
  keys: Keys,
) {
  const [pending, setPending] = useState("");
  const last = useRef<{ did: "point" | "steer" | "type"; at: number }>({ did: "point", at: 0 });

  const onKey = (event: KeyboardEvent) => {
    const { key } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (key === "Tab" || key.startsWith("Arrow")) leave("steer");
    // Space presses only what the keyboard has just gone to, and Enter nothing while cards are typed.
    if (key === " " && last.current.did === "steer") return;
    if (key === "Enter" && last.current.did !== "type") return;
    const action = keys[key];
    if (pending && (key === "Backspace" || key === "Delete")) setPending("");
    else if (action) action();
    else if (key.length === 1 || isSeparator(key)) take(key);
    else return;
    last.current = { did: "type", at: event.timeStamp };
    consume(event);
  };
  const take = (key: string) => {
    const typed = typeKey(pending, key);
    setPending(typed.pending);
    if (typed.slip) onSlip(typed.slip);
    if (typed.card) onCard(typed.card);
  };
  const leave = (did: "point" | "steer") => {
    last.current.did = did;
    const { card } = typeKey(pending, " ");
    setPending("");
    if (card) onCard(card);
  };

  useLayoutEffect(() => intercept(onKey, () => leave("point")));
  useLayoutEffect(
    () => () => {
      if (last.current.did === "type") dropLeftovers(last.current.at);
    },
    [],
  );
  return pending;
}
