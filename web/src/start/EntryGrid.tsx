import { useLayoutEffect, useRef } from "preact/hooks";
import { colourOf, rankLabel, rankOf, spoken, suitOf } from "../cards/names";
import { SuitSign } from "../cards/Pip";
import { type Cell, type Cursor, FACE_DOWN } from "./entry";

interface Props {
  piles: Cell[][];
  /** Any pile after so many is the reserves. */
  columns: number;
  cursor: Cursor;
  onPoint: (cursor: Cursor) => void;
}

const STRIDES: Record<string, [piles: number, cells: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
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
export function EntryGrid({ piles, columns, cursor, onPoint }: Props) {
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
          <span aria-hidden="true">{pile < columns ? pile + 1 : "Res."}</span>
          {[...cells, undefined].map((cell, at) => {
            const { style, name, content } = look(cell);
            const isCurrent = pile === cursor.pile && at === cursor.at;
            return (
              <button
                type="button"
                class={`cell ${style}`}
                aria-label={`${pile < columns ? `Column ${pile + 1}` : "Reserves"}, place ${at + 1}: ${name}`}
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
