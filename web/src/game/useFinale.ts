import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { call } from "../engine/binding";
import type { Table } from "../engine/protocol";

/** A finish is shown in about so long, but no move of it more slowly than that. */
const MILLISECONDS = 2500;
const MOST_A_MOVE = 280;

interface Finale {
  won: Table;
  /** How many moves were played before it, and how many are shown. */
  from: number;
  at: number;
}

/**
 * Finishes a game that is as good as won. The game gets all the moves at once, and only the cloth
 * lags behind, so that nothing is lost if the player leaves or interrupts.
 */
export function useFinale(table: Table) {
  const [last, setFinale] = useState<Finale | null>(null);
  const finale = last?.won === table ? last : null;
  const running = finale && finale.at < table.played ? finale : null;

  useLayoutEffect(() => {
    if (!running) return undefined;
    const pause = Math.min(MOST_A_MOVE, MILLISECONDS / (table.played - running.from));
    const timer = setTimeout(() => setFinale({ ...running, at: running.at + 1 }), pause);
    return () => clearTimeout(timer);
  }, [running]);

  return {
    /** The position to show meanwhile. */
    frame: useMemo(
      () => running && { ...call("go", { kept: table.kept, played: running.at }), offers: [] },
      [running],
    ),
    /** Where Undo leads: a finish is taken back whole. */
    before: finale?.from ?? table.played - 1,
    /** The game with its finish played, if it has one. */
    finished: (game: Table): Table => {
      if (!game.finishing) return game;
      const won = call("play", { kept: game.kept, moves: game.finishing, named: [] });
      const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
      setFinale({ won, from: game.played, at: isStill ? won.played : game.played });
      return won;
    },
  };
}
