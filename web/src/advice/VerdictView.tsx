import { useState } from "preact/hooks";
import { Words } from "../cards/Words";
import type { Step, Table } from "../engine/protocol";
import { found, useSearch } from "../engine/useSearch";
import { type Draw, useDrawing } from "./drawing";
import { FindingView, Unanswered } from "./parts";

interface Props {
  table: Table;
  onDraw: Draw;
  onWatch: (line: Step[]) => void;
  onReview: () => void;
  onCancel: () => void;
}

/** Yes or no. The line and the reason, which can give hidden cards away, wait to be asked for. */
export function VerdictView({ table, onDraw, onWatch, onReview, onCancel }: Props) {
  const outcome = useSearch("verdict", table.kept);
  const [explains, setExplains] = useState(false);
  const shown = explains ? found(outcome)?.reason : null;
  useDrawing(onDraw, { marked: shown?.marked, board: shown?.board });

  if (!outcome || "fault" in outcome) {
    return <Unanswered outcome={outcome} text="Searching…" onCancel={onCancel} />;
  }
  const { verdict, line, reason } = outcome.ok;
  const spoiler = <small>shows hidden cards</small>;
  return (
    <>
      <FindingView finding={shown ? { ...outcome.ok, details: [] } : outcome.ok} />
      {shown && (
        <div class="reason">
          <p>
            <Words text={shown.lead} />
          </p>
          <ul>
            {shown.clauses.map((clause) => (
              <li>
                <Words text={clause} />
              </li>
            ))}
          </ul>
        </div>
      )}
      <div class="row even">
        {line && (
          <button class="primary" onClick={() => onWatch(line)}>
            Watch it win {table.canPeek && spoiler}
          </button>
        )}
        {reason && (
          <button onClick={() => setExplains(!explains)}>
            {explains ? "Hide the reason" : "Why not?"} {reason.spoils && !explains && spoiler}
          </button>
        )}
        {verdict === "loss" && table.played > 0 && (
          <button onClick={onReview}>Which move lost it?</button>
        )}
      </div>
    </>
  );
}
