import { useLayoutEffect, useState } from "preact/hooks";
import { Dialog } from "../parts/Dialog";
import { IconButton } from "../parts/Icon";
import { allShelved, discard, isStored, reinstate, type Shelved } from "./shelf";

const DATES = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

interface Props {
  /** The game on the table, if it is in the list. */
  current: string | undefined;
  onResume: (id: string) => void;
  onClose: () => void;
}

/** Every game with a move or with real cards in it. A deletion can be taken back while this is open. */
export function GamesDialog({ current, onResume, onClose }: Props) {
  const [games, setGames] = useState(allShelved);
  const [deleted, setDeleted] = useState<Shelved[]>([]);
  useLayoutEffect(() => {
    const refresh = () => setGames(allShelved());
    addEventListener("storage", refresh);
    return () => removeEventListener("storage", refresh);
  }, []);

  const toggle = (game: Shelved) => {
    const isDeleted = deleted.includes(game);
    if (isDeleted) reinstate(game);
    else discard(game.id);
    setDeleted(isDeleted ? deleted.filter((other) => other !== game) : [...deleted, game]);
    setGames(allShelved());
  };
  const row = (game: Shelved) => {
    const isDeleted = deleted.includes(game);
    const remarks = [game.id === current && "on the table", !isStored(game.id) && "not stored"];
    const details = [game.progress, DATES.format(game.date), ...remarks].filter(Boolean);
    return (
      <li key={game.id}>
        <button
          class="plain"
          aria-disabled={isDeleted}
          onClick={() => isDeleted || onResume(game.id)}
        >
          <b>{game.name}</b> <small>{isDeleted ? "Deleted" : details.join(" · ")}</small>
        </button>
        <IconButton
          icon={isDeleted ? "undo" : "bin"}
          label={`${isDeleted ? "Put back" : "Delete"} ${game.name}`}
          bare
          onClick={() => toggle(game)}
        />
      </li>
    );
  };
  const rows = [...games, ...deleted.filter(({ id }) => games.every((game) => game.id !== id))];
  return (
    <Dialog title="My games" onClose={onClose}>
      {rows.length === 0 ? (
        <p class="faint">A game is kept here from its first move, in this browser.</p>
      ) : (
        <ul class="games">{rows.sort((one, other) => other.date - one.date).map(row)}</ul>
      )}
    </Dialog>
  );
}
