// Where the piles that are no columns lie: the stock, the reserves and the cells, and the homes.

import type { Box, Size } from "./layout";

export const ASPECT = 1.4;
const NARROWEST = 36;
/** More piles than this would be too small in one rail. */
const MOST_IN_A_RAIL = 6;
const SPACING = 5;

/** How many there are of each group. The spares are the stock, the reserves and the cells. */
export interface Counts {
  spares: number;
  homes: number;
}

export interface Piles {
  /** The spares, and then the homes. */
  boxes: Box[];
  /** Where the columns may begin. */
  bottom: number;
}

const widthIn = (length: number, count: number, aspect: number) =>
  Math.floor((length - SPACING * count) / count / aspect);

/** The piles go beside the columns where height is the scarcer: all on the left, or on both sides. */
export function railsFor({ spares, homes }: Counts, room: Size): 0 | 1 | 2 {
  const fit = (count: number) => widthIn(room.height - 20, count, ASPECT) >= NARROWEST;
  if (spares + homes === 0 || room.width <= 440 || room.width <= room.height) return 0;
  if (spares + homes <= MOST_IN_A_RAIL && fit(spares + homes)) return 1;
  return homes > 0 && spares > 0 && fit(Math.max(spares, homes)) ? 2 : 0;
}

/** Down the sides of an area. */
export function inRails({ spares, homes }: Counts, rails: 1 | 2, area: Box, widest: number): Piles {
  const inFirst = rails === 1 ? spares + homes : spares;
  const width = Math.min(widest, widthIn(area.height, Math.max(inFirst, homes), ASPECT));
  const height = width * ASPECT;
  const box = (x: number, at: number) => ({
    x,
    y: area.y + at * (height + SPACING),
    width,
    height,
  });
  const boxes = Array.from({ length: spares + homes }, (_, at) =>
    at < inFirst ? box(area.x, at) : box(area.x + area.width - width, at - inFirst),
  );
  return { boxes, bottom: area.y };
}

/** Along the top of an area, with the homes on the right, in as many rows as that takes. */
export function inRows({ spares, homes }: Counts, area: Box, widest: number): Piles {
  const count = spares + homes;
  const across = area.width + SPACING;
  const width = Math.min(widest, Math.max(NARROWEST, widthIn(across, count, 1)));
  const [height, stride] = [width * ASPECT, width + SPACING];
  const inRow = Math.max(homes, 1, Math.floor(across / stride));
  const rows = Math.ceil(count / inRow);
  const top = (row: number) => area.y + row * (height + SPACING);
  const boxes = Array.from({ length: count }, (_, at) =>
    at < spares
      ? { x: area.x + (at % inRow) * stride, y: top(Math.floor(at / inRow)), width, height }
      : { x: area.x + across - (count - at) * stride, y: top(rows - 1), width, height },
  );
  return { boxes, bottom: rows > 0 ? top(rows) - SPACING : area.y };
}
