import type { Player } from "./player";

/** The cards whose names are covered or too small, when each in turn is scrolled into view. */
export function unreadable({ page }: Player) {
  return page.locator("button.card:not([inert])").evaluateAll((cards) =>
    cards
      .filter((card) => {
        card.scrollIntoView({ block: "center" });
        const { x, y, width } = card.getBoundingClientRect();
        const name = card.querySelector("text");
        const pixels = (attribute: string) => (Number(name?.getAttribute(attribute)) * width) / 100;
        const shows = (across: number) =>
          document.elementFromPoint(x + across, y + pixels("y")) === card;
        return pixels("font-size") < 15 || !shows(4) || !shows(width - 4);
      })
      .map((card) => card.getAttribute("data-card")),
  );
}
