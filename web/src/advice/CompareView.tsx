import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { call } from "../engine/binding";
import type { Fault, Table } from "../engine/protocol";
import { Busy } from "../parts/Busy";
import { FaultView } from "../parts/FaultView";
import { duration, type Timed, timed } from "./timing";

/** The solver has no clock in a browser, so the page ends a strategy that takes longer. */
const MOST_SECONDS = 5;
const TOO_SLOW = `no answer in ${MOST_SECONDS} s` as const;

type Result = Timed | "cancelled" | typeof TOO_SLOW;

function Cells({ result }: { result: Result | undefined }) {
  if (typeof result !== "object" || result.verdict === null) {
    return (
      <td colSpan={3} class="faint">
        {typeof result === "object" ? result.text : (result ?? "…")}
      </td>
    );
  }
  return (
    <>
      <td class={{ win: "good", loss: "bad", unknown: "unsure" }[result.verdict]}>{result.text}</td>
      <td class="figure">{duration(result.seconds)}</td>
      <td class="figure">{result.states.toLocaleString("en")}</td>
    </>
  );
}

/** Runs the strategies one after another. Cancelling one goes on to the next. */
export function CompareView({ table }: { table: Table }) {
  const { strategies } = useMemo(() => call("catalog", {}), []);
  const [results, setResults] = useState<Result[]>([]);
  const [fault, setFault] = useState<Fault | null>(null);
  const running = strategies[results.length];

  useLayoutEffect(() => {
    if (!running) return undefined;
    const control = new AbortController();
    void timed(table.kept, running.name, control.signal).then((result) => {
      if (result && "message" in result) setFault(result);
      else if (result) setResults([...results, result]);
    });
    const timer = setTimeout(() => setResults([...results, TOO_SLOW]), MOST_SECONDS * 1000);
    return () => {
      clearTimeout(timer);
      control.abort();
    };
  }, [results]);

  if (fault) return <FaultView fault={fault} />;
  return (
    <>
      <div class="progress">
        {running ? (
          <Busy
            text={`${running.label}, for up to ${MOST_SECONDS} s…`}
            onCancel={() => setResults([...results, "cancelled"])}
          />
        ) : (
          <p class="faint small">
            Each had up to {MOST_SECONDS} s, on one thread in this browser, with every card known.
          </p>
        )}
      </div>
      <table>
        <thead>
          <tr>
            <th>Strategy</th>
            <th>Verdict</th>
            <th class="figure">Time</th>
            <th class="figure">States</th>
          </tr>
        </thead>
        <tbody>
          {strategies.map(({ name, label, summary }, at) => (
            <tr data-strategy={name}>
              <th scope="row" title={summary}>
                {label}
              </th>
              <Cells result={results[at]} />
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
