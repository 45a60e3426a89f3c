import { useLayoutEffect, useRef } from "preact/hooks";
import { colourOf, rankLabel, rankOf, spoken, suitOf } from "../cards/names";
import { SuitSign } from "../cards/Pip";
import type { Blank, Side } from "../engine/protocol";
import { type Cell, type Cursor, FACE_DOWN } from "./entry";

interface Props {
  piles: Cell[][];
  blank: Blank;
  cursor: Cursor;
  onPoint: (cursor: Cursor) => void;
}

const STRIDES: Record<string, [piles: number, cells: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

const SIDES: Record<Side, [short: string, name: string]> = {
  reserves: ["Res.", "Reserves"],
  cells: ["Cells", "Cells"],
  home: ["Home", "Home"],
};

/** `undefined` is the place past a pile's end. */
function look(cell: Cell | undefined) {
  if (cell === undefined) return { style: "extra", name: "add a card", content: "+" };
  if (cell === null) return { style: "gap", name: "empty", content: null };
  if (cell === FACE_DOWN) return { style: "back", name: "face down", content: null };
  const content = [rankLabel(rankOf(cell)), <SuitSign suit={suitOf(cell)} />];
  return { style: colourOf(suitOf(cell)), name: spoken(cell), content };
}

/** The table in small, with a cursor on the cell that the next card goes to. */
export function EntryGrid({ piles, blank, cursor, onPoint }: Props) {
  const headings = [
    ...blank.columns.map((_, at) => [`${at + 1}`, `Column ${at + 1}`]),
    ...blank.sides.map(({ side }) => SIDES[side]),
  ];
  const grid = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const current = grid.current?.querySelector<HTMLElement>("[aria-current='true']");
    if (grid.current?.contains(document.activeElement)) current?.focus();
    current?.scrollIntoView({ block: "nearest" });
  }, [cursor]);

  const onKeyDown = (event: KeyboardEvent) => {
    const [across, down] = STRIDES[event.key] ?? [0, 0];
    const length = piles[cursor.pile + across]?.length;
    if (across === down || length === undefined) return;
    event.preventDefault();
    onPoint({ pile: cursor.pile + across, at: Math.max(0, Math.min(length, cursor.at + down)) });
  };
  return (
    <div class="entry" role="group" aria-label="Your table" ref={grid} onKeyDown={onKeyDown}>
      {piles.map((cells, pile) => (
        <div class="pile">
          <span aria-hidden="true">{headings[pile]?.[0]}</span>
          {[...cells, undefined].map((cell, at) => {
            const { style, name, content } = look(cell);
            const isCurrent = pile === cursor.pile && at === cursor.at;
            return (
              <button
                type="button"
                class={`cell ${style}`}
                aria-label={`${headings[pile]?.[1] ?? ""}, place ${at + 1}: ${name}`}
                aria-current={isCurrent}
                tabIndex={isCurrent ? 0 : -1}
                onClick={() => onPoint({ pile, at })}
              >
                {content}
              </button>
            );
          })}
        </div>
      ))}
    </div>
  );
}
