import { useMemo, useState } from "preact/hooks";
import { call } from "../engine/binding";
import type { Catalog } from "../engine/protocol";

interface Props {
  catalog: Catalog;
  game: string;
  onChange: (game: string) => void;
}

/** The leading games and the chosen one, or else all that have a name like the one typed. */
export function GamePicker({ catalog: { games }, game, onChange }: Props) {
  /** Null while only the leading games show. */
  const [sought, setSought] = useState<string | null>(null);
  const found = useMemo(() => sought !== null && call("games", { named: sought }), [sought]);
  const shown = games.filter(({ name, leads }) =>
    found ? found.includes(name) : leads || name === game,
  );
  return (
    <>
      <div class="row">
        <input
          type="text"
          aria-label="Find a game by name"
          placeholder="Find a game by name"
          enterkeyhint="done"
          autocomplete="off"
          spellcheck={false}
          value={sought ?? ""}
          onInput={({ currentTarget: { value } }) => setSought(value || null)}
          onKeyDown={({ key }) => {
            if (key !== "Enter" || !sought || !shown[0]) return;
            const isExact = ({ label }: { label: string }) =>
              label.toLowerCase() === sought.trim().toLowerCase();
            onChange((shown.find(isExact) ?? shown[0]).name);
            setSought(null);
          }}
        />
        <button onClick={() => setSought(found ? null : "")}>
          {found ? "Main games" : `All ${games.length}`}
        </button>
      </div>
      <div class="tiles" role="radiogroup" aria-label="Game">
        {shown.map(({ name, label, also, summary }) => (
          <label key={name}>
            <input
              type="radio"
              name="game"
              value={name}
              checked={name === game}
              onChange={() => onChange(name)}
            />
            <b>{label}</b>
            {also.length > 0 && <small>or {also.join(", ")}</small>}
            <small>{summary}</small>
          </label>
        ))}
      </div>
      {shown.length === 0 && <p role="status">No game here has that name.</p>}
    </>
  );
}
