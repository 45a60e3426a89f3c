import { Emblem } from "../cards/Emblem";
import type { Table } from "../engine/protocol";
import { Icon, IconButton } from "../parts/Icon";

interface HeaderProps {
  table: Table;
  onOpen: (kind: "start" | "share" | "help" | "games") => void;
}

export function Header({ table, onOpen }: HeaderProps) {
  const moves = `${table.played} ${table.played === 1 ? "move" : "moves"}`;
  return (
    <header>
      <Emblem />
      <div class="title">
        <h1>{table.title}</h1>
        <p>{[table.subtitle, moves].filter(Boolean).join(" · ")}</p>
      </div>
      <IconButton
        icon="help"
        label="How to play"
        bare
        shortcut="?"
        onClick={() => onOpen("help")}
      />
      <IconButton icon="list" label="My games" bare shortcut="G" onClick={() => onOpen("games")} />
      <IconButton icon="share" label="Share" bare onClick={() => onOpen("share")} />
      <button
        aria-label="New game"
        aria-keyshortcuts="N"
        title="New game (N)"
        onClick={() => onOpen("start")}
      >
        <Icon name="plus" />
        <span>
          New<span class="wide"> game</span>
        </span>
      </button>
    </header>
  );
}

interface ToolbarProps {
  table: Table;
  onUndo: () => void;
  onRedo: () => void;
  onAsk: (kind: "hint" | "verdict" | "tools") => void;
}

export function Toolbar({ table, onUndo, onRedo, onAsk }: ToolbarProps) {
  const { played, history, standing } = table;
  return (
    <nav aria-label="Play">
      <IconButton icon="undo" label="Undo" shortcut="U" off={played === 0} onClick={onUndo} />
      <IconButton
        icon="redo"
        label="Redo"
        shortcut="R"
        off={played === history.length}
        onClick={onRedo}
      />
      <IconButton
        icon="hint"
        label="Hint"
        shortcut="H"
        off={standing === "won"}
        onClick={() => onAsk("hint")}
      />
      <IconButton icon="flag" label="Can I win?" shortcut="W" onClick={() => onAsk("verdict")} />
      <IconButton icon="more" label="More" class="more" onClick={() => onAsk("tools")} />
    </nav>
  );
}
