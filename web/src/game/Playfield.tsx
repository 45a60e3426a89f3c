import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Drawing } from "../advice/drawing";
import { Board } from "../board/Board";
import { Words } from "../cards/Words";
import { call } from "../engine/binding";
import type { Card, Offer, Place, Table } from "../engine/protocol";

interface Props {
  table: Table;
  drawing: Drawing;
  peeks: boolean;
  onPlay: (offer: Offer) => void;
  children: ComponentChildren;
}

interface Slip {
  table: Table;
  card: Card;
  needs: Card | null;
  text: string;
}

/** The board, with Rust's word on a card that will not go where the player wants it. */
export function Playfield({ table, drawing, peeks, onPlay, children }: Props) {
  const [lastSlip, setSlip] = useState<Slip | null>(null);
  const slip = lastSlip?.table === table ? lastSlip : null;
  const peeked = useMemo(() => (peeks ? call("peek", { kept: table.kept }) : null), [table, peeks]);
  const onRefused = (card: Card, to: Place | null) => {
    setSlip({ table, card, ...call("refusal", { kept: table.kept, card, to }) });
  };
  const last = table.history[table.played - 1];
  return (
    <div class="playfield">
      <Board
        board={peeked ?? drawing.board ?? table.board}
        offers={table.offers}
        marks={drawing}
        slip={slip}
        onPlay={onPlay}
        onRefused={onRefused}
      />
      <div role="status">
        {slip ? (
          <p key={slip} class="slip" onAnimationEnd={() => setSlip(null)}>
            <Words text={slip.text} />
          </p>
        ) : (
          <p class="unseen">{last ? `${table.played}. ${last.text}` : "The start of the game"}</p>
        )}
      </div>
      {children}
    </div>
  );
}
