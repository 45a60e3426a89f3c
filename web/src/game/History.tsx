import { useLayoutEffect, useRef } from "preact/hooks";
import { Words } from "../cards/Words";
import type { Table } from "../engine/protocol";
import { classes } from "../parts/classes";

/** The moves so far. Each leads back, or on, to the position after it. */
export function History({ table, onGo }: { table: Table; onGo: (played: number) => void }) {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const moves = list.current;
    if (!moves) return undefined;
    // A list that is not displayed cannot scroll, so this waits for it to have a size.
    const observer = new ResizeObserver(() => {
      const current = moves.querySelector<HTMLElement>("[aria-current='step']");
      const middle = current ? current.offsetTop + current.offsetHeight / 2 : 0;
      moves.scrollTo({ top: middle - moves.clientHeight / 2 });
    });
    observer.observe(moves);
    return () => observer.disconnect();
  }, [table]);
  if (table.history.length === 0) {
    return <p class="faint small">No moves yet. {table.rules.slice(0, 2).join(" ")}</p>;
  }
  return (
    <ol class="history" ref={list} aria-label="Moves">
      {table.history.map((step, at) => (
        <li>
          <button
            class={classes("plain", { undone: at >= table.played })}
            aria-current={at + 1 === table.played ? "step" : undefined}
            title={step.text}
            onClick={() => onGo(at + 1)}
          >
            <span class="ordinal">{at + 1}</span>
            <span>
              <Words text={step.brief} />
            </span>
          </button>
        </li>
      ))}
    </ol>
  );
}
