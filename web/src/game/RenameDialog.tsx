import { useState } from "preact/hooks";
import { spoken } from "../cards/names";
import { Picker } from "../cards/Picker";
import { Words } from "../cards/Words";
import { attempt } from "../engine/binding";
import type { Card, Outcome, Renamed, Table } from "../engine/protocol";
import { Dialog } from "../parts/Dialog";
import { FaultView } from "../parts/FaultView";

interface Props {
  table: Table;
  onRenamed: (table: Table) => void;
  onClose: () => void;
}

/** With real cards: puts right one that was miscopied at the start, or misnamed as it turned up. */
export function RenameDialog({ table, onRenamed, onClose }: Props) {
  const [wrong, setWrong] = useState<Card | null>(null);
  const [tried, setTried] = useState<Outcome<Renamed> | null>(null);
  const choose = (card: Card | null) => {
    setWrong(card);
    setTried(null);
  };
  const onPick = (card: Card) => {
    const outcome = wrong && attempt("rename", { kept: table.kept, wrong, right: card });
    if (!outcome) choose(card);
    else if ("ok" in outcome && !outcome.ok.loss) onRenamed(outcome.ok.table);
    else setTried(outcome);
  };
  const title = wrong ? `What is the ${spoken(wrong)} really?` : "Which card is wrong?";
  return (
    <Dialog title={title} focus="[data-pick][tabindex='0']" onClose={onClose}>
      <Picker
        isFree={(card) => (wrong ? card !== wrong : table.correctable.includes(card))}
        onPick={onPick}
        keys={{ Backspace: () => choose(null) }}
      >
        <p class="faint small">
          {wrong
            ? "If that card is on the table too, the two change places."
            : "Choose it as the page shows it."}
        </p>
      </Picker>
      {tried && "fault" in tried && <FaultView fault={tried.fault} />}
      {tried && "ok" in tried && (
        <>
          <p class="fault" role="alert">
            <Words text={tried.ok.loss ?? ""} />
          </p>
          <div class="row even">
            <button onClick={onClose}>Leave it</button>
            <button onClick={() => onRenamed(tried.ok.table)}>Correct and drop</button>
          </div>
        </>
      )}
    </Dialog>
  );
}
