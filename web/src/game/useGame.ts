import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Table } from "../engine/protocol";
import { type Arrival, followLink, keep, shelve } from "./arrival";

const UNSTORED = "This browser will not store the game, so it is kept in the page's address.";

/** The game on the table, stored after every change, and the notices that go with it. */
export function useGame(arrival: Arrival) {
  const [table, setTable] = useState(arrival.table);
  const [notices, setNotices] = useState(arrival.problems);
  const [peeks, setPeeks] = useState(false);
  const hasWarned = useRef(false);

  const change = (next: Table, notes: string[] = []) => {
    const mustWarn = !keep(next) && !hasWarned.current;
    hasWarned.current ||= mustWarn;
    setTable(next);
    setNotices(mustWarn ? [...notes, UNSTORED] : notes);
  };
  const begin = (next: Table, notes: string[] = []) => {
    shelve(table, next);
    setPeeks(false);
    change(next, notes);
  };

  useLayoutEffect(() => {
    const onLink = () => {
      const linked = followLink();
      if (typeof linked === "string") setNotices([linked]);
      else if (linked) begin(linked);
    };
    addEventListener("hashchange", onLink);
    return () => removeEventListener("hashchange", onLink);
  });

  return {
    table,
    notices,
    peeks,
    change,
    begin,
    dismiss: () => setNotices([]),
    togglePeeking: () => setPeeks(!peeks),
  };
}
