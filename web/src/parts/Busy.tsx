/** A search that is under way. */
export function Busy({ text, onCancel }: { text: string; onCancel: () => void }) {
  return (
    <div class="busy">
      <span class="spinner" aria-hidden="true" />
      <span>{text}</span>
      <button type="button" onClick={onCancel}>
        Cancel
      </button>
    </div>
  );
}
