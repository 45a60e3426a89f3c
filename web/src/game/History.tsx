import { useLayoutEffect, useRef } from "preact/hooks";
import { Words } from "../cards/Words";
import type { Table } from "../engine/protocol";
import { classes } from "../parts/classes";

/** The moves so far. Each leads back, or on, to the position after it. */
export function History({ table, onGo }: { table: Table; onGo: (played: number) => void }) {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const current = list.current?.querySelector<HTMLElement>("[aria-current='step']");
    list.current?.scrollTo({ top: (current?.offsetTop ?? 0) - list.current.clientHeight / 2 });
  }, [table]);
  if (table.history.length === 0) {
    return <p class="faint">No moves yet. {table.rules.slice(0, 2).join(" ")}</p>;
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
