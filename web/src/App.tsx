import { useState } from "preact/hooks";
import { type Asked, Advice } from "./advice/Advice";
import type { Drawing } from "./advice/drawing";
import { call } from "./engine/binding";
import type { Card, Offer, Table } from "./engine/protocol";
import type { Arrival } from "./game/arrival";
import { Header, Toolbar } from "./game/Bars";
import { Ending } from "./game/Ending";
import { HelpDialog } from "./game/HelpDialog";
import { NameDialog } from "./game/NameDialog";
import { Notices } from "./game/Notices";
import { Playfield } from "./game/Playfield";
import { RenameDialog } from "./game/RenameDialog";
import { ShareDialog } from "./game/ShareDialog";
import { Tools } from "./game/Tools";
import { useDrop } from "./game/useDrop";
import { useGame } from "./game/useGame";
import { useShortcuts } from "./parts/useShortcuts";
import { classes } from "./parts/classes";
import { StartDialog } from "./start/StartDialog";

type Modal =
  | { kind: "start"; file?: File }
  | { kind: "share" | "help" | "rename" }
  | { kind: "name"; offer: Offer; then: Asked | null };

export function App({ arrival }: { arrival: Arrival }) {
  const game = useGame(arrival);
  const [modal, setModal] = useState<Modal | null>(null);
  // Advice is about one position, and goes when the game leaves it.
  const [asked, setAsked] = useState<{ of: Table; what: Asked } | null>(null);
  const [drawn, setDrawing] = useState<Drawing>({});
  const advice = asked?.of === game.table ? asked.what : null;
  const drawing = advice ? drawn : {};
  // While a line is watched, the table shows a position of it, and playing from there takes over.
  const table = drawing.table ?? game.table;

  const change = (next: Table, then: Asked | null = null) => {
    if (next !== game.table) game.change(next);
    setAsked(then && { of: next, what: then });
    setDrawing({});
    setModal(null);
  };
  const ask = (what: Asked | null) => change(what ? table : game.table, what);
  const go = (played: number, then: Asked | null = null) => {
    const exists = played >= 0 && played <= table.history.length;
    if (exists) change(call("go", { kept: table.kept, played }), then);
  };
  const play = (offer: Offer, then: Asked | null = null, named: Card[] = []) => {
    if (named.length < offer.questions.length) setModal({ kind: "name", offer, then });
    else change(call("play", { kept: table.kept, moves: [offer.move], named }), then);
  };
  const toggle = (kind: "hint" | "verdict" | "tools") =>
    ask(advice?.kind === kind ? null : { kind });
  const [undo, redo] = [() => go(table.played - 1), () => go(table.played + 1)];
  const hint = { kind: "hint" } as const;
  const hinted = table.offers.find((offer) => offer.move === drawing.step?.move);

  useShortcuts({
    u: undo,
    r: redo,
    "Control+z": undo,
    "Control+y": redo,
    "Control+Shift+z": redo,
    h: advice?.kind === "hint" ? hinted && (() => play(hinted, hint)) : () => ask(hint),
    w: () => toggle("verdict"),
    n: () => setModal({ kind: "start" }),
    "?": () => setModal({ kind: "help" }),
    Escape: () => ask(null),
  });
  const isDropping = useDrop((file) => setModal({ kind: "start", file }));
  const close = () => setModal(null);

  return (
    <div class={classes("app", { dropping: isDropping, "with-tools": advice?.kind === "tools" })}>
      <Header table={table} onOpen={(kind) => setModal({ kind })} />
      <main>
        <Notices notices={game.notices} onDismiss={game.dismiss} />
        <Playfield table={table} drawing={drawing} peeks={game.peeks} onPlay={play}>
          {table.standing !== "playing" &&
            (!advice || (table.standing === "won" && !drawing.table)) && (
              <Ending
                table={table}
                onNew={() => setModal({ kind: "start" })}
                onReview={() => ask({ kind: "review" })}
              />
            )}
        </Playfield>
      </main>
      <Toolbar table={table} onGo={go} onAsk={toggle} />
      <aside aria-label="Advice and moves">
        <Advice
          asked={advice}
          table={game.table}
          onDraw={setDrawing}
          onAsk={ask}
          onPlay={play}
          onGo={go}
          onTakeOver={() => change(table)}
        />
        <Tools
          table={table}
          peeks={game.peeks}
          onAsk={(kind) => ask({ kind })}
          onPeek={game.togglePeeking}
          onRename={() => setModal({ kind: "rename" })}
          onGo={go}
        />
      </aside>
      {modal?.kind === "start" && (
        <StartDialog
          table={table}
          file={modal.file}
          onClose={close}
          onStart={(next, notes) => {
            game.begin(next, notes);
            close();
          }}
        />
      )}
      {modal?.kind === "share" && <ShareDialog table={table} onClose={close} />}
      {modal?.kind === "help" && <HelpDialog table={table} onClose={close} />}
      {modal?.kind === "rename" && (
        <RenameDialog table={table} onRenamed={change} onClose={close} />
      )}
      {modal?.kind === "name" && (
        <NameDialog
          offer={modal.offer}
          unknown={table.unknown}
          onNamed={(cards) => play(modal.offer, modal.then, cards)}
          onClose={close}
        />
      )}
    </div>
  );
}
