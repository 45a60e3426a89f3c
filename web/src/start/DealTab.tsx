import { useLayoutEffect, useState } from "preact/hooks";
import { attempt } from "../engine/binding";
import type { Choice, Difficulty, Fault, Outcome, Table } from "../engine/protocol";
import { findDeal } from "../game/arrival";
import { Busy } from "../parts/Busy";
import { FaultView } from "../parts/FaultView";

const DIFFICULTIES: [Difficulty, label: string, summary: string][] = [
  ["easy", "Easy", "plain play wins"],
  ["any", "Any", "as it comes"],
  ["hard", "Hard", "takes planning"],
];

/** A random deal that can be won, or a deal by its number. */
export function DealTab({ choice, onStart }: { choice: Choice; onStart: (table: Table) => void }) {
  const [number, setNumber] = useState("");
  const [sought, setSought] = useState<Difficulty | null>(null);
  const [fault, setFault] = useState<Fault | null>(null);
  const take = (outcome: Outcome<Table>) => {
    setSought(null);
    if ("ok" in outcome) onStart(outcome.ok);
    else setFault(outcome.fault);
  };

  useLayoutEffect(() => setFault(null), [choice]);
  useLayoutEffect(() => {
    if (!sought) return undefined;
    setFault(null);
    const control = new AbortController();
    void findDeal(choice, sought, control.signal).then((report) => {
      if (report) take(report.outcome);
    });
    return () => control.abort();
  }, [sought, choice]);

  return (
    <>
      <h3>A random deal that can be won</h3>
      <div class="row even">
        {DIFFICULTIES.map(([difficulty, label, summary]) => (
          <button class="primary" onClick={() => setSought(difficulty)}>
            {label} <small>{summary}</small>
          </button>
        ))}
      </div>
      {sought && <Busy text="Looking for a deal…" onCancel={() => setSought(null)} />}
      <h3>
        <label for="deal-number">Or a deal by its number, as in PySolFC</label>
      </h3>
      <form
        class="row"
        onSubmit={(event) => {
          event.preventDefault();
          take(attempt("deal", { choice, number }));
        }}
      >
        <input
          id="deal-number"
          type="text"
          placeholder="24"
          autocomplete="off"
          autocapitalize="off"
          value={number}
          onInput={(event) => setNumber(event.currentTarget.value)}
        />
        <button>Deal</button>
      </form>
      {fault && <FaultView fault={fault} />}
    </>
  );
}
