import type { Card, Rank } from "../engine/protocol";
import { Court } from "./Court";
import { colourOf, rankLabel, rankOf, suitOf } from "./names";
import { Pip } from "./Pip";

/** Where the pips lie: the rows of the two side columns, and those of the middle one, from 0 to 1. */
const PIPS: Partial<Record<Rank, [sides: number[], middle: number[]]>> = {
  2: [[], [0.1, 0.9]],
  3: [[], [0, 0.5, 1]],
  4: [[0.1, 0.9], []],
  5: [[0.05, 0.95], [0.5]],
  6: [[0, 0.5, 1], []],
  7: [[0, 0.5, 1], [0.25]],
  8: [
    [0, 0.5, 1],
    [0.25, 0.75],
  ],
  9: [[0, 1 / 3, 2 / 3, 1], [0.5]],
  T: [
    [0, 1 / 3, 2 / 3, 1],
    [1 / 6, 5 / 6],
  ],
};

export type FaceSize = "full" | "small" | "tiny";

/** The rank's place and size, the width that `10` is held to, and the sign beside it. */
const INDICES = {
  full: { x: 8, y: 24, size: 27, ten: 29, pip: { x: 81, y: 15, size: 20 } },
  small: { x: 7, y: 34, size: 39, ten: 44, pip: { x: 78, y: 20, size: 31 } },
  tiny: { x: 5, y: 41, size: 49, ten: 50, pip: { x: 76, y: 24, size: 37 } },
};

function Picture({ card }: { card: Card }) {
  const [rank, suit] = [rankOf(card), suitOf(card)];
  if (rank === "J" || rank === "Q" || rank === "K") return <Court rank={rank} suit={suit} />;
  const rows = PIPS[rank];
  if (!rows) return <Pip suit={suit} x={50} y={80} size={54} />;
  const [sides, middle] = rows;
  const size = sides.length > 3 ? 20 : 23;
  const column = (x: number, heights: number[]) =>
    heights.map((height) => <Pip suit={suit} x={x} y={51 + 68 * height} size={size} />);
  return <>{[column(26, sides), column(50, middle), column(74, sides)]}</>;
}

/**
 * A card's face. Its rank and suit share the top strip, which is all that shows in a column. A
 * smaller card has a deeper strip, and one large pip.
 */
export function Face({ card, size }: { card: Card; size: FaceSize }) {
  const [rank, suit] = [rankOf(card), suitOf(card)];
  const index = INDICES[size];
  return (
    <svg class={`face ${colourOf(suit)}`} viewBox="0 0 100 140" aria-hidden="true">
      <text
        x={rank === "T" ? index.x - 2 : index.x}
        y={index.y}
        font-size={index.size}
        {...(rank === "T" && { textLength: index.ten, lengthAdjust: "spacingAndGlyphs" })}
      >
        {rankLabel(rank)}
      </text>
      <Pip suit={suit} {...index.pip} />
      {size !== "full" ? <Pip suit={suit} x={50} y={102} size={58} /> : <Picture card={card} />}
    </svg>
  );
}
