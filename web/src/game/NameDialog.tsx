import { useState } from "preact/hooks";
import { spoken } from "../cards/names";
import { Picker } from "../cards/Picker";
import { Words } from "../cards/Words";
import type { Card, Offer } from "../engine/protocol";
import { Dialog } from "../parts/Dialog";

interface Props {
  offer: Offer;
  unknown: Card[];
  onNamed: (cards: Card[]) => void;
  onClose: () => void;
}

/** With real cards: asks for each one that a move turns up. */
export function NameDialog({ offer, unknown, onNamed, onClose }: Props) {
  const [named, setNamed] = useState<Card[]>([]);
  const onPick = (card: Card) => {
    const cards = [...named, card];
    if (cards.length === offer.questions.length) onNamed(cards);
    else setNamed(cards);
  };
  return (
    <Dialog
      title={offer.questions[named.length] ?? ""}
      focus="[data-pick][tabindex='0']"
      onClose={onClose}
    >
      <Picker
        isFree={(card) => unknown.includes(card) && !named.includes(card)}
        onPick={onPick}
        keys={{ Backspace: () => setNamed(named.slice(0, -1)) }}
      >
        <p>
          <Words
            text={`${offer.text}.${named.length > 0 ? ` So far: ${named.map(spoken).join(", ")}.` : ""}`}
          />
        </p>
      </Picker>
    </Dialog>
  );
}
