import { useLayoutEffect, useRef } from "preact/hooks";
import type { Fault, Mark } from "../engine/protocol";

/** So much of a long line is shown on either side of a mark. */
const CONTEXT = 60;

function Excerpt({ source, mark }: { source: string; mark: Mark }) {
  const lines = source.slice(0, mark.start).split("\n");
  const after = source.slice(mark.end).split("\n", 1)[0] ?? "";
  return (
    <pre>
      <span class="line">line {lines.length}</span>
      {lines.at(-1)?.slice(-CONTEXT)}
      <mark>{source.slice(mark.start, mark.end).slice(0, 4 * CONTEXT) || " "}</mark>
      {after.slice(0, CONTEXT)}
      {mark.text && <em> ← {mark.text}</em>}
    </pre>
  );
}

/** What is wrong, where, and the way out. */
export function FaultView({ fault }: { fault: Fault }) {
  const { message, help, excerpt } = fault;
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    box.current?.scrollIntoView({ block: "nearest" });
  }, [fault]);
  return (
    <div class="fault" role="alert" ref={box}>
      <p>
        <strong>{message}</strong>
      </p>
      {excerpt?.marks.map((mark) => (
        <Excerpt source={excerpt.source} mark={mark} />
      ))}
      {help && <p>{help}</p>}
    </div>
  );
}
