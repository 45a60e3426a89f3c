/** Rust's words, with each card in them set in its colour. They stay text throughout. */
export function Words({ text }: { text: string }) {
  const pieces = text.split(/((?:10|[2-9AJQK])[♣♦♥♠])/);
  return (
    <>
      {pieces.map((piece, at) =>
        at % 2 === 0 ? piece : <b class={/[♦♥]/.test(piece) ? "name red" : "name"}>{piece}</b>,
      )}
    </>
  );
}
