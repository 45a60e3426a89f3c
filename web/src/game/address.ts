// The part of the page's address after `#`: a link on arrival, and a game that cannot be stored.

/** Safari throws past 100 changes in half a minute, so after so many they come once a second. */
const [MOST_AT_ONCE, WINDOW, PAUSE] = [50, 30_000, 1000];

let changes: number[] = [];
let retry: ReturnType<typeof setTimeout> | undefined;

/** Sets the fragment, or with none takes it out. It never throws, and may act a little later. */
export function setFragment(fragment: string) {
  clearTimeout(retry);
  const hash = fragment && `#${fragment}`;
  if (location.hash === hash) return;
  const now = performance.now();
  changes = changes.filter((time) => now - time < WINDOW);
  const wait = changes.length < MOST_AT_ONCE ? 0 : (changes.at(-1) ?? 0) + PAUSE - now;
  try {
    if (wait <= 0) {
      history.replaceState(null, "", location.href.replace(/#.*|$/, hash));
      changes.push(now);
      return;
    }
  } catch {
    // It is tried again below.
  }
  retry = setTimeout(() => setFragment(fragment), wait > 0 ? wait : PAUSE);
}
