import type { Locator } from "@playwright/test";
import { DEAL_5, expect, fixture, test } from "./player";

const LOST = fixture("playing/lost.txt");
const SHORT = { width: 360, height: 560 };
const run = (suit: string, ranks = "KQJT98765432A") =>
  Array.from(ranks, (rank) => rank + suit).join(" ");

const expectInView = (target: Locator) => expect(target).toBeInViewport({ ratio: 0.99 });

test("a review gives its reason on request, on the table as it was", async ({ page, player }) => {
  await player.open(DEAL_5, LOST);
  await player.tool("Review");
  await expect(player.advice).toContainText("Move 2 lost the game");
  await expect(page.locator(".marked, .peeked")).toHaveCount(0);
  await player.press("Why? shows hidden cards");
  await expect(player.advice).toContainText("A♦ needs 2♦, which lies under A♠.");
  await expect(player.advice).toContainText("as it was after move 2");
  await expect(page.locator(".marked").first()).toBeVisible();
  await player.move("5H");
  await expect(page.locator(".slip")).toContainText("Hide the reason to play on");
  await player.press("Hide the reason");
  await expect(page.locator(".marked, .peeked")).toHaveCount(0);
  await player.expectMoves(4);
});

test("a game lost from the start has a reason too", async ({ player }) => {
  await player.open("game: open\ndeal: 7", "5S");
  await player.tool("Review");
  await player.press("Why?");
  await expect(player.advice.locator(".reason")).toContainText("at the start");
});

test("a game in which kings can only shuttle ends", async ({ page, player }) => {
  const tangle = (suit: string) => run(suit, "KQJT98765423A");
  const columns = [`${tangle("S")} ${tangle("H")}`, tangle("C"), tangle("D"), "-", "-", "-", "-"];
  await player.open(`game: scorpion\n${columns.join("\n")}`);
  await expect(page.locator(".ending")).toBeHidden();
  await player.move("KH");
  await player.press(/to empty column 4$/);
  await expect(page.getByText("No useful moves are left")).toBeVisible();
});

test("a hint that knows of no win leads back", async ({ player }) => {
  await player.open("game: open\ndeal: 7", "5S 4S");
  await player.press("Hint");
  await player.press("Undo the last move");
  await player.expectMoves(1);
  await player.press("Review the game");
  await expect(player.advice).toContainText("lost before the first move");
});

test("a comparison limits each strategy, and runs again", async ({ page, player }) => {
  if (player.onPhone) await page.setViewportSize(SHORT);
  await page.clock.install({ time: 0 });
  await player.open();
  await page.clock.pauseAt(3_600_000);
  await page.evaluate(() => (Worker.prototype.postMessage = () => undefined));
  await player.tool("Compare");
  await expectInView(player.button("Cancel"));
  await expectInView(page.locator("tbody tr").last());
  await page.clock.runFor(5000);
  const first = page.locator("tbody tr").first();
  await expect(first).toContainText("no answer in 5 s");
  await player.tool("Compare");
  await expect(first).toContainText("…");
});

test("a short phone shows where a card goes @phone", async ({ page, player }) => {
  await page.setViewportSize(SHORT);
  const long = [run("S"), run("C"), run("D"), run("H", "KQJT98765432")].join(" ");
  await player.open(`game: open\n${long}\nAH${"\n-".repeat(5)}`);
  await player.move("AH");
  await expectInView(player.card("AH"));

  await player.open(
    `game: open\n${run("S")}\n${run("C")}\nAH\n${run("D")} ${run("H", "KQJT98765432")}\n-\n-\n-`,
  );
  await player.press("Hint");
  await expect(page.locator(".arrow")).toHaveAttribute("data-arrow", "AH");
  await expectInView(player.card("2H"));
});

test("the move list opens at the current move", async ({ page, player }) => {
  if (player.onPhone) await page.setViewportSize(SHORT);
  await player.open(
    "game: open\ndeal: 7",
    "5S 4S 3D 2C 6D 2H 5D TS 9D KC KD 9C JC QS 8S 5H 2D 3S 6S AH 7H 4H KH 7C 6H KS",
  );
  if (player.onPhone) await player.press("More");
  await expectInView(page.locator("[aria-current='step']"));
});

test("the rules under More keep off the toolbar @phone", async ({ page, player }) => {
  await page.setViewportSize({ width: 320, height: 560 });
  await player.open("game: yukon\ndeal: 1");
  await player.press("More");
  expect(await page.locator("aside").evaluate((it) => it.scrollHeight - it.clientHeight)).toBe(0);
});

test("the arrow covers no card's name", async ({ page, player }) => {
  await player.open();
  await player.press("Hint");
  await expect(page.locator(".arrow")).toBeAttached();
  const covered = await page.evaluate(() => {
    const arrow = document.querySelector<SVGElement>(".arrow");
    arrow?.style.setProperty("pointer-events", "all");
    const signs = [...document.querySelectorAll("button.card text + *")];
    return signs.filter((sign) => {
      const { x, y, width, height } = sign.getBoundingClientRect();
      return arrow?.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    }).length;
  });
  expect(covered).toBe(0);
});

test("a long name is whole, and help tells of every button @phone", async ({ page, player }) => {
  await page.setViewportSize({ width: 320, height: 560 });
  await player.open("game: three-blind-mice\ndeal: 7");
  const title = page.getByRole("heading", { level: 1 });
  expect(await title.evaluate((name) => name.scrollWidth - name.clientWidth)).toBe(0);
  await player.press("How to play");
  const terms = ["Can I win?", "Review", "Compare", "Peek", "My games", "Yellow", "Orange", "Grey"];
  await expect(player.dialog.locator("dt")).toContainText(terms);
});
