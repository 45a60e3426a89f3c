import { expect, fixture, test } from "./player";
import { unreadable } from "./unreadable";

test("a tap moves a card, and undo and redo take it back and forth", async ({ player }) => {
  await player.open();
  await expect(player.button("Undo")).toBeDisabled();
  await player.move("5H");
  await player.expectColumn(1, "?? ?? 3C");
  await player.press("Undo");
  await player.expectColumn(1, "?? ?? ?? 5H 8H 9D TH");
  await player.press("Redo");
  await player.press("Deal the stock");
  await player.expectColumn(1, "?? ?? 3C AD");
  expect(await unreadable(player)).toEqual([]);
  await expect(player.button("Redo")).toBeDisabled();
});

test("a card with a choice shows its destinations", async ({ page, player }) => {
  await player.open(fixture("slow/one-column.txt"));
  await player.move("3C");
  await expect(page.locator(".target")).toHaveCount(6);
  await player.press(/to empty column 4$/);
  await player.expectColumn(4, "3C");
});

test("a card that cannot move says why, and lights the one it needs", async ({ page, player }) => {
  await player.open();
  await player.move("8H");
  await expect(page.locator(".needed")).toHaveAttribute("data-card", "9H");
  await expect(page.locator(".slip")).toContainText("8♥ needs 9♥");
  await player.expectMoves(0);
});

test("a drag shows the destination, and moves only there", async ({ page, player }) => {
  await player.open();
  let drop = await player.drag("JC", player.card("9S"));
  await drop();
  await expect(page.locator(".slip")).toHaveText("J♣ cannot be put on 9♠.");
  await player.expectMoves(0);

  drop = await player.drag("JC", player.card("QC"));
  await expect(page.locator(".dragged")).toHaveCount(3);
  await expect(page.locator(".landing")).toHaveAttribute("data-landing", "column-4");
  await drop();
  await player.expectColumn(3, "?? ?? ?? 8D");
  await player.expectMoves(1);
});

test("a game with no move left says so", async ({ page, player }) => {
  await player.open(
    "game: open\ndeal: 7",
    "5S 4S 3D 2C 6D 2H 5D TS 9D KC KD 9C JC QS 8S 5H 2D 3S 6S AH 7H 4H KH 7C 6H KS 8H",
  );
  await expect(page.getByText("No moves are left")).toBeVisible();
  await player.press("Which move lost it?");
  await expect(player.advice).toContainText("lost before the first move");
});

test("52 cards in one column, and ten columns, stay readable", async ({ page, player }) => {
  const deck = Array.from("CDHS").flatMap((suit) =>
    Array.from("A23456789TJQK", (rank) => rank + suit),
  );
  for (const [game, columns] of [
    ["open", 7],
    ["three-blind-mice", 10],
  ] as const) {
    await player.open(`game: ${game}\n${deck.join(" ")}${"\n-".repeat(columns - 1)}`);
    await player.expectColumn(1, deck.join(" "));
    expect(await unreadable(player)).toEqual([]);
  }
  await player.open("game: three-blind-mice\ndeal: 7");
  await expect(player.header).toContainText("Deal 7");
  expect(await unreadable(player)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
});

test("the keyboard alone starts, plays, asks and watches", async ({ page, player }) => {
  const keys = async (list: string) => {
    for (const key of list.split(" ")) await page.keyboard.press(key);
  };
  await player.open("game: scorpion\ndeal: 1");
  await keys(`n ${"Tab ".repeat(10)}5 Enter`);
  await expect(player.header).toContainText("Deal 5");

  await keys("ArrowDown");
  await expect(player.card("5H")).toBeFocused();
  await expect(page.locator(".landing")).toHaveAttribute("data-landing", "column-2");
  await keys("ArrowLeft ArrowLeft Home Enter");
  await player.expectColumn(6, "");
  await expect(player.card("9H")).toBeFocused();
  await keys("d u Control+z r");
  await player.expectMoves(1);

  await keys("h");
  await expect(page.locator(".arrow")).toBeAttached();
  await keys("h Escape");
  await player.expectMoves(2);
  await keys("u w");
  await player.button(/^Watch it win/).press("Enter");
  await keys(". . . ,");
  await expect(player.advice).toBeFocused();
  await keys("Tab Tab Tab Tab Tab Tab Enter");
  await expect(player.advice).toBeHidden();
  await player.expectMoves(3);
});

test("the keyboard chooses among destinations @desktop", async ({ page, player }) => {
  await player.open(fixture("slow/one-column.txt"));
  await player.card("3C").press("Enter");
  await page.keyboard.press("Escape");
  await expect(player.card("3C")).toBeFocused();
  for (const key of ["Enter", "ArrowRight", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await player.expectColumn(4, "3C");
  await expect(player.card("3C")).toBeFocused();
});
