// The games and their variants, as Rust lists them.

import type { Catalog } from "../engine/protocol";

interface GameProps {
  catalog: Catalog;
  /** Empty for whichever game an input names. */
  game: string;
  unnamed?: string;
  onChange: (game: string) => void;
}

export function GameList({ catalog, game, onChange, unnamed }: GameProps) {
  const isListed = game === "" || catalog.games.some(({ name }) => name === game);
  return (
    <select
      aria-label="Game"
      value={game}
      onChange={(event) => onChange(event.currentTarget.value)}
    >
      {unnamed && <option value="">{unnamed}</option>}
      {!isListed && <option value={game}>House rules</option>}
      {catalog.games.map(({ name, label, also }) => (
        <option value={name}>{[label, ...also].join(", or ")}</option>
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
      {catalog.rules.map(({ name, label, summary, games, refusal }) => {
        const applies = game === "" || games.includes(game);
        const note = applies ? summary : refusal;
        return (
          <label class="check" title={note}>
            <input
              type="checkbox"
              disabled={!applies}
              checked={applies && rules.includes(name)}
              onChange={() => toggle(name)}
            />
            <span>
              {label} {explained && <small>{note}</small>}
            </span>
          </label>
        );
      })}
    </>
  );
}
