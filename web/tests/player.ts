// A player at the page, with a mouse on a desktop and a finger on a phone.

import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { PAGE, ROOT } from "../tools/bundle";

export { expect };
export const ADDRESS = pathToFileURL(PAGE).href;
export const DEAL_5 = "game: scorpion\ndeal: 5";

export const fixturePath = (name: string) => resolve(ROOT, "fixtures", name);
export const fixture = (name: string) => readFileSync(fixturePath(name), "utf8");
export const fixtureLines = <T>(name: string) =>
  fixture(name)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line) as T);

export function linkTo(game: object): string {
  return `${ADDRESS}#game=${Buffer.from(JSON.stringify(game)).toString("base64url")}`;
}

/** Within the strip that shows of a covered card. */
const STRIP = { x: 16, y: 8 };

export class Player {
  constructor(
    readonly page: Page,
    readonly onPhone: boolean,
  ) {}

  get header() {
    return this.page.getByRole("banner");
  }
  get advice() {
    return this.page.locator(".advice");
  }
  get dialog() {
    return this.page.getByRole("dialog");
  }

  async open(start = DEAL_5, moves = "") {
    await this.page.goto(linkTo({ version: 1, start, moves }));
    // The page takes the link out of its address once it has stored the game.
    await this.page.waitForURL(ADDRESS);
    await expect(this.page.locator(".card").first()).toBeAttached();
  }

  card(name: string) {
    return this.page.locator(`[data-card="${name}"]`);
  }

  button(name: string | RegExp) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async touch(target: Locator, position?: typeof STRIP) {
    if (!this.onPhone) return target.click({ position });
    // A test taps faster than a person. A click on nothing keeps two taps from being a double one.
    await this.page.evaluate(() => document.body.click());
    return target.tap({ position });
  }

  press(name: string | RegExp) {
    return this.touch(this.button(name));
  }

  move(card: string) {
    return this.touch(this.card(card), STRIP);
  }

  pick(card: string) {
    return this.touch(this.page.locator(`[data-pick="${card}"]`));
  }

  /** One of the tools that a phone keeps under More. */
  async tool(name: string) {
    if (!(await this.button(name).isVisible())) await this.press("More");
    await this.press(name);
  }

  async newGame(way: "Deal" | "Paste or open" | "Real cards") {
    await this.press("New game");
    await this.touch(this.page.getByRole("radio", { name: way, exact: true }));
  }

  /** Drags a card over another element, and gives the way to let it go. */
  async drag(card: string, onto: Locator): Promise<() => Promise<unknown>> {
    const [from, to] = [await this.card(card).boundingBox(), await onto.boundingBox()];
    if (!from || !to) throw new Error("a card is not on the screen");
    const at = (part: number) => ({
      x: from.x + (to.x - from.x) * part + STRIP.x,
      y: from.y + (to.y - from.y) * part + STRIP.y,
    });
    if (!this.onPhone) {
      const { mouse } = this.page;
      await mouse.move(at(0).x, at(0).y);
      await mouse.down();
      await mouse.move(at(1).x, at(1).y, { steps: 3 });
      return () => mouse.up();
    }
    const screen = await this.page.context().newCDPSession(this.page);
    for (const part of [0, 0.5, 1]) {
      const type = part === 0 ? "touchStart" : "touchMove";
      await screen.send("Input.dispatchTouchEvent", { type, touchPoints: [at(part)] });
    }
    return () => screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  /** Expects a column, from 1, to show these cards from its base on, with `??` for a back. */
  async expectColumn(number: number, cards: string) {
    const shown = () =>
      this.page.locator(`[data-pile="column-${number - 1}"]`).evaluateAll((elements) =>
        elements
          .sort((one, other) => one.getBoundingClientRect().y - other.getBoundingClientRect().y)
          .map((element) => element.getAttribute("data-card") ?? "??")
          .join(" "),
      );
    await expect.poll(shown).toBe(cards);
  }

  async expectMoves(count: number) {
    await expect(this.header.locator("p")).toHaveText(new RegExp(`(^| )${count} moves?$`));
  }
}

/** Every test also fails on an error in the page, a breach of its policy, or a request. */
export const test = base.extend<{ player: Player }>({
  player: async ({ page, hasTouch }, use) => {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("request", (request) => {
      const isOwn = request.isNavigationRequest() || /^(blob|data):/.test(request.url());
      if (!isOwn) faults.push(request.url());
    });
    await use(new Player(page, hasTouch));
    expect(faults).toEqual([]);
  },
});
