// A control that goes away with the focus would leave a keyboard at the top of the page.

/** What takes the focus for a control in it. */
const REGION = "dialog, :not(button)[tabindex='-1']";
const REMEMBERED = 12;

const isGone = (element: Element) =>
  element.getClientRects().length === 0 || element.matches(":disabled, [inert]");

/** Hands such focus to the region around the control, or back to where it was, or to the table. */
export function keepFocus(root: HTMLElement) {
  /** What has had the focus, the latest first. */
  let trail: HTMLElement[] = [];
  let region: HTMLElement | null = null;
  root.addEventListener("focusin", ({ target }) => {
    if (!(target instanceof HTMLElement)) return;
    trail = [target, ...trail.filter((other) => other !== target)].slice(0, REMEMBERED);
    region = target.closest(REGION);
  });

  const rescue = () => {
    const [latest, ...earlier] = trail;
    if (!latest || !isGone(latest)) return;
    for (const heir of [region, ...earlier, root.querySelector<HTMLElement>(".cloth")]) {
      heir?.focus({ preventScroll: true });
      if (heir === document.activeElement && heir && !isGone(heir)) return;
    }
  };
  const attributeFilter = ["class", "disabled", "inert"];
  new MutationObserver(rescue).observe(root, { subtree: true, childList: true, attributeFilter });
}
