// What the browser keeps. `docs/page.md` tells what must stay readable.

export type Area = "localStorage" | "sessionStorage";
type Key = "table" | "draft" | "game" | "previous" | `games.${string}`;

const PREFIX = "scorpion.";

/** Even naming an area throws where the browser forbids storage. */
function within<T>(area: Area, act: (storage: Storage) => T): T | null {
  try {
    return act(window[area]);
  } catch {
    return null;
  }
}

export const read = (area: Area, key: Key) => within(area, (it) => it.getItem(PREFIX + key));
export const remove = (area: Area, key: Key) => within(area, (it) => it.removeItem(PREFIX + key));

/** Gives false where the browser forbids storage, or has no room. */
export function write(area: Area, key: Key, text: string): boolean {
  return within(area, (it) => it.setItem(PREFIX + key, text)) !== null;
}

/** What follows this start in the keys of local storage. */
export function keysAfter(start: string): string[] {
  const keys = within("localStorage", Object.keys) ?? [];
  const whole = PREFIX + start;
  return keys.filter((key) => key.startsWith(whole)).map((key) => key.slice(whole.length));
}

/** A tab's own copy comes first, so that a reload does not bring up another tab's. */
export const load = (key: Key) => read("sessionStorage", key) ?? read("localStorage", key);

export function store(key: Key, text: string) {
  write("sessionStorage", key, text);
  write("localStorage", key, text);
}

/** The fields of a stored object; none if it is damaged. */
export function fieldsOf(text: string | null): Record<string, unknown> {
  try {
    return { ...(JSON.parse(text ?? "") as object) };
  } catch {
    return {};
  }
}
