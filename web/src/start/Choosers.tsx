// The games and the optional rules, as Rust lists them.

import type { Catalog } from "../engine/protocol";

interface GameProps {
  catalog: Catalog;
  /** Empty for whichever game an input names. */
  game: string;
  onChange: (game: string) => void;
}

export function GameTiles({ catalog, game, onChange }: GameProps) {
  return (
    <div class="tiles" role="radiogroup" aria-label="Game">
      {catalog.games.map(({ name, label, summary }) => (
        <label>
          <input
            type="radio"
            name="game"
            value={name}
            checked={name === game}
            onChange={() => onChange(name)}
          />
          <b>{label}</b>
          <small>{summary}</small>
        </label>
      ))}
    </div>
  );
}

export function GameList({ catalog, game, onChange, unnamed }: GameProps & { unnamed?: string }) {
  return (
    <select
      aria-label="Game"
      value={game}
      onChange={(event) => onChange(event.currentTarget.value)}
    >
      {unnamed && <option value="">{unnamed}</option>}
      {catalog.games.map(({ name, label }) => (
        <option value={name}>{label}</option>
      ))}
    </select>
  );
}

interface RulesProps {
  catalog: Catalog;
  game: string;
  rules: string[];
  /** Whether to say what each rule means. */
  explained?: boolean;
  onChange: (rules: string[]) => void;
}

export function RuleChecks({ catalog, game, rules, explained, onChange }: RulesProps) {
  const toggle = (name: string) =>
    onChange(rules.includes(name) ? rules.filter((rule) => rule !== name) : [...rules, name]);
  return (
    <>
      {catalog.rules.map(({ name, label, summary, games }) => {
        const applies = game === "" || games.includes(game);
        return (
          <label class="check" title={summary}>
            <input
              type="checkbox"
              disabled={!applies}
              checked={applies && rules.includes(name)}
              onChange={() => toggle(name)}
            />
            <span>
              {label} {explained && <small>{summary}</small>}
            </span>
          </label>
        );
      })}
    </>
  );
}
