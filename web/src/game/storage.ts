// What the browser keeps. `docs/page.md` tells what must stay readable.

/**
 * `game` is the one on the table, and `previous` the one that it replaced. `unread` is a stored
 * game that would not open, and `draft` is what has been typed or tapped towards a new one.
 */
type Key = "game" | "previous" | "unread" | "draft";

/** A tab's own copy comes first, so that a reload does not bring up another tab's game. */
export function load(key: Key): string | null {
  try {
    return sessionStorage.getItem(`scorpion.${key}`) ?? localStorage.getItem(`scorpion.${key}`);
  } catch {
    return null;
  }
}

/** Gives false where the browser forbids storage, or has no room. */
export function store(key: Key, text: string): boolean {
  try {
    sessionStorage.setItem(`scorpion.${key}`, text);
    localStorage.setItem(`scorpion.${key}`, text);
    return true;
  } catch {
    return false;
  }
}
