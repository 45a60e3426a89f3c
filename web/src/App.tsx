import { useState } from "preact/hooks";
import { type Asked, Advice } from "./advice/Advice";
import type { Drawing } from "./advice/drawing";
import { call } from "./engine/binding";
import type { Card, Offer, Table } from "./engine/protocol";
import type { Arrival } from "./game/arrival";
import { Header, Toolbar } from "./game/Bars";
import { Ending } from "./game/Ending";
import { GamesDialog } from "./game/GamesDialog";
import { HelpDialog } from "./game/HelpDialog";
import { NameDialog } from "./game/NameDialog";
import { Notices } from "./game/Notices";
import { Playfield } from "./game/Playfield";
import { RenameDialog } from "./game/RenameDialog";
import { ShareDialog } from "./game/ShareDialog";
import { Tools } from "./game/Tools";
import { useDrop } from "./game/useDrop";
import { useFinale } from "./game/useFinale";
import { useGame } from "./game/useGame";
import { useShortcuts } from "./parts/useShortcuts";
import { classes } from "./parts/classes";
import { StartDialog } from "./start/StartDialog";

type Modal =
  | { kind: "start"; file?: File }
  | { kind: "share" | "help" | "rename" | "games" }
  | { kind: "name"; offer: Offer; then: Asked | null };

export function App({ arrival }: { arrival: Arrival }) {
  const [modal, setModal] = useState<Modal | null>(null);
  const close = () => setModal(null);
  // A link can bring another game while a dialog is asking about this one.
  const game = useGame(arrival, close);
  // Advice is about one position, and goes when the game leaves it.
  const [asked, setAsked] = useState<{ of: Table; what: Asked } | null>(null);
  const [drawn, setDrawing] = useState<Drawing>({});
  const advice = asked?.of === game.table ? asked.what : null;
  const drawing = advice ? drawn : {};
  // While a line is watched, the cloth shows a position of it, and a move there takes over. Every
  // other control is about the player's own game.
  const { table } = game;
  const finale = useFinale(table);
  const shown = drawing.table ?? finale.frame ?? table;

  const change = (next: Table, then: Asked | null = null) => {
    if (next !== table) game.change(next);
    setAsked(then && { of: next, what: then });
    setDrawing({});
    setModal(null);
  };
  const ask = (what: Asked | null) => change(table, what);
  const go = (played: number, then: Asked | null = null) => {
    const exists = played >= 0 && played <= table.history.length;
    if (exists) change(call("go", { kept: table.kept, played }), then);
  };
  const play = (offer: Offer, then: Asked | null = null, named: Card[] = []) => {
    if (named.length < offer.questions.length) {
      setModal({ kind: "name", offer, then });
      return;
    }
    const next = call("play", { kept: shown.kept, moves: [offer.move], named });
    change(finale.finished(next), next.finishing ? null : then);
  };
  // Only a move sets a finish off, so a game that was undone or opened waits to be asked.
  const finish = table.finishing ? () => change(finale.finished(table)) : undefined;
  const toggle = (kind: "hint" | "verdict" | "tools") =>
    ask(advice?.kind === kind ? null : { kind });
  const [undo, redo] = [() => go(finale.before), () => go(table.played + 1)];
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
    f: finish,
    g: () => setModal({ kind: "games" }),
    n: () => setModal({ kind: "start" }),
    "?": () => setModal({ kind: "help" }),
    Escape: () => ask(null),
  });
  const isDropping = useDrop((file) => setModal({ kind: "start", file }));

  return (
    <div class={classes("app", { dropping: isDropping, "with-tools": advice?.kind === "tools" })}>
      <Header table={shown} onOpen={(kind) => setModal({ kind })} />
      <main>
        <Notices
          notices={game.notices}
          isUnstored={game.mustWarn}
          onLink={() => setModal({ kind: "share" })}
          onDismiss={game.dismiss}
        />
        <Playfield table={shown} drawing={drawing} peeks={game.peeks} onPlay={play}>
          {finish && !advice && (
            <button class="primary finish" aria-keyshortcuts="F" onClick={finish}>
              Finish the game
            </button>
          )}
          {table.standing !== "playing" &&
            !finale.frame &&
            (!advice || (table.standing === "won" && !drawing.table)) && (
              <Ending
                table={table}
                onNew={() => setModal({ kind: "start" })}
                onReview={() => ask({ kind: "review" })}
              />
            )}
        </Playfield>
      </main>
      <Toolbar table={table} onUndo={undo} onRedo={redo} onAsk={toggle} />
      <aside aria-label="Advice and moves">
        <Advice
          asked={advice}
          table={table}
          isCovered={modal !== null}
          onDraw={setDrawing}
          onAsk={ask}
          onPlay={play}
          onGo={go}
          onTakeOver={() => change(shown)}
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
        <StartDialog table={table} file={modal.file} onClose={close} onStart={game.begin} />
      )}
      {modal?.kind === "games" && (
        <GamesDialog
          current={game.id}
          onResume={(id) => {
            game.resume(id);
            close();
          }}
          onClose={close}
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
