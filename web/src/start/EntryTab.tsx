import { useState } from "preact/hooks";
import { SUIT_NAMES, SUITS } from "../cards/names";
import { Picker } from "../cards/Picker";
import type { Blank, Choice, Fault, Suit, Table } from "../engine/protocol";
import { FaultView } from "../parts/FaultView";
import {
  asPosition,
  type Cursor,
  type Entry,
  erase,
  FACE_DOWN,
  firstGap,
  fitted,
  fresh,
  insert,
  miscount,
  put,
  remove,
  stockSize,
  usedCards,
} from "./entry";
import { EntryGrid } from "./EntryGrid";
import { open } from "./source";

const HELP = "Enter every face-up card, and leave a back for each one that is face down.";

interface Props {
  choice: Choice;
  blank: Blank;
  stored: Entry | undefined;
  onChange: (entry: Entry) => void;
  onStart: (table: Table) => void;
}

/** Real cards, tapped into a table one after another. */
export function EntryTab({ choice, blank, stored, onChange, onStart }: Props) {
  const entry = fitted(stored, blank);
  const used = usedCards(entry, blank);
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
    const next = cleared ?? fresh(blank);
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
        isFree={(card) => !used.includes(card)}
        onPick={(card) => edit(put(entry, cursor, card))}
        keys={{ Backspace: onErase, Delete: onErase, Insert: onInsert, "?": onFaceDown }}
      >
        <EntryGrid piles={entry.piles} blank={blank} cursor={cursor} onPoint={setCursor} />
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
          {blank.home === "tops" && " Under Home, enter the top card of each foundation."}
          {blank.home === "cards" && " Under Home, enter every card of the runs that have gone."}
        </p>
        <div class="row wrap">
          <button onClick={onFaceDown}>Face-down card</button>
          {blank.stocks.length > 1 && (
            <label class="row">
              Cards left in the stock
              <select
                value={stockSize(entry, blank)}
                onChange={({ currentTarget: { selectedIndex: falls } }) =>
                  edit([{ ...entry, falls, hasStock: falls < blank.stocks.length }, cursor])
                }
              >
                {[...blank.stocks, 0].map((size) => (
                  <option value={size}>{size}</option>
                ))}
              </select>
            </label>
          )}
          {blank.stocks.length === 1 && (
            <label class="check">
              <input
                type="checkbox"
                checked={!entry.hasStock}
                onChange={() => edit([{ ...entry, hasStock: !entry.hasStock }, cursor])}
              />
              The stock is dealt
            </label>
          )}
          {blank.home === "suits" &&
            SUITS.map((suit) => (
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
