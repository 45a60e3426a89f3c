import type { Suit } from "../engine/protocol";

/** Each fills a square of 100 around the origin. Fonts would draw them unevenly, or as emoji. */
const SHAPES: Record<Suit, string> = {
  C: "M0-48a22 22 0 0 1 17 36a23 23 0 1 1-12 32q1 18 13 28h-36q12-10 13-28a23 23 0 1 1-12-32a22 22 0 0 1 17-36z",
  D: "M0-50Q17-22 40 0Q17 22 0 50Q-17 22-40 0Q-17-22 0-50z",
  H: "M0 48C-12 26-47 6-47-21a24 24 0 0 1 47-6a24 24 0 0 1 47 6C47 6 12 26 0 48z",
  S: "M0-50C12-28 45-14 45 11a21 21 0 0 1-40 10q1 17 13 27h-36q12-10 13-27a21 21 0 0 1-40-10C-45-14-12-28 0-50z",
};

interface Props {
  suit: Suit;
  x: number;
  y: number;
  size: number;
}

/** A suit's sign, inside a drawing. */
export function Pip({ suit, x, y, size }: Props) {
  return <path d={SHAPES[suit]} transform={`translate(${x} ${y}) scale(${size / 100})`} />;
}

/** A suit's sign, as tall as the text around it. */
export function SuitSign({ suit }: { suit: Suit }) {
  return (
    <svg class="sign" viewBox="-50 -50 100 100" aria-hidden="true">
      <path d={SHAPES[suit]} />
    </svg>
  );
}
