import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { faultOf } from "../engine/binding";
import type { Catalog, Choice, Fault, Table } from "../engine/protocol";
import { FaultView } from "../parts/FaultView";
import { GameList, RuleChecks } from "./Choosers";
import type { Draft } from "./draft";
import { HouseRules } from "./HouseRules";
import { type ChosenFile, mends, open, readFile, summary } from "./source";

const EXAMPLE = "game: scorpion\nstock: ?? ?? ??\n?? ?? ?? AS 4H 10H 8D\n?? ?? ?? AH AC 8H QS\n…";
const VERBATIM = { spellcheck: false, autocomplete: "off", autocapitalize: "off" } as const;

interface Props {
  catalog: Catalog;
  /** What was chosen on another tab. Without house rules, it yields to the input's game. */
  chosen: Choice | undefined;
  draft: Draft;
  /** A file that was dropped on the page. */
  file: File | undefined;
  onAmend: (change: Partial<Draft>) => void;
  onStart: (table: Table, notes: string[]) => void;
}

function blamed(fault: Fault, fileName: string | undefined): Fault {
  const isInFile = fileName !== undefined && fault.excerpt?.field !== "moves";
  return isInFile ? { ...fault, message: `${fileName}: ${fault.message}` } : fault;
}

/** A link, or a position as text or in a file, in any form that the command line reads. */
export function PasteTab({ catalog, chosen, draft, file, onAmend, onStart }: Props) {
  const [how, setHow] = useState<Choice>(
    chosen?.house.length ? chosen : { game: "", rules: chosen?.rules ?? [], house: [] },
  );
  const [rows, setRows] = useState(false);
  // A file stands in place of the text, for as long as it is shown.
  const [shown, setShown] = useState<ChosenFile | null>(null);
  const [fault, setFault] = useState<Fault | null>(null);
  // Moves from an earlier visit belong to that visit's position, and go when it is replaced.
  const areMovesOld = useRef(true);
  const isReplacing = useRef(false);
  const [clearedMoves, setClearedMoves] = useState("");
  const fields = {
    position: useRef<HTMLTextAreaElement>(null),
    moves: useRef<HTMLTextAreaElement>(null),
  };
  const chooser = useRef<HTMLInputElement>(null);

  const fallback = catalog.games.find(({ name }) => name === chosen?.game);
  const opening = {
    ...how,
    rows,
    game: how.game || null,
    fallback: fallback?.name ?? null,
    moves: draft.moves,
  };
  const outcome = useMemo(() => open(shown ?? draft.text, opening), [shown, draft, how, rows]);
  const offered = useMemo(() => (fault ? mends(fault, opening) : []), [fault]);

  const amend = (change: Partial<Draft>) => {
    if (change.text !== undefined) setShown(null);
    setFault(null);
    onAmend(change);
  };
  const setMoves = (moves: string) => {
    areMovesOld.current = false;
    setClearedMoves("");
    amend({ moves });
  };
  /** The moves that go with another position. */
  const carriedMoves = () => {
    if (!areMovesOld.current) return draft.moves;
    areMovesOld.current = false;
    setClearedMoves(draft.moves);
    return "";
  };
  const start = (result: typeof outcome, from: ChosenFile | null) => {
    if ("ok" in result) onStart(result.ok.table, result.ok.notes);
    else setFault(blamed(result.fault, from?.name));
  };
  const openFile = async (picked: File | undefined) => {
    if (!picked) return;
    const read = await readFile(picked).catch(faultOf);
    const moves = carriedMoves();
    amend({ moves });
    const next = "bytes" in read ? read : { name: picked.name, bytes: new Uint8Array() };
    setShown(next);
    const result = "bytes" in read ? open(next, { ...opening, moves }) : { fault: read };
    // With moves to play or to put back, the player looks first.
    if ("fault" in result || !draft.moves.trim()) start(result, next);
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
  const fileText = positionFault ? positionFault.excerpt?.source : undefined;
  return (
    <>
      {shown ? (
        <div class="row chosen" role="group" aria-label="The chosen file">
          <b>{shown.name}</b>
          {fileText && <button onClick={() => amend({ text: fileText })}>Edit its text</button>}
          <button onClick={() => amend({ text: draft.text })}>Remove</button>
        </div>
      ) : (
        <label class="stack">
          <h3>A position in any text format, or a link</h3>
          <textarea
            {...VERBATIM}
            ref={fields.position}
            rows={9}
            wrap="off"
            placeholder={EXAMPLE}
            aria-invalid={Boolean(positionFault)}
            value={draft.text}
            onBeforeInput={({ currentTarget: { selectionStart, selectionEnd, value } }) => {
              isReplacing.current = selectionEnd - selectionStart >= value.trim().length;
            }}
            onInput={({ currentTarget: { value } }) =>
              amend({ text: value, moves: isReplacing.current ? carriedMoves() : draft.moves })
            }
          />
        </label>
      )}
      {positionFault && <FaultView fault={positionFault} />}
      {offered.length > 0 && (
        <div class="row wrap">
          {offered.map(({ line, text }) => (
            <button onClick={() => amend({ text })}>Add “{line}”</button>
          ))}
        </div>
      )}
      <label class="stack">
        <h3>Moves made from it, if any</h3>
        <textarea
          {...VERBATIM}
          ref={fields.moves}
          rows={1}
          placeholder="9H JC 5H=3C"
          aria-invalid={Boolean(movesFault)}
          value={draft.moves}
          onInput={(event) => setMoves(event.currentTarget.value)}
        />
      </label>
      {clearedMoves.trim() && (
        <button onClick={() => setMoves(clearedMoves)}>Put back the last position’s moves</button>
      )}
      {movesFault && <FaultView fault={movesFault} />}
      <div class="row wrap">
        <GameList
          catalog={catalog}
          game={how.game}
          unnamed={
            fallback ? `${fallback.label}, unless it names a game` : "The game that it names"
          }
          onChange={(game) => setHow({ ...how, game, house: [] })}
        />
        <RuleChecks catalog={catalog} {...how} onChange={(rules) => setHow({ ...how, rules })} />
        <label class="check">
          <input type="checkbox" checked={rows} onChange={() => setRows(!rows)} />
          Each line is a row
        </label>
        {how.game && <HouseRules catalog={catalog} choice={how} onChange={setHow} />}
      </div>
      <p role="status">
        {"ok" in outcome && (
          <>
            Opens as <b>{summary(outcome.ok.table)}</b>
          </>
        )}
      </p>
      <div class="row even">
        <button onClick={() => chooser.current?.click()}>
          Open a file… <small>such as a PySolFC save</small>
        </button>
        <button class="primary" onClick={() => start(outcome, shown)}>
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
