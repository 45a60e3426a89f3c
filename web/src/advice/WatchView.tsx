import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Words } from "../cards/Words";
import { call } from "../engine/binding";
import type { Step, Table } from "../engine/protocol";
import { useShortcuts } from "../parts/useShortcuts";
import { IconButton } from "../parts/Icon";
import { type Draw, useDrawing } from "./drawing";

const MILLISECONDS_A_MOVE = 900;

interface Props {
  table: Table;
  line: Step[];
  isCovered: boolean;
  onDraw: Draw;
  onTakeOver: () => void;
}

/** Steps through a line. The game itself stays where it was until the player takes over. */
export function WatchView({ table, line, isCovered, onDraw, onTakeOver }: Props) {
  const [at, setAt] = useState(0);
  const [isStarted, setStarted] = useState(false);
  const next = line[at];
  const isPlaying = isStarted && next !== undefined;
  const shown = useMemo(() => {
    const moves = line.slice(0, at).map((step) => step.move);
    return call("play", { kept: table.kept, moves, named: [] });
  }, [table, line, at]);
  useDrawing(onDraw, { table: shown, step: next });

  useLayoutEffect(() => {
    const timer = isPlaying ? setTimeout(() => setAt(at + 1), MILLISECONDS_A_MOVE) : undefined;
    return () => clearTimeout(timer);
  }, [isPlaying, at]);

  useLayoutEffect(() => {
    if (isCovered) setStarted(false);
  }, [isCovered]);

  const stepTo = (to: number) => {
    setStarted(false);
    setAt(Math.max(0, Math.min(line.length, to)));
  };
  const toggle = () => {
    if (!next) setAt(0);
    setStarted(!isPlaying);
  };
  useShortcuts({ ",": () => stepTo(at - 1), ".": () => stepTo(at + 1), p: toggle });

  return (
    <>
      <p class="suggestion next">
        <Words text={next ? `${at + 1} of ${line.length}: ${next.text}` : "That wins the game."} />
      </p>
      <input
        type="range"
        aria-label="Moves of the line"
        min={0}
        max={line.length}
        value={at}
        onInput={(event) => stepTo(event.currentTarget.valueAsNumber)}
      />
      <div class="row transport">
        <IconButton
          icon="back"
          label="Step back"
          bare
          shortcut=","
          off={at === 0}
          onClick={() => stepTo(at - 1)}
        />
        <IconButton
          icon={isPlaying ? "pause" : "play"}
          label={isPlaying ? "Pause" : "Play"}
          bare
          class="primary"
          shortcut="P"
          onClick={toggle}
        />
        <IconButton
          icon="forward"
          label="Step forward"
          bare
          shortcut="."
          off={!next}
          onClick={() => stepTo(at + 1)}
        />
        <button onClick={onTakeOver}>Take over</button>
      </div>
    </>
  );
}
