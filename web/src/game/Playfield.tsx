import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Drawing } from "../advice/drawing";
import { Board } from "../board/Board";
import { Words } from "../cards/Words";
import { call } from "../engine/binding";
import type { Card, Offer, Place, Refusal, Table } from "../engine/protocol";
import { useShortcuts } from "../parts/useShortcuts";

interface Props {
  table: Table;
  drawing: Drawing;
  peeks: boolean;
  onPlay: (offer: Offer) => void;
  children: ComponentChildren;
}

interface Slip extends Refusal {
  table: Table;
  /** Null for the stock. */
  card: Card | null;
}

/** The board, with Rust's word on a card or a stock that will not go as the player wants. */
export function Playfield({ table, drawing, peeks, onPlay, children }: Props) {
  const [lastSlip, setSlip] = useState<Slip | null>(null);
  const slip = lastSlip?.table === table ? lastSlip : null;
  const peeked = useMemo(() => (peeks ? call("peek", { kept: table.kept }) : null), [table, peeks]);
  const { past } = drawing;
  const offers = past ? [] : table.offers;
  const bygone = past
    ? { text: `This is the table ${past}. Hide the reason to play on.`, needs: [] }
    : null;
  const onRefused = (card: Card, to: Place | null) => {
    setSlip({ table, card, ...(bygone ?? call("refusal", { kept: table.kept, card, to })) });
  };
  const deal = () => {
    const offer = offers.find(({ to }) => to === "stock");
    if (offer) onPlay(offer);
    else setSlip({ table, card: null, ...(bygone ?? call("stockRefusal", { kept: table.kept })) });
  };
  useShortcuts({ d: deal });
  const last = table.history[table.played - 1];
  return (
    <div class="playfield">
      <Board
        board={(past ? null : peeked) ?? drawing.board ?? table.board}
        offers={offers}
        marks={drawing}
        slip={slip}
        onPlay={onPlay}
        onDeal={deal}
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
