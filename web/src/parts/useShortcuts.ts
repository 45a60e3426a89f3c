import { useLayoutEffect } from "preact/hooks";

/** Actions by key, such as `h`, `Escape` or `Control+z`. They rest while a dialog is open. */
export function useShortcuts(actions: Record<string, (() => void) | undefined>) {
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent) => {
      if (event.defaultPrevented || event.altKey || document.querySelector("dialog")) return;
      if (event.target instanceof HTMLInputElement && event.key.startsWith("Arrow")) return;
      const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
      const control = event.ctrlKey || event.metaKey;
      const action = actions[control ? `Control+${event.shiftKey ? "Shift+" : ""}${key}` : key];
      if (!action) return;
      event.preventDefault();
      action();
    };
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  });
}
