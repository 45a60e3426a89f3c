// A double click or a double tap is one press. Its second half would land on whatever the first
// has put there: the card underneath, or another button.

const MILLISECONDS = 500;
/** How far apart a finger's two taps may land. A mouse's clicks are counted by the browser. */
const PIXELS = 20;

/** Drops such echoes all over the page. A button with `data-repeats` counts every press. */
export function dropEchoes() {
  let last: { button: Element; x: number; y: number; time: number } | null = null;
  let isMouse = true;
  const buttonOf = ({ target }: Event) => (target as Element).closest("button");

  const isEcho = (event: MouseEvent) => {
    const isByKeyboard = event.detail === 0;
    if (!last || isByKeyboard || event.timeStamp - last.time > MILLISECONDS) return false;
    if (buttonOf(event) === last.button && last.button.hasAttribute("data-repeats")) return false;
    const distance = Math.hypot(event.clientX - last.x, event.clientY - last.y);
    return isMouse ? event.detail > 1 : distance <= PIXELS;
  };
  const guard = (event: MouseEvent) => {
    if (isEcho(event)) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.type === "click") {
      const button = event.detail > 0 ? buttonOf(event) : null;
      last = button && { button, x: event.clientX, y: event.clientY, time: event.timeStamp };
    }
  };
  // Safari calls every click a mouse's, but tells the truth about the press.
  addEventListener("pointerdown", (event) => (isMouse = event.pointerType === "mouse"), true);
  // Left alone, an echo's press would move the focus.
  addEventListener("mousedown", guard, true);
  addEventListener("click", guard, true);
}
