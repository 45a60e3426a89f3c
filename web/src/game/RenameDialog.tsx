import { useState } from "preact/hooks";
import { spoken } from "../cards/names";
import { Picker } from "../cards/Picker";
import { attempt } from "../engine/binding";
import type { Card, Fault, Table } from "../engine/protocol";
import { Dialog } from "../parts/Dialog";
import { FaultView } from "../parts/FaultView";

interface Props {
  table: Table;
  onRenamed: (table: Table) => void;
  onClose: () => void;
}

/** With real cards: puts right one that was misnamed when it turned up. */
export function RenameDialog({ table, onRenamed, onClose }: Props) {
  const [wrong, setWrong] = useState<Card | null>(null);
  const [fault, setFault] = useState<Fault | null>(null);
  const choices = wrong ? [...table.named, ...table.unknown] : table.named;
  const onPick = (card: Card) => {
    const outcome = wrong && attempt("rename", { kept: table.kept, wrong, right: card });
    if (!outcome) setWrong(card);
    else if ("ok" in outcome) onRenamed(outcome.ok);
    else setFault(outcome.fault);
  };
  const title = wrong ? `What is the ${spoken(wrong)} really?` : "Which card was misnamed?";
  return (
    <Dialog title={title} focus="[data-pick][tabindex='0']" onClose={onClose}>
      <Picker isFree={(card) => card !== wrong && choices.includes(card)} onPick={onPick} />
      {fault && <FaultView fault={fault} />}
    </Dialog>
  );
}
