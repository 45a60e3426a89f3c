import { IconButton } from "../parts/Icon";

/** A reader's notes, and what would not open. They stay until they are dismissed, or play goes on. */
export function Notices({ notices, onDismiss }: { notices: string[]; onDismiss: () => void }) {
  if (notices.length === 0) return null;
  return (
    <div class="notices" role="alert">
      <div>
        {notices.map((notice) => (
          <p>{notice}</p>
        ))}
      </div>
      <IconButton icon="close" label="Dismiss" bare onClick={onDismiss} />
    </div>
  );
}
