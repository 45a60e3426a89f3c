import type { Locator } from "@playwright/test";
import { DEAL_5, expect, fixture, type Player, test } from "./player";

/** Presses one spot so many times in a row, whatever comes to lie there. The finger may slide. */
async function drum({ page, onPhone }: Player, target: Locator, times: number, slide = 0) {
  const box = await target.boundingBox();
  if (!box) throw new Error("the target is not on the screen");
  const [x, y] = [box.x + 16, box.y + 8];
  const screen = await page.context().newCDPSession(page);
  const touch = (type: "touchStart" | "touchMove" | "touchEnd", ...across: number[]) =>
    screen.send("Input.dispatchTouchEvent", { type, touchPoints: across.map((x) => ({ x, y })) });
  for (let clickCount = 1; clickCount <= times; clickCount++) {
    if (onPhone) {
      await touch("touchStart", x);
      if (slide) await touch("touchMove", x + slide);
      await touch("touchEnd");
    } else {
      await page.mouse.move(x, y);
      await page.mouse.down({ clickCount });
      await page.mouse.move(x + slide, y);
      await page.mouse.up({ clickCount });
    }
  }
}

// With the clock stopped, presses are quick however slow the machine is.
test.beforeEach(({ page }) => page.clock.install({ time: 0 }));
async function openStopped(player: Player, start = DEAL_5, moves = "") {
  await player.open(start, moves);
  await player.page.clock.pauseAt(3_600_000);
}

test("a double tap on a card makes one move, and a later tap another", async ({ page, player }) => {
  const deck = Array.from("CDHS").flatMap((suit) =>
    Array.from("A23456789TJQK", (rank) => rank + suit),
  );
  // With the suits apart, the game would finish itself.
  const rest = deck
    .sort()
    .filter((card) => !["5H", "6H", "2C", "3C"].includes(card))
    .join(" ");
  // Once 5H has gone, 2C is under the finger.
  await openStopped(player, `game: open\n2C 5H\n6H\n3C\n${rest}\n-\n-\n-`);
  await drum(player, player.card("5H"), 2);
  await player.expectColumn(2, "6H 5H");
  await player.expectMoves(1);
  await page.clock.runFor(600);
  await drum(player, player.card("2C"), 1);
  await player.expectMoves(2);
});

test("a double tap on a button acts once, but each Undo and Redo counts", async ({ player }) => {
  await openStopped(player, DEAL_5, fixture("playing/lost.txt"));
  await drum(player, player.button("Undo"), 3);
  await player.expectMoves(1);
  await drum(player, player.button("Redo"), 3);
  await player.expectMoves(4);
  await drum(player, player.button("Can I win?"), 2);
  await drum(player, player.button(/^Why not/), 2);
  await expect(player.button("Hide the reason")).toBeVisible();
});

test("a press that wobbles is one tap", async ({ player }) => {
  await openStopped(player);
  await drum(player, player.card("5H"), 1, 9);
  await player.expectMoves(1);
  await drum(player, player.card("JC"), 1, 15.5);
  await player.expectMoves(2);
});

test("a finger scrolls a long column, and moves no card @phone", async ({ page, player }) => {
  const deck = Array.from("CDHS", (suit) => Array.from("A23456789TJQK", (rank) => rank + suit));
  await player.open(`game: yukon\n${deck.flat().join(" ")}${"\n-".repeat(6)}`);
  const letGo = await player.drag("5D", player.card("5C"));
  await letGo();
  await expect.poll(() => page.locator(".room").evaluate((it) => it.scrollTop)).toBeGreaterThan(0);
  await player.expectMoves(0);
});

test("the focus outlives its control @desktop", async ({ page, player }) => {
  await player.open(DEAL_5, "9H");
  await player.button("Deal the stock").press("Enter");
  await expect(page.locator(".cloth")).toBeFocused();
  await player.button("Hint").press("Enter");
  await player.button("Play it").press("Enter");
  await expect(player.advice).toBeFocused();
  await player.button("Close").press("Enter");
  await expect(player.button("Hint")).toBeFocused();
});
