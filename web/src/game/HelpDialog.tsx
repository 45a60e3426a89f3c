import type { Table } from "../engine/protocol";
import { Dialog } from "../parts/Dialog";

const CONTROLS = [
  ["Hint", "The best move, found without a look at hidden cards"],
  ["Can I win?", "Yes or no, and then a winning line or the reason, if you ask"],
  ["Review", "The move that lost the game, why it did, and the way back"],
  ["Compare", "Each of the solver's strategies on this position, with its time"],
  ["Peek", "Shows the hidden cards"],
  ["My games", "Every game with a move in it, to resume or delete"],
] as const;

/** By the classes that tint the cards themselves. */
const TINTS = [
  ["hinted", "Yellow", "The card to move, or the one that yours needs"],
  ["framed", "Gold frame", "Where a card can go"],
  ["marked", "Orange", "Cards that block each other, and so lose the game"],
  ["peeked", "Grey", "A hidden card that you asked to see"],
  ["focused", "Blue", "Where the keyboard is"],
] as const;

const KEYS = [
  ["← ↑ ↓ →", "Go from card to card"],
  ["Enter", "Move the card, or choose where to"],
  ["Shift+Enter", "Choose, even for a card that would go home"],
  ["D", "Deal the stock"],
  ["F", "Finish a game that is as good as won"],
  ["U, R", "Undo, redo"],
  ["H", "Hint; again to play it"],
  ["W", "Can it be won?"],
  [", . P", "In a winning line: back, forward, play"],
  ["G", "My games"],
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
        Tap a card to move it, or drag it. If it has a choice, its places light up, and if it cannot
        move, the cards that it needs.
      </p>
      <h3>Buttons</h3>
      <dl class="keys">
        {CONTROLS.map(([name, gives]) => (
          <>
            <dt>
              <strong>{name}</strong>
            </dt>
            <dd>{gives}</dd>
          </>
        ))}
      </dl>
      <p class="faint small">On a phone, Review, Compare and Peek are under More.</p>
      <h3>Colours</h3>
      <dl class="keys">
        {TINTS.map(([tint, colour, meaning]) => (
          <>
            <dt>
              <span class={`swatch ${tint}`}>{colour}</span>
            </dt>
            <dd>{meaning}</dd>
          </>
        ))}
      </dl>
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
