import { useMemo, useRef, useState } from "preact/hooks";
import { call } from "../engine/binding";
import type { Table } from "../engine/protocol";
import { Dialog } from "../parts/Dialog";

function Copyable({ label, text, rows }: { label: string; text: string; rows: number }) {
  const field = useRef<HTMLTextAreaElement>(null);
  const [copied, setCopied] = useState<{ text: string; said: string } | null>(null);
  const copy = async () => {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(text);
      setCopied({ text, said: "Copied" });
    } catch {
      setCopied({ text, said: "Selected: copy it by hand" });
    }
  };
  return (
    <div class="copyable">
      <div class="row">
        <h3>{label}</h3>
        <span class="faint" role="status">
          {copied?.text === text && copied.said}
        </span>
        <button aria-label={`Copy: ${label}`} onClick={() => void copy()}>
          Copy
        </button>
      </div>
      <textarea ref={field} aria-label={label} readOnly rows={rows} wrap="off" value={text} />
    </div>
  );
}

/** The game as a link, and as text for the command line. */
export function ShareDialog({ table, onClose }: { table: Table; onClose: () => void }) {
  const texts = useMemo(() => call("export", { kept: table.kept }), [table]);
  const [peeks, setPeeks] = useState(false);
  const position = peeks ? texts.position : texts.seen;
  const lines = (text: string) => text.trimEnd().split("\n").length;
  return (
    <Dialog title="Share this game" onClose={onClose}>
      <Copyable
        label="Link, with the moves"
        rows={1}
        text={location.href.replace(/#.*|$/, `#${texts.fragment}`)}
      />
      {location.protocol === "file:" && (
        <p class="faint small">
          This page is a file on your disk, and the link names that file. On another computer, add
          the part from # on to the page's address there.
        </p>
      )}
      <Copyable label="Position, for the command line" rows={lines(position)} text={position} />
      {table.canPeek && (
        <label class="check">
          <input type="checkbox" checked={peeks} onChange={() => setPeeks(!peeks)} />
          <span>
            Show the hidden cards <small>A verdict needs them; a hint does not.</small>
          </span>
        </label>
      )}
      {table.played > 0 && (
        <details>
          <summary>The start and the moves{table.canPeek && " (may show hidden cards)"}</summary>
          <Copyable label="Start" rows={lines(texts.start)} text={texts.start} />
          <Copyable label="Moves" rows={1} text={texts.moves} />
        </details>
      )}
    </Dialog>
  );
}
