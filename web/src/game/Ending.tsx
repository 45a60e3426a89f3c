import { colourOf, SUITS } from "../cards/names";
import { SuitSign } from "../cards/Pip";
import type { Table } from "../engine/protocol";

interface Props {
  table: Table;
  onNew: () => void;
  onReview: () => void;
}

const CONFETTI = Array.from({ length: 8 }, () => SUITS).flat();
/** Steps of this size spread evenly from 0 to 1, with no pattern to the eye. */
const GOLDEN = 0.618;

/** What lies on the table once the game is won, or no move is left. */
export function Ending({ table, onNew, onReview }: Props) {
  const isWon = table.standing === "won";
  const deadEnd = table.offers.length > 0 ? "No useful moves are left" : "No moves are left";
  return (
    <div class={`ending ${table.standing}`}>
      {isWon &&
        CONFETTI.map((suit, at) => (
          <span
            class={`confetti ${colourOf(suit)}`}
            style={{ left: `${((at * GOLDEN) % 1) * 96}%`, animationDelay: `${at * 60}ms` }}
          >
            <SuitSign suit={suit} />
          </span>
        ))}
      <div class="plaque" role="status">
        <h2>{isWon ? "You won!" : deadEnd}</h2>
        <div class="row">
          {!isWon && table.played > 0 && <button onClick={onReview}>Which move lost it?</button>}
          <button class="primary" onClick={onNew}>
            Play another
          </button>
        </div>
      </div>
    </div>
  );
}
