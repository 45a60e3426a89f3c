import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Words } from "../cards/Words";
import type { Finding, Reason } from "../engine/protocol";
import { type Draw, useDrawing } from "./drawing";
import { FindingView, Spoiler } from "./parts";

interface Props {
  finding: Finding;
  reason: Reason | null | undefined;
  /** The words on the button that shows the reason. */
  question: string;
  /** Names the position that the reason is about, if the game has left it: `after move 2`. */
  past?: string;
  /** What stands under the finding until the reason takes its room. */
  remark?: ComponentChildren;
  onDraw: Draw;
  /** More buttons. */
  children: ComponentChildren;
}

/** A finding, and on request the reason for a loss, which can give hidden cards away. */
export function ReasonView({ finding, reason, question, past, remark, onDraw, children }: Props) {
  const [explains, setExplains] = useState(false);
  const shown = explains ? reason : null;
  useDrawing(onDraw, {
    marked: shown?.marked,
    board: shown?.board,
    past: shown ? past : undefined,
  });
  return (
    <>
      <FindingView finding={shown ? { ...finding, details: [] } : finding} />
      {shown ? (
        <div class="reason">
          {past && <p class="faint">The table is shown as it was {past}.</p>}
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
      ) : (
        remark
      )}
      <div class="row even">
        {reason && (
          <button onClick={() => setExplains(!explains)}>
            {explains ? "Hide the reason" : question} {reason.spoils && !explains && <Spoiler />}
          </button>
        )}
        {children}
      </div>
    </>
  );
}
