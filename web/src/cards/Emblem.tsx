const SIDE = "M46 36q-13 0-19-10M44 44l-13-2l-9 4M44 50l-13 3l-7 7M45 56l-10 7l-3 9";
const CLAW = "M29 29q-15-2-12-17q2-6 8-8q-3 8 1 13q4-3 4-10q9 12-1 22z";

/** The scorpion, on the backs of the cards and beside the title. */
export function Emblem() {
  const half = (
    <>
      <path d={SIDE} fill="none" stroke="currentColor" stroke-width="3.5" stroke-linecap="round" />
      <path d={CLAW} />
    </>
  );
  return (
    <svg class="emblem" viewBox="0 0 100 100" fill="currentColor" aria-hidden="true">
      {half}
      <g transform="translate(100 0) scale(-1 1)">{half}</g>
      <path d="M50 26q9 2 10 20q0 14-5 22h-10q-5-8-5-22q1-18 10-20z" />
      <circle cx="50" cy="73" r="6" />
      <circle cx="52" cy="83" r="5.5" />
      <circle cx="59" cy="90" r="5.2" />
      <circle cx="68" cy="92" r="5" />
      <circle cx="77" cy="88" r="5" />
      <path d="M77 84q-4-8 1-10q-1-4-5-7q13 3 11 14q-2 5-7 3z" />
    </svg>
  );
}
