import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Table } from "../engine/protocol";
import { type Arrival, followLink, restore } from "./arrival";
import { isSafe, keep, remember, type Seat } from "./seat";
import { isStale, shelved } from "./shelf";

const FORKED = "This game has gone on in another tab. Both ways are in My games.";

/** The game on the table, stored after every change, and the notices that go with it. */
export function useGame(arrival: Arrival, onBegin: () => void) {
  const [seat, setSeat] = useState(arrival.seat);
  const [notices, setNotices] = useState(arrival.problems);
  const [peeks, setPeeks] = useState(false);
  /** Whether the player has been told that this game is not stored, and has put that away. */
  const [isWarned, setWarned] = useState(false);
  // Two changes may come before the page is drawn again.
  const latest = useRef(seat);

  const sit = (next: Seat, notes: string[]) => {
    latest.current = next;
    setSeat(next);
    setNotices(notes);
    if (isSafe(next)) setWarned(false);
  };
  const change = (table: Table) => {
    const { claim } = latest.current;
    const notes = claim && isStale(claim) ? [FORKED] : [];
    sit(keep(table, claim), notes);
  };
  const begin = (next: Seat, notes: string[] = []) => {
    setPeeks(false);
    setWarned(false);
    sit(next, notes);
    onBegin();
  };
  const resume = (id: string) => {
    const claim = shelved(id);
    const table = claim ? restore(claim.kept) : "That game has been deleted in another tab.";
    if (typeof table === "string") setNotices([table]);
    else begin(remember({ table, claim }));
  };

  useLayoutEffect(() => {
    const onLink = () => {
      const linked = followLink();
      if (typeof linked === "string") sit(remember(latest.current), [linked]);
      else if (linked) begin(keep(linked, null));
    };
    addEventListener("hashchange", onLink);
    return () => removeEventListener("hashchange", onLink);
  });

  return {
    table: seat.table,
    id: seat.claim?.id,
    notices,
    mustWarn: !isSafe(seat) && !isWarned,
    peeks,
    change,
    begin: (table: Table, notes?: string[]) => begin(keep(table, null), notes),
    resume,
    dismiss: () => {
      setNotices([]);
      setWarned(!isSafe(seat));
    },
    togglePeeking: () => setPeeks(!peeks),
  };
}
