import { IconButton } from "../parts/Icon";

const UNSTORED = "This browser will not store the game: its storage is full or denied.";

interface Props {
  notices: string[];
  isUnstored: boolean;
  onLink: () => void;
  onDismiss: () => void;
}

/** A reader's notes, and what would not open or be stored. */
export function Notices({ notices, isUnstored, onLink, onDismiss }: Props) {
  if (notices.length === 0 && !isUnstored) return null;
  return (
    <div class="notices" role="alert">
      <div>
        {notices.map((notice) => (
          <p>{notice}</p>
        ))}
        {isUnstored && <p>{UNSTORED}</p>}
      </div>
      {isUnstored && <button onClick={onLink}>Get the link</button>}
      <IconButton icon="close" label="Dismiss" bare onClick={onDismiss} />
    </div>
  );
}
