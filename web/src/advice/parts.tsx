// What the answers have in common.

import { Words } from "../cards/Words";
import type { Fault, Finding } from "../engine/protocol";
import { Busy } from "../parts/Busy";
import { FaultView } from "../parts/FaultView";

interface UnansweredProps {
  outcome: { fault: Fault } | null;
  text: string;
  onCancel: () => void;
}

/** A search that still runs, or has failed. */
export function Unanswered({ outcome, text, onCancel }: UnansweredProps) {
  return outcome ? <FaultView fault={outcome.fault} /> : <Busy text={text} onCancel={onCancel} />;
}

export function FindingView({ finding }: { finding: Finding }) {
  return (
    <div>
      <p class={`headline ${finding.tone}`}>{finding.headline}</p>
      {finding.details.map((detail) => (
        <p class="faint">
          <Words text={detail} />
        </p>
      ))}
    </div>
  );
}

/** The warning on a button that gives hidden cards away. */
export function Spoiler() {
  return <small>shows hidden cards</small>;
}
