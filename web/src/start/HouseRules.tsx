import { useMemo, useState } from "preact/hooks";
import { call } from "../engine/binding";
import type { Catalog, Choice } from "../engine/protocol";

interface Props {
  catalog: Catalog;
  choice: Choice;
  onChange: (choice: Choice) => void;
}

/** The switches on top of a game. Rust says what each setting makes of the choice. */
export function HouseRules({ catalog, choice, onChange }: Props) {
  const { switches } = useMemo(() => call("explain", { choice }), [choice]);
  const isChanged = choice.house.length > 0;
  const [isOpen, setOpen] = useState(isChanged);
  const game = catalog.games.find(({ name }) => name === choice.game);
  return (
    <details
      class="house"
      open={isOpen}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary>House rules{isChanged && <b>: on</b>}</summary>
      <div class="switches">
        {switches.map(({ label, settings, refusal }) => (
          <label>
            <span>
              {label} <small>{refusal}</small>
            </span>
            <select
              value={settings.findIndex(({ isOn }) => isOn)}
              onChange={({ currentTarget: { selectedIndex } }) =>
                onChange(settings[selectedIndex]?.choice ?? choice)
              }
            >
              {settings.map((setting, at) => (
                <option value={at} disabled={!setting.choice}>
                  {setting.label}
                </option>
              ))}
            </select>
          </label>
        ))}
        {isChanged && game && (
          <button onClick={() => onChange({ ...choice, house: [] })}>Back to {game.label}</button>
        )}
      </div>
    </details>
  );
}

export function RulesInWords({ choice }: { choice: Choice }) {
  const { title, sentences } = useMemo(() => call("explain", { choice }), [choice]);
  return (
    <section class="stack" aria-label="The rules">
      <h3>
        How to play {title}
        {choice.house.length > 0 && " by these rules"}
      </h3>
      <ul class="rules small">
        {sentences.map((sentence) => (
          <li>{sentence}</li>
        ))}
      </ul>
    </section>
  );
}
