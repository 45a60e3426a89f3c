// A visitor to the page, with a mouse and a keyboard, in a browser that WebDriver drives.

import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { test as base, expect } from "@playwright/test";
import { DEAL_5, linkTo } from "../tests/player";
import { PAGE } from "../tools/bundle";
import { listen, type Setup, withBrowser } from "./browsers";
import type { Point, Session } from "./webdriver";

/** In the page: a point that shows of an element with such a name. */
function aim(selector: string, name: string): Point | null {
  const scope = document.querySelector("dialog[open]") ?? document;
  const element = Array.from(scope.querySelectorAll<HTMLElement>(selector)).find(
    (one) =>
      one.checkVisibility() &&
      new RegExp(name).test(one.getAttribute("aria-label") ?? one.innerText.trim()),
  );
  if (!element) return null;
  element.scrollIntoView({ block: "nearest", behavior: "instant" });
  const box = element.getBoundingClientRect();
  // Only a strip shows of a covered card.
  const [x, y] = [box.x + box.width / 2, box.y + Math.min(10, box.height / 2)];
  return element.contains(document.elementFromPoint(x, y)) ? { x, y } : null;
}

const card = (name: string) => `[data-card="${name}"]`;

export class Visitor {
  constructor(
    readonly session: Session,
    public address: string,
  ) {}

  async visit(address = this.address) {
    await this.expectNoFaults();
    // Or an address that differs only after its # would not load the page anew.
    await this.session.post("url", { url: "about:blank" });
    await this.session.post("url", { url: address });
    await this.arrive();
  }

  open(start = DEAL_5, moves = "") {
    return this.visit(this.address + new URL(linkTo({ version: 1, start, moves })).hash);
  }

  async reload() {
    await this.expectNoFaults();
    await this.session.post("refresh");
    await this.arrive();
  }

  /** Waits for the cards, and from then on notes each uncaught error where it can be read. */
  private async arrive() {
    await this.session.run(() => {
      const { dataset } = document.documentElement;
      addEventListener("error", (event) => (dataset.fault = event.message));
      addEventListener("unhandledrejection", (event) => (dataset.fault = String(event.reason)));
      addEventListener("securitypolicyviolation", (event) => (dataset.fault = event.blockedURI));
    });
    await this.expectText("header").toMatch(/\d+ moves?/);
  }

  async expectNoFaults() {
    expect(await this.session.run(() => document.documentElement.dataset.fault ?? "")).toBe("");
  }

  private settle() {
    const isMoving = () =>
      document
        .getAnimations()
        .some((one) => one.playState === "running" && one.effect?.getTiming().iterations === 1);
    return expect.poll(() => this.session.run(isMoving)).toBe(false);
  }

  private async find(selector: string, name = "") {
    let point = null as Point | null;
    const look = async () => {
      await this.settle();
      return (point = await this.session.run(aim, selector, name));
    };
    await expect.poll(look, { message: `${selector} ${name} is in reach` }).not.toBeNull();
    return point ?? { x: 0, y: 0 };
  }

  async click(selector: string, name = "") {
    await this.session.stroke(await this.find(selector, name));
  }

  /** A button, a tab or a field whose name starts with these words. */
  press(words: string) {
    return this.click("button, label", `^${words.replace("?", "\\?")}`);
  }

  move(name: string) {
    return this.click(card(name));
  }

  async drag(name: string, onto: string) {
    const [to, from] = [await this.find(card(onto)), await this.find(card(name))];
    await this.session.stroke(from, { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 }, to);
  }

  expectText(selector: string) {
    const read = (css: string) => document.querySelector<HTMLElement>(css)?.innerText ?? "";
    return expect.poll(() => this.session.run(read, selector));
  }

  expectMoves(count: number) {
    return this.expectText("header p").toMatch(new RegExp(`(^| )${count} moves?$`));
  }

  /** Expects a column, from 1, to show these cards from its base on, with `??` for a back. */
  expectColumn(number: number, cards: string) {
    const read = (pile: string) =>
      Array.from(document.querySelectorAll(`[data-pile="${pile}"]`))
        .sort((one, other) => one.getBoundingClientRect().y - other.getBoundingClientRect().y)
        .map((element) => element.getAttribute("data-card") ?? "??")
        .join(" ");
    return expect.poll(() => this.session.run(read, `column-${number - 1}`)).toBe(cards);
  }

  /** Expects nothing to be wider than the window, and leaves a picture among the test's output. */
  async look(name: string) {
    await this.settle();
    writeFileSync(base.info().outputPath(`${name}.png`), await this.session.screenshot());
    const tooWide = () =>
      Array.from(document.querySelectorAll("html, header, dialog"))
        .filter((element) => element.scrollWidth > element.clientWidth + 1)
        .map((element) => element.tagName);
    expect(await this.session.run(tooWide)).toEqual([]);
  }
}

/** Tests share a browser. Each has a server of its own, and so a new origin with empty storage. */
export const test = base.extend<{ visitor: Visitor }, Setup & { session: Session }>({
  engine: ["firefox", { option: true, scope: "worker" }],
  size: [
    { width: 1280, height: 880 },
    { option: true, scope: "worker" },
  ],
  hasStorage: [true, { option: true, scope: "worker" }],
  session: [
    ({ engine, size, hasStorage }, use) => withBrowser({ engine, size, hasStorage }, use),
    { scope: "worker" },
  ],
  visitor: async ({ session }, use) => {
    const host = createServer((_, response) => {
      response.setHeader("content-type", "text/html").end(readFileSync(PAGE));
    });
    const visitor = new Visitor(session, `http://127.0.0.1:${await listen(host)}/`);
    await use(visitor);
    host.close().closeAllConnections();
    await visitor.look("end");
    await visitor.expectNoFaults();
    await session.post("url", { url: "about:blank" });
  },
});
