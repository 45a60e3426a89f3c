import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { call } from "../engine/binding";
import type { Choice, Table } from "../engine/protocol";
import { Dialog } from "../parts/Dialog";
import { GameList, RuleChecks } from "./Choosers";
import { DealTab } from "./DealTab";
import { useDraft } from "./draft";
import { EntryTab } from "./EntryTab";
import { GamePicker } from "./GamePicker";
import { HouseRules, RulesInWords } from "./HouseRules";
import { PasteTab } from "./PasteTab";

const WAYS = ["Deal", "Paste or open", "Real cards"] as const;

interface Props {
  table: Table;
  file: File | undefined;
  onStart: (table: Table, notes?: string[]) => void;
  onClose: () => void;
}

/** The ways to a new game. */
export function StartDialog({ table, file, onStart, onClose }: Props) {
  const catalog = useMemo(() => call("catalog", {}), []);
  const [way, setWay] = useState<(typeof WAYS)[number]>(file ? "Paste or open" : "Deal");
  const [chosen, setChoice] = useState<Choice>();
  const choice = chosen ?? table.choice;
  const [draft, amend] = useDraft();
  const [dropped, setDropped] = useState<File>();
  useLayoutEffect(() => {
    if (file) setWay("Paste or open");
    setDropped(file);
  }, [file]);

  const games = {
    catalog,
    game: choice.game,
    onChange: (game: string) => setChoice({ ...choice, game, house: [] }),
  };
  const rules = {
    catalog,
    ...choice,
    onChange: (rules: string[]) => setChoice({ ...choice, rules }),
  };
  const house = <HouseRules catalog={catalog} choice={choice} onChange={setChoice} />;
  const blank = useMemo(() => call("blank", { choice }), [choice]);
  return (
    <Dialog title="New game" class="start" focus="[name='way']" onClose={onClose}>
      <div class="ways" role="radiogroup" aria-label="How to start">
        {WAYS.map((name) => (
          <label>
            <input
              type="radio"
              name="way"
              checked={name === way}
              onChange={() => {
                setWay(name);
                setDropped(undefined);
              }}
            />
            {name}
          </label>
        ))}
      </div>
      {way === "Deal" && (
        <>
          <GamePicker {...games} />
          <RuleChecks {...rules} explained />
          {house}
          <DealTab choice={choice} onStart={onStart} />
          <RulesInWords choice={choice} />
        </>
      )}
      {way === "Paste or open" && (
        <PasteTab {...{ catalog, chosen, draft, onStart }} file={dropped} onAmend={amend} />
      )}
      {way === "Real cards" && (
        <>
          <div class="row wrap">
            <GameList {...games} />
            <RuleChecks {...rules} />
            {house}
          </div>
          <EntryTab
            key={JSON.stringify([blank.name, blank.sides])}
            choice={choice}
            blank={blank}
            stored={draft.entries[blank.name]}
            onChange={(entry) => amend({ entries: { ...draft.entries, [blank.name]: entry } })}
            onStart={onStart}
          />
        </>
      )}
    </Dialog>
  );
}
