import type { Step, Table } from "../engine/protocol";
import { useSearch } from "../engine/useSearch";
import type { Draw } from "./drawing";
import { Spoiler, Unanswered } from "./parts";
import { ReasonView } from "./ReasonView";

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
  if (!outcome || "fault" in outcome) {
    return <Unanswered outcome={outcome} text="Searching…" onCancel={onCancel} />;
  }
  const { verdict, line, reason } = outcome.ok;
  return (
    <ReasonView finding={outcome.ok} reason={reason} question="Why not?" onDraw={onDraw}>
      {line && (
        <button class="primary" onClick={() => onWatch(line)}>
          Watch it win {table.canPeek && <Spoiler />}
        </button>
      )}
      {verdict === "loss" && table.played > 0 && (
        <button onClick={onReview}>Which move lost it?</button>
      )}
    </ReasonView>
  );
}
