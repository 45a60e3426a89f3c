import type { Suit } from "../engine/protocol";
import { Pip } from "./Pip";

export type CourtRank = "J" | "Q" | "K";

const HAIR: Record<CourtRank, string> = {
  J: "M35 66h30v18q0 5-5 5h-20q-5 0-5-5z",
  Q: "M36 64h28q3 16 9 32q-9 6-23 4q-14 2-23-4q6-16 9-32z",
  K: "M35 64h30q4 14 3 26h-36q-1-12 3-26z",
};
const HATS: Record<CourtRank, string> = {
  J: "M32 68q-3-15 18-15q20 0 18 12z",
  Q: "M36 67l-3-13l9 6l8-13l8 13l9-6l-3 13q-14-4-28 0z",
  K: "M35 67l-3-20l10 9l8-12l8 12l10-9l-3 20z",
};

/** The portrait on a jack, a queen or a king. */
export function Court({ rank, suit }: { rank: CourtRank; suit: Suit }) {
  return (
    <>
      <rect class="backdrop" x="12" y="37" width="76" height="93" rx="6" />
      <path class={rank === "K" ? "grey" : "hair"} d={HAIR[rank]} />
      <path d="M19 130q0-31 22-35h18q22 4 22 35z" />
      <path class="gold" d="M35 97l7-4h16l7 4l-15 11z" />
      <ellipse class="skin" cx="50" cy="77" rx="11.5" ry="15" />
      {rank === "K" && <path class="grey" d="M38 79q4 6 12 3q8 3 12-3q1 16-12 23q-13-7-12-23z" />}
      <path class="features" d="M45 75v1M55 75v1M47 85q3 2 6 0" />
      {rank === "J" && <path class="gold" d="M55 57q4-16 22-15q-3 14-22 15z" />}
      <path class={rank === "J" ? undefined : "gold"} d={HATS[rank]} />
      <g class="paper">
        <Pip suit={suit} x={50} y={119} size={15} />
      </g>
    </>
  );
}
