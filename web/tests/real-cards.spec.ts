import { expect, fixture, test } from "./player";

const TABLE = fixture("playing/table.txt");
const FACE_UP = TABLE.match(/\b[2-9ATJQK][CDHS]\b/g) ?? [];

test("real cards are tapped in, and those in use are greyed out", async ({ page, player }) => {
  await player.open("game: scorpion\ndeal: 1");
  await player.newGame("Real cards");
  for (const card of [...FACE_UP.slice(0, 5), "AH"]) await player.pick(card);
  await expect(page.locator('[data-pick="AH"]')).toBeDisabled();
  await player.press("Erase");
  await expect(page.locator('[data-pick="AH"]')).toBeEnabled();
  await player.press("Clear all");
  await player.press("Put back");
  await player.press("Start");
  await expect(player.dialog.getByRole("alert")).toContainText(
    /20 cards, and a deck has 52.*Enter every/,
  );

  await page.reload();
  await player.newGame("Real cards");
  await player.pick(FACE_UP[5] ?? "");
  await page.keyboard.type(FACE_UP.slice(6).join(" ").toLowerCase().replace("th", "10h"));
  await player.press("Start");
  await player.expectColumn(1, "?? ?? ?? 5H 8H 9D TH");
  await player.expectColumn(7, "2S 2C KD 7H 8C TC 9S");
});

test("a game that is under way is entered, with a suit home @desktop", async ({ page, player }) => {
  await player.open("game: wasp\ndeal: 1");
  await player.newGame("Real cards");
  await player.touch(page.getByText("If the game is under way"));
  for (const box of ["stock is dealt", "clubs", "diamonds", "hearts"]) {
    await player.touch(page.getByRole("checkbox", { name: box }));
  }
  await expect(page.locator('[data-pick="5D"]')).toBeDisabled();
  for (const column of [1, 2, 3, 4]) {
    await player.press(`Column ${column}, place 1: face down`);
    for (const key of ["Delete", "ArrowDown", "Delete", "ArrowDown", "Delete"]) {
      await page.keyboard.press(key);
    }
  }
  await player.press("Column 7, place 8: add a card");
  await page.keyboard.type("ks qs js 10s 9s 8s 7s 6s 5s 4s 3s 2s as");
  await player.press("Start");
  await player.press(/^Take home/);
  await expect(page.getByText("You won!")).toBeVisible();
});

test("it asks which cards turn up, and a wrong name can be put right", async ({ page, player }) => {
  await player.open(TABLE, "9H JC");
  await player.move("5H");
  await player.press("Close");
  await player.expectMoves(2);
  await player.move("5H");
  await expect(player.dialog).toContainText("Which card turned up?");
  await expect(page.locator('[data-pick="9H"]')).toBeDisabled();
  await player.pick("4S");
  await player.expectColumn(1, "?? ?? 4S");

  await player.tool("Correct a card");
  await player.pick("4S");
  await player.pick("3C");
  await player.press("Deal the stock");
  for (const [at, card] of ["AD", "7C", "TS"].entries()) {
    await expect(player.dialog).toContainText(`Which card landed on column ${at + 1}?`);
    await player.pick(card);
  }
  await player.expectColumn(1, "?? ?? 3C AD");
  await page.reload();
  await player.expectColumn(3, "?? ?? ?? 8D TS");

  await player.tool("Compare");
  await expect(player.advice).toContainText("11 cards are unknown");
});
