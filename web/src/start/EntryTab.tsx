import { useMemo, useState } from "preact/hooks";
import { SUIT_NAMES } from "../cards/names";
import { Picker } from "../cards/Picker";
import { call } from "../engine/binding";
import type { Choice, Fault, Suit, Table } from "../engine/protocol";
import { FaultView } from "../parts/FaultView";
import {
  asPosition,
  type Cursor,
  type Entry,
  erase,
  FACE_DOWN,
  firstGap,
  fresh,
  insert,
  isUsed,
  miscount,
  put,
  remove,
} from "./entry";
import { EntryGrid } from "./EntryGrid";
import { open } from "./source";

const HELP = "Enter every face-up card, and leave a back for each one that is face down.";

interface Props {
  choice: Choice;
  stored: Entry | undefined;
  onChange: (entry: Entry) => void;
  onStart: (table: Table) => void;
}

/** Real cards, tapped into a table one after another. */
export function EntryTab({ choice, stored, onChange, onStart }: Props) {
  const blank = useMemo(() => call("blank", { choice }), [choice]);
  const empty = fresh(blank);
  const entry = stored?.piles.length === empty.piles.length ? stored : empty;
  const [cursor, setCursor] = useState(() => firstGap(entry));
  const [fault, setFault] = useState<Fault | null>(null);

  const [cleared, setCleared] = useState<Entry | null>(null);

  const edit = ([next, to]: [Entry, Cursor]) => {
    onChange(next);
    setCursor(to);
    setFault(null);
    setCleared(null);
  };
  const clear = () => {
    const next = cleared ?? empty;
    edit([next, firstGap(next)]);
    setCleared(cleared ? null : entry);
  };
  const toggleHome = (suit: Suit) => {
    const others = entry.homes.filter((home) => home !== suit);
    edit([{ ...entry, homes: entry.homes.includes(suit) ? others : [...others, suit] }, cursor]);
  };
  const start = () => {
    const how = { ...choice, fallback: null, rows: false, moves: "" };
    const outcome = open(asPosition(entry, blank), how);
    if ("ok" in outcome) {
      onStart(outcome.ok.table);
      return;
    }
    const message = miscount(entry, blank) ?? outcome.fault.message;
    // The player never saw the text that the reader's marks point into.
    setFault({ message, help: HELP, excerpt: null });
  };
  const onErase = () => edit(erase(entry, cursor));
  const onInsert = () => edit(insert(entry, blank, cursor));
  const onFaceDown = () => edit(put(entry, cursor, FACE_DOWN));

  return (
    <div class="stack">
      <Picker
        isFree={(card) => !isUsed(entry, card)}
        onPick={(card) => edit(put(entry, cursor, card))}
        keys={{ Backspace: onErase, Delete: onErase, Insert: onInsert, "?": onFaceDown }}
      >
        <EntryGrid
          piles={entry.piles}
          columns={blank.columns.length}
          cursor={cursor}
          onPoint={setCursor}
        />
        <p class="faint small">
          Tap or type each face-up card, column by column, from the covered end.
        </p>
      </Picker>
      {fault && <FaultView fault={fault} />}
      <div class="row even">
        <button data-repeats onClick={onErase}>
          Erase
        </button>
        <button title="Make room for a missed card" onClick={onInsert}>
          Insert
        </button>
        <button
          title="Take out an extra card, and close up"
          onClick={() => edit(remove(entry, blank, cursor))}
        >
          Remove
        </button>
      </div>
      <div class="row even">
        <button onClick={clear}>{cleared ? "Put back" : "Clear all"}</button>
        <button class="primary" onClick={start}>
          Start
        </button>
      </div>
      <details>
        <summary>If the game is under way</summary>
        <p class="faint small">
          Tap a place to change it, and + to make a column longer. Places left empty are dropped.
        </p>
        <div class="row wrap">
          <button onClick={onFaceDown}>Face-down card</button>
          {blank.stock > 0 && (
            <label class="check">
              <input
                type="checkbox"
                checked={!entry.hasStock}
                onChange={() => edit([{ ...entry, hasStock: !entry.hasStock }, cursor])}
              />
              The stock is dealt
            </label>
          )}
          {blank.homes.map((suit) => (
            <label class="check">
              <input
                type="checkbox"
                checked={entry.homes.includes(suit)}
                onChange={() => toggleHome(suit)}
              />
              The {SUIT_NAMES[suit]} are home
            </label>
          ))}
        </div>
      </details>
    </div>
  );
}
