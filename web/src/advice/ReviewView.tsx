import { useState } from "preact/hooks";
import { Words } from "../cards/Words";
import type { Review, Step, Table } from "../engine/protocol";
import { useSearch } from "../engine/useSearch";
import { type Draw, useDrawing } from "./drawing";
import { Unanswered } from "./parts";
import { ReasonView } from "./ReasonView";

interface Props {
  table: Table;
  onDraw: Draw;
  onBack: (played: number, review: Review) => void;
  onCancel: () => void;
}

function Played({ step }: { step: Step }) {
  return (
    <p>
      You played: <Words text={step.text} />.
    </p>
  );
}

/** The move that lost the game, and the way back to just before it. */
export function ReviewView({ table, onDraw, onBack, onCancel }: Props) {
  const outcome = useSearch("review", table.kept);
  if (!outcome || "fault" in outcome) {
    return <Unanswered outcome={outcome} text="Going through the game…" onCancel={onCancel} />;
  }
  const { back, blunder, loss } = outcome.ok;
  const when = loss?.played ? `after move ${loss.played}` : "at the start";
  return (
    <ReasonView
      finding={outcome.ok}
      reason={loss?.reason}
      question="Why?"
      past={loss?.played === table.played ? undefined : when}
      remark={blunder && <Played step={blunder} />}
      onDraw={onDraw}
    >
      {back !== null && (
        <button class="primary" onClick={() => onBack(back, outcome.ok)}>
          Go back to before move {back + 1}
        </button>
      )}
    </ReasonView>
  );
}

interface SecondChanceProps {
  review: Review;
  onDraw: Draw;
  onPlay: (step: Step) => void;
}

/** Back before the losing move: that move on the board, and on request the better ones. */
export function SecondChance({ review, onDraw, onPlay }: SecondChanceProps) {
  const { blunder, instead } = review;
  const [pointed, setPointed] = useState<Step | null>(null);
  useDrawing(onDraw, {
    step: pointed ?? blunder ?? undefined,
    label: pointed ? undefined : "lost it",
    blames: !pointed,
  });
  return (
    <>
      <p>You are back at the last known win.</p>
      {blunder && <Played step={blunder} />}
      {instead.length > 0 && (
        <details>
          <summary>Moves that keep the win</summary>
          <div class="instead">
            {instead.map((step) => (
              <button
                data-move={step.move}
                onClick={() => onPlay(step)}
                onFocus={() => setPointed(step)}
                onPointerEnter={() => setPointed(step)}
              >
                <Words text={step.brief} />
              </button>
            ))}
          </div>
        </details>
      )}
    </>
  );
}
