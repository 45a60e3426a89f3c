import type { Table } from "../engine/protocol";
import { Dialog } from "../parts/Dialog";

const KEYS = [
  ["← ↑ ↓ →", "Go from card to card"],
  ["Enter", "Move the card, or choose where to"],
  ["D", "Deal the stock"],
  ["U, R", "Undo, redo"],
  ["H", "Hint; again to play it"],
  ["W", "Can it be won?"],
  [", . P", "In a winning line: back, forward, play"],
  ["N", "New game"],
  ["Esc", "Put away, or cancel"],
] as const;

export function HelpDialog({ table, onClose }: { table: Table; onClose: () => void }) {
  return (
    <Dialog title={`How to play ${table.title}`} onClose={onClose}>
      <ul class="rules">
        {table.rules.map((rule) => (
          <li>{rule}</li>
        ))}
      </ul>
      <p>
        Tap a card to move it, or drag it. If it cannot move, the card that it needs lights up. A
        hint never looks at hidden cards.
      </p>
      <h3>Keys</h3>
      <dl class="keys">
        {KEYS.map(([keys, action]) => (
          <>
            <dt>
              <kbd>{keys}</kbd>
            </dt>
            <dd>{action}</dd>
          </>
        ))}
      </dl>
    </Dialog>
  );
}
