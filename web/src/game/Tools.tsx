import type { Table } from "../engine/protocol";
import { IconButton } from "../parts/Icon";
import { History } from "./History";

interface Props {
  table: Table;
  peeks: boolean;
  onAsk: (kind: "review" | "compare") => void;
  onPeek: () => void;
  onRename: () => void;
  onGo: (played: number) => void;
}

/** What is needed less often, and the moves so far. A phone shows them on request. */
export function Tools({ table, peeks, onAsk, onPeek, onRename, onGo }: Props) {
  return (
    <section class="tools" aria-label="This game">
      <div class="tool-grid">
        <IconButton
          icon="search"
          label="Review"
          off={table.played === 0}
          onClick={() => onAsk("review")}
        />
        <IconButton icon="bars" label="Compare" onClick={() => onAsk("compare")} />
        <IconButton
          icon="eye"
          label={peeks ? "Stop peeking" : "Peek"}
          off={!table.canPeek}
          onClick={onPeek}
        />
        <IconButton
          icon="restart"
          label="Restart"
          off={table.played === 0}
          onClick={() => onGo(0)}
        />
        {table.correctable.length > 0 && (
          <IconButton icon="pen" label="Correct a card" onClick={onRename} />
        )}
      </div>
      <h2>Moves</h2>
      <History table={table} onGo={onGo} />
    </section>
  );
}
