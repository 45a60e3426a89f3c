import { useLayoutEffect, useRef } from "preact/hooks";
import type { Offer, Review, Step, Table } from "../engine/protocol";
import { IconButton } from "../parts/Icon";
import { CompareView } from "./CompareView";
import { type Draw, offerFor } from "./drawing";
import { HintView } from "./HintView";
import { ReviewView, SecondChance } from "./ReviewView";
import { VerdictView } from "./VerdictView";
import { WatchView } from "./WatchView";

/** What the player has asked for. `tools` is a phone's way to the rest of the controls. */
export type Asked =
  | { kind: "hint" | "verdict" | "review" | "compare" | "tools" }
  | { kind: "watch"; line: Step[] }
  | { kind: "second-chance"; review: Review };

const TITLES = {
  hint: "Hint",
  verdict: "Can it be won?",
  review: "Review",
  compare: "The strategies compared",
  watch: "A winning line",
  "second-chance": "A second chance",
};

interface Props {
  asked: Asked | null;
  table: Table;
  /** Whether a dialog stands over the page. */
  isCovered: boolean;
  onDraw: Draw;
  onAsk: (asked: Asked | null) => void;
  onPlay: (offer: Offer, then: Asked | null) => void;
  onGo: (played: number, then: Asked) => void;
  onTakeOver: () => void;
}

function Answer({
  asked,
  table,
  isCovered,
  onDraw,
  onAsk,
  onPlay,
  onGo,
  onTakeOver,
}: Props & { asked: Asked }) {
  const onCancel = () => onAsk(null);
  const onReview = () => onAsk({ kind: "review" });
  const playing = (then: Asked | null) => (step: Step) => {
    const offer = offerFor(table, step);
    if (offer) onPlay(offer, then);
  };
  switch (asked.kind) {
    case "hint":
      return (
        <HintView
          {...{ table, onDraw, onCancel, onReview }}
          onUndo={() => onGo(table.played - 1, { kind: "hint" })}
          onPlay={playing({ kind: "hint" })}
        />
      );
    case "verdict":
      return (
        <VerdictView
          {...{ table, onDraw, onCancel }}
          onWatch={(line) => onAsk({ kind: "watch", line })}
          onReview={onReview}
        />
      );
    case "review":
      return (
        <ReviewView
          {...{ table, onDraw, onCancel }}
          onBack={(played, review) => onGo(played, { kind: "second-chance", review })}
        />
      );
    case "second-chance":
      return <SecondChance review={asked.review} onDraw={onDraw} onPlay={playing(null)} />;
    case "compare":
      return <CompareView table={table} />;
    case "watch":
      return <WatchView {...{ table, isCovered, onDraw, onTakeOver }} line={asked.line} />;
    case "tools":
      return null;
  }
}

/** The answer to what was asked. Closing it cancels its search. */
export function Advice(props: Props) {
  const { asked, onAsk } = props;
  const panel = useRef<HTMLElement>(null);
  // The button that led here may be gone, and would leave a keyboard at the top of the page.
  useLayoutEffect(() => {
    const focused = document.activeElement;
    const isLost = focused === document.body || focused?.getClientRects().length === 0;
    if (isLost) panel.current?.focus();
  }, [asked]);
  if (!asked || asked.kind === "tools") return null;
  return (
    <section
      class={`advice ${asked.kind}`}
      aria-label={TITLES[asked.kind]}
      ref={panel}
      tabIndex={-1}
    >
      <div class="heading">
        <h2>{TITLES[asked.kind]}</h2>
        <IconButton icon="close" label="Close" bare shortcut="Escape" onClick={() => onAsk(null)} />
      </div>
      <div class="stack" aria-live="polite">
        {/* Asking again starts afresh. */}
        <Answer key={asked} {...props} asked={asked} />
      </div>
    </section>
  );
}
