import { useState } from "preact/hooks";
import { Words } from "../cards/Words";
import type { Hint, Step, Table } from "../engine/protocol";
import { found, useSearch } from "../engine/useSearch";
import { type Draw, useDrawing } from "./drawing";
import { Unanswered } from "./parts";

type Row = Hint["moves"][number];

interface Props {
  table: Table;
  onDraw: Draw;
  onPlay: (step: Step) => void;
  onReview: () => void;
  onUndo: () => void;
  onCancel: () => void;
}

function Chances({ hint, shown, onShow }: { hint: Hint; shown?: Row; onShow: (row: Row) => void }) {
  return (
    <ul class="choices" aria-label="How often each move keeps a win">
      {hint.moves.map((row) => (
        <li>
          <button
            class="plain"
            data-move={row.move}
            aria-pressed={row === shown}
            onClick={() => onShow(row)}
          >
            <span>
              <Words text={row.brief} />
            </span>
            <span class="faint small count">{row.count}</span>
            <span class="chance" style={{ "--share": `${100 * row.share}%` }}>
              {row.chance}
            </span>
          </button>
        </li>
      ))}
    </ul>
  );
}

/** The best move, drawn on the board. Playing it from here brings the next hint. */
export function HintView({ table, onDraw, onPlay, onReview, onUndo, onCancel }: Props) {
  const outcome = useSearch("hint", table.kept);
  const hint = found(outcome);
  const [picked, setPicked] = useState<Row>();
  const rows = hint?.moves ?? [];
  const shown = rows.find((row) => row === picked) ?? rows.find((row) => row.move === hint?.best);
  const plan = shown?.move === hint?.best ? hint?.plan : undefined;
  // Beside a plan's estimate, the samples' far higher share would mislead.
  useDrawing(onDraw, { step: shown, label: plan ? undefined : shown?.chance });

  if (!outcome || "fault" in outcome) {
    return <Unanswered outcome={outcome} text="Weighing the moves…" onCancel={onCancel} />;
  }
  if (table.standing === "won") return <p class="headline good">The game is won</p>;
  const { warning, method } = outcome.ok;
  return (
    <>
      {warning && <p class="headline bad">{warning}</p>}
      {shown ? (
        <div class="row">
          <p class="suggestion">
            <Words text={shown.text} />
          </p>
          <button class="primary" onClick={() => onPlay(shown)}>
            Play it
          </button>
        </div>
      ) : (
        <p>{table.offers.length === 0 ? "No move is legal." : "No move makes progress."}</p>
      )}
      {(warning || !shown) && table.played > 0 && (
        <div class="row even">
          <button onClick={onUndo}>Undo the last move</button>
          <button onClick={onReview}>Review the game</button>
        </div>
      )}
      {plan && <p class="small">{plan}</p>}
      {rows.length > 0 && (
        <details open={matchMedia("(min-width: 900px)").matches}>
          <summary>How often each move keeps a win</summary>
          <Chances hint={outcome.ok} shown={shown} onShow={setPicked} />
          <p class="faint small">{method}</p>
        </details>
      )}
    </>
  );
}
