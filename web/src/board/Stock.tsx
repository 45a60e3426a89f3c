import type { Board, Offer } from "../engine/protocol";
import { classes } from "../parts/classes";
import { type Layout, placed } from "./layout";

interface Props {
  board: Board;
  layout: Layout;
  deal: Offer | undefined;
  onDeal: () => void;
}

/** What lies over the stock's cards: their count, and the button that deals them if the player does. */
export function Stock({ board, layout, deal, onDeal }: Props) {
  const [box, count] = [layout.bases.get("stock"), board.stock?.length];
  if (!box || !count) return null;
  const left = `${count} ${count === 1 ? "card" : "cards"} left`;
  const label = `The stock${board.stockRefills ? ", which fills empty columns," : ""} has ${left}`;
  return (
    <>
      {!board.stockRefills && (
        <button
          class={classes("stock", { waiting: !deal })}
          data-target="stock"
          style={placed(box)}
          aria-label={deal?.text ?? "The stock must wait"}
          onClick={onDeal}
        />
      )}
      <div class="stock counted" style={placed(box)} role="img" aria-label={label}>
        <span class="tally">{count}</span>
      </div>
    </>
  );
}
