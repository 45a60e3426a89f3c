import type { Step } from "../engine/protocol";
import { type Box, isColumn, type Layout, nameOf } from "./layout";

/** The whole table but for the ranks and suits in its columns, so that the arrow passes behind them. */
function aroundNames(layout: Layout): string {
  const outline = ({ x, y, width, height }: Box) => `M${x} ${y}h${width}v${height}h${-width}z`;
  const named = layout.cards.filter((laid) => laid.card && isColumn(laid.pile));
  const everything = { x: 0, y: 0, width: 1e5, height: layout.height };
  return `path(evenodd, "${[everything, ...named.map(nameOf)].map(outline).join("")}")`;
}

/** A move, drawn from its card to where that lands, with a label such as its chance. */
export function Arrow({ layout, step, label }: { layout: Layout; step: Step; label?: string }) {
  const from = layout.cards.find((laid) => laid.key === step.card);
  const to = layout.landings.get(step.to);
  if (!to) return null;
  const end = { x: to.x + to.width / 2, y: to.y + to.height * 0.66 };
  const tag = label && (
    <span class="chance-tag" style={{ left: `${end.x}px`, top: `${to.y + to.height}px` }}>
      {label}
    </span>
  );
  if (!from) return <>{tag}</>;

  // It leaves by the card's side, so as not to hide the card's name.
  const start = {
    x: from.x + (end.x > from.x ? from.width : 0),
    y: from.y + Math.min(from.strip / 2, 16),
  };
  const bend = {
    x: start.x + (end.x - start.x) * 0.7,
    y: Math.min(start.y, end.y) + Math.abs(end.y - start.y) * 0.1,
  };
  const curve = `M${start.x} ${start.y}Q${bend.x} ${bend.y} ${end.x} ${end.y}`;
  const angle = (Math.atan2(end.y - bend.y, end.x - bend.x) * 180) / Math.PI;
  return (
    <>
      <svg
        class="arrow"
        style={{ clipPath: aroundNames(layout) }}
        data-arrow={step.move}
        aria-hidden="true"
      >
        <path class="casing" d={curve} />
        <path
          class="head"
          d="M9 0L-11-10L-7 0L-11 10z"
          transform={`translate(${end.x} ${end.y}) rotate(${angle})`}
        />
        <path class="shaft" d={curve} />
      </svg>
      {tag}
    </>
  );
}
