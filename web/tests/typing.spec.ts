import { expect, fixture, type Player, test } from "./player";

const TABLE = fixture("playing/table.txt");
const FACE_UP = TABLE.match(/\b[2-9ATJQK][CDHS]\b/g) ?? [];

const entered = (player: Player) => player.page.locator(".cell:is(.red, .black)");

async function expectEntered(player: Player, cards: string) {
  const names = () =>
    entered(player).evaluateAll((cells) =>
      cells.map((cell) => cell.ariaLabel?.replace(/.*: (\w+) of (.).*/, "$1-$2")).join(" "),
    );
  await expect.poll(names).toBe(cards);
}

test("cards are read however they are typed, wherever the focus is", async ({ page, player }) => {
  await player.open();
  await player.newGame("Real cards");
  await page.keyboard.type("11h 1h,12s, 13D;10h tc\nh5 s10 d1 c12c1s2 9 d 3c4c");
  const typed = "jack-h ace-h queen-s king-d 10-h 10-c 5-h 10-s ace-d queen-c ace-c 2-s 9-d 3-c";
  await expectEntered(player, `${typed} 4-c`);
  await player.press("Erase");
  await page.keyboard.type(" 6d 14h 7");
  await page.keyboard.press("Backspace");
  await expect(player.dialog.getByRole("status")).toContainText("“14H” is no card");
  await player.dialog.getByRole("combobox").focus();
  await page.keyboard.type("ts 8s ");
  await expect(player.dialog.getByRole("status")).toContainText("not free");
  await expectEntered(player, `${typed} 6-d 8-s`);
});

test("Space and Enter still press what the keyboard goes to @desktop", async ({ page, player }) => {
  await player.open(TABLE);
  await player.press("Deal the stock");
  await page.keyboard.press("Enter");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Space");
  await expect(player.dialog).toContainText("column 3?");
});

test("the stock is typed, and keys left over do nothing", async ({ page, player }) => {
  await player.open(TABLE);
  await player.press("Deal the stock");
  await page.keyboard.type("ad 3c");
  await page.keyboard.press("Backspace");
  await page.keyboard.type(" 7c 10s 4h\n");
  await player.expectColumn(1, "?? ?? ?? 5H 8H 9D TH AD");
  await player.expectColumn(2, "?? ?? ?? 6S JH KS 6D 7C");
  await player.expectColumn(3, "?? ?? ?? 8D JC QD 6H TS");
  await expect(page.getByRole("button", { name: "Hint" })).toBeVisible();
  await expect(page.locator(".advice:visible, .slip")).toHaveCount(0);
  await page.keyboard.press("u");
  await player.expectMoves(0);
});

test("a missed card is inserted, and an extra one removed", async ({ page, player }) => {
  await player.open();
  await player.newGame("Real cards");
  await page.keyboard.type(FACE_UP.toSpliced(9, 0, "AH").toSpliced(1, 1).join(" "));
  await player.press(/: ace of hearts$/);
  await player.press("Remove");
  await player.press(/^Column 1, place 5/);
  await player.press("Insert");
  await page.keyboard.type("8h");
  await player.press("Start");
  await player.expectColumn(1, "?? ?? ?? 5H 8H 9D TH");
  await player.expectColumn(3, "?? ?? ?? 8D JC QD 6H");
  await player.expectColumn(7, "2S 2C KD 7H 8C TC 9S");
});

test("in a game under way, Insert and Remove keep to one column", async ({ page, player }) => {
  await player.open();
  await player.newGame("Real cards");
  await page.keyboard.type("2h 3h 4h 5h 6h");
  await player.press(/^Column 1, place 1/);
  await player.press("Remove");
  await player.press(/: 3 of hearts$/);
  await player.press("Insert");
  await page.keyboard.type("ks");
  await expect(player.button("Column 1, place 7: 5 of hearts")).toBeVisible();
  await expect(player.button("Column 2, place 4: 6 of hearts")).toBeVisible();
});

test("a card of the start is corrected, and no move goes unasked", async ({ page, player }) => {
  const correct = async (cards: string) => {
    await player.tool("Correct a card");
    await page.keyboard.type(cards);
  };
  await player.open(TABLE, "9H JC 5H=3C");
  await correct("2s as");
  await correct("2c kd");
  await page.reload();
  await player.expectColumn(7, "AS KD 2C 7H 8C TC 9S");
  await player.expectColumn(1, "?? ?? 3C");
  await player.expectMoves(3);

  await correct("jc ad");
  await expect(player.dialog.getByRole("alert")).toContainText(/Move 2, .* and the 1 after it/);
  await player.press("Leave it");
  await player.expectMoves(3);
  await correct("jc ad");
  await player.press("Correct and drop");
  await page.reload();
  await player.expectMoves(1);
  await player.expectColumn(3, "?? ?? ?? 8D AD QD 6H");
});

test("a correction asks before it drops a move that was undone", async ({ page, player }) => {
  await player.open(TABLE, "9H");
  await player.press("Undo");
  await player.tool("Correct a card");
  await page.keyboard.type("9h ad");
  await expect(player.dialog.getByRole("alert")).toContainText("which you have undone");
});
