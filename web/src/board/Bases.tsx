import { SuitSign } from "../cards/Pip";
import type { Suit } from "../engine/protocol";
import { isColumn, kindOf, type Layout, numberOf, placed } from "./layout";

/** What is printed on the cloth: an outline for each pile, and the columns' numbers. */
export function Bases({ layout }: { layout: Layout }) {
  return (
    <>
      {[...layout.bases].map(([pile, box]) => (
        <div key={pile} class="base" data-base={pile} style={placed(box)} aria-hidden="true">
          {isColumn(pile) && <span class="number">{numberOf(pile)}</span>}
          {kindOf(pile) === "home" && <SuitSign suit={pile.slice(-1) as Suit} />}
          {kindOf(pile) === "cell" && <span class="caption">cell</span>}
        </div>
      ))}
    </>
  );
}
