import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { attempt, faultOf } from "../engine/binding";
import type { Catalog, Fault, Table } from "../engine/protocol";
import { FaultView } from "../parts/FaultView";
import { GameList, RuleChecks } from "./Choosers";
import type { Draft } from "./draft";

/** More than the readers take, so that they refuse a huge file without all of it being loaded. */
const MOST_BYTES = 2 ** 25;
const EXAMPLE = "game: scorpion\nstock: ?? ?? ??\n?? ?? ?? AS 4H 10H 8D\n?? ?? ?? AH AC 8H QS\n…";
const VERBATIM = { spellcheck: false, autocomplete: "off", autocapitalize: "off" } as const;

interface Props {
  catalog: Catalog;
  draft: Draft;
  /** A file that was dropped on the page. */
  file: File | undefined;
  onAmend: (change: Partial<Draft>) => void;
  onStart: (table: Table, notes: string[]) => void;
}

/** A position as text or in a file, in any form that the command line reads. */
export function PasteTab({ catalog, draft, file, onAmend, onStart }: Props) {
  const [how, setHow] = useState({ game: "", rules: [] as string[], rows: false });
  const [fault, setFault] = useState<Fault | null>(null);
  const fields = {
    position: useRef<HTMLTextAreaElement>(null),
    moves: useRef<HTMLTextAreaElement>(null),
  };
  const chooser = useRef<HTMLInputElement>(null);

  const open = (bytes: Uint8Array<ArrayBuffer>, moves: string): Fault | null => {
    const outcome = attempt("open", { ...how, game: how.game || null, moves }, bytes);
    if ("fault" in outcome) return outcome.fault;
    onStart(outcome.ok.table, outcome.ok.notes);
    return null;
  };
  const openFile = async (chosen: File | undefined) => {
    if (!chosen) return;
    const read = chosen.slice(0, MOST_BYTES).arrayBuffer();
    const failure = await read.then((bytes) => open(new Uint8Array(bytes), ""), faultOf);
    if (!failure) return;
    if (failure.excerpt && !draft.text.trim()) onAmend({ text: failure.excerpt.source });
    setFault({ ...failure, message: `${chosen.name}: ${failure.message}` });
  };

  useLayoutEffect(() => void openFile(file), [file]);
  useLayoutEffect(() => {
    const excerpt = fault?.excerpt;
    const [field, mark] = [excerpt && fields[excerpt.field].current, excerpt?.marks[0]];
    if (!mark || field?.value !== excerpt?.source) return;
    field?.focus();
    field?.setSelectionRange(mark.start, mark.end);
  }, [fault]);

  const faultIn = (field: "position" | "moves") =>
    (fault?.excerpt?.field ?? "position") === field && fault;
  const [positionFault, movesFault] = [faultIn("position"), faultIn("moves")];
  return (
    <>
      <label class="stack">
        <h3>A position, in any text format</h3>
        <textarea
          {...VERBATIM}
          ref={fields.position}
          rows={9}
          wrap="off"
          placeholder={EXAMPLE}
          aria-invalid={Boolean(positionFault)}
          value={draft.text}
          onInput={(event) => onAmend({ text: event.currentTarget.value })}
        />
      </label>
      {positionFault && <FaultView fault={positionFault} />}
      <label class="stack">
        <h3>Moves made from it, if any</h3>
        <textarea
          {...VERBATIM}
          ref={fields.moves}
          rows={1}
          placeholder="9H JC 5H=3C"
          aria-invalid={Boolean(movesFault)}
          value={draft.moves}
          onInput={(event) => onAmend({ moves: event.currentTarget.value })}
        />
      </label>
      {movesFault && <FaultView fault={movesFault} />}
      <div class="row wrap">
        <GameList
          catalog={catalog}
          game={how.game}
          unnamed="The game that it names"
          onChange={(game) => setHow({ ...how, game })}
        />
        <RuleChecks catalog={catalog} {...how} onChange={(rules) => setHow({ ...how, rules })} />
        <label class="check">
          <input
            type="checkbox"
            checked={how.rows}
            onChange={() => setHow({ ...how, rows: !how.rows })}
          />
          Each line is a row
        </label>
      </div>
      <div class="row even">
        <button onClick={() => chooser.current?.click()}>
          Open a file… <small>such as a PySolFC save</small>
        </button>
        <button
          class="primary"
          onClick={() => setFault(open(new TextEncoder().encode(draft.text), draft.moves))}
        >
          Start
        </button>
      </div>
      <input
        ref={chooser}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          void openFile(currentTarget.files?.[0]);
          // Or choosing the same file again, once it is mended, would change nothing.
          currentTarget.value = "";
        }}
      />
    </>
  );
}
