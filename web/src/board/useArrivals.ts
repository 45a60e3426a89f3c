import { useMemo, useRef } from "preact/hooks";
import type { Board } from "../engine/protocol";
import { isCarried, type Laid, type Layout } from "./layout";

/** The cards that the last change carried to another pile, with all on them. They fly over the rest. */
export function useArrivals(board: Board, layout: Layout): Set<string> {
  const piles = useRef(new Map<string, Laid["pile"]>());
  return useMemo(() => {
    const before = piles.current;
    piles.current = new Map(layout.cards.map((laid) => [laid.key, laid.pile]));
    const moved = layout.cards.filter((laid) => (before.get(laid.key) ?? laid.pile) !== laid.pile);
    const lifted = layout.cards.filter((laid) => moved.some((head) => isCarried(laid, head)));
    return new Set(lifted.map((laid) => laid.key));
  }, [board]);
}
