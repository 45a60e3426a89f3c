// Any game of the family, and house rules, in each way of starting.

import { expect, fixturePath, type Player, test } from "./player";

const tiles = ({ page }: Player) => page.getByRole("radiogroup", { name: "Game" }).locator("b");
const setting = ({ page }: Player, name: string) => page.getByRole("combobox", { name });
const position = ({ page }: Player) => page.getByRole("textbox", { name: "Position, for" });

async function enter(player: Player, game: string, cards: string) {
  await player.newGame("Real cards");
  await setting(player, "Game").selectOption(game);
  await player.page.keyboard.type(cards.toLowerCase());
}

test.beforeEach(({ player }) => player.open());

test("four games lead, and the rest are found by any name", async ({ page, player }) => {
  await player.newGame("Deal");
  await expect(tiles(player)).toHaveText(["Scorpion", "Wasp", "Yukon", "Russian Solitaire"]);
  await player.press("All 35");
  await expect(tiles(player)).toHaveCount(35);
  const name = page.getByLabel("Find a game");
  await name.fill("Klondike");
  await expect(player.dialog).toContainText("No game here has that name");
  await name.fill("kyi");
  await expect(tiles(player)).toHaveText(["Kiev"]);
  await name.press("Enter");
  await expect(page.getByRole("radio", { name: /^Kiev/ })).toBeChecked();
  await expect(page.getByLabel("The rules")).toContainText("The stock has 24 cards");
  await player.press(/^Any/);
  await expect(player.header).toContainText(/Kiev\s*Deal \d+/);
  await player.press("How to play");
  await expect(player.dialog).toContainText("The stock has 24 cards");
});

test("a house rule survives a reload and a link", async ({ page, player }) => {
  await player.newGame("Deal");
  await player.touch(page.getByText("House rules"));
  await expect(setting(player, "Cards may come back").getByText("Yes")).toBeDisabled();
  await expect(player.dialog).toContainText("Only where cards go home one by one");
  await setting(player, "A card goes on").selectOption("The other colour");
  await expect(page.getByLabel("The rules")).toContainText("of the other colour");
  await page.getByLabel("by its number").fill("1");
  await player.press("Deal");
  await player.move("7S");
  const expectHouse = async () => {
    await expect(player.header).toContainText(/Scorpion\s*Deal 1 · House rules · 1 move/);
    await player.expectColumn(1, "?? ?? ?? AS 4H TH 8D 7S JH 3D");
  };
  await expectHouse();
  await page.reload();
  await expectHouse();

  await player.press("Share");
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await player.press("Close");
  await player.open();
  await page.goto(link);
  await expectHouse();
  await player.newGame("Deal");
  await expect(setting(player, "A card goes on").locator(":checked")).toHaveText(/other colour/);
  await player.press("Back to Scorpion");
  await expect(page.getByLabel("The rules")).toContainText("of the same suit");
});

test("real cards fill cells and foundations @phone", async ({ page, player }) => {
  const spades = "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS";
  await enter(player, "panopticon", `${spades} ${spades.replaceAll("S", "D")} KC QC JC TC`);
  await expect(player.button("Cells, place 2: 10 of clubs")).toBeVisible();
  await player.press("Home, place 1: add a card");
  await player.pick("2H");
  await expect(page.locator('[data-pick="AH"]')).toBeDisabled();
  await player.press("Start");
  await player.expectColumn(1, "?? KS QS JS TS 9S");
  await player.press("Share");
  await expect(position(player)).toHaveValue(/cells: JC TC.*\nhome: 2H/);
});

test("it asks for each card of a row, and of a refill @desktop", async ({ page, player }) => {
  const name = async (cards: string, question: (number: number) => string) => {
    for (const [at, card] of cards.split(" ").entries()) {
      await expect(player.dialog).toContainText(question(at + 1));
      await player.pick(card);
    }
  };
  await enter(player, "rushdike", "QH TS 5C 4C 3C AH AS");
  await player.touch(page.getByText("If the game is under way"));
  await setting(player, "Cards left in the stock").selectOption("17");
  await player.press("Start");
  await expect(player.dialog.getByRole("alert")).toContainText("This makes 45 cards");
  await setting(player, "Cards left in the stock").selectOption("24");
  await player.press("Start");
  await player.press(/^Deal the stock/);
  await name("4H AC 4D 7S 3S TD 4S", (number) => `Which card landed on column ${number}?`);
  await player.expectColumn(2, "?? TS AC");

  await enter(
    player,
    "chelicera",
    "JD 5H KH AS 2D KD 3H AH 9H KC 2S QD JC 9S KS 4C 5D 5S 9D 5C 4H 7S 4S " +
      "7H AD 3C TS AC 3S TH 7C QC JS QH 4D TD 8H",
  );
  await player.press("Start");
  await player.move("JD");
  await name("2C JH 7D", (number) => `fell into the empty column, ${number} of 3?`);
  await page.reload();
  await player.expectColumn(1, "2C JH 7D");
});

test("a save and a pasted board open as their own games @desktop", async ({ page, player }) => {
  await player.newGame("Paste or open");
  const save = fixturePath("relatives/saves/yukon-20digit-home.pso");
  await page.locator("input[type=file]").setInputFiles(save);
  await expect(player.header).toContainText(/Yukon\s*Deal 12345678901234567890 · 34 moves/);
  await player.expectColumn(1, "KH QS JD TS 9H");

  await player.press("Share");
  const board = await position(player).inputValue();
  await player.press("Close");
  await player.newGame("Paste or open");
  await page.getByLabel("A position").fill(board);
  await expect(player.dialog.getByRole("status")).toHaveText("Opens as Yukon · 0 moves");
  await setting(player, "Game").selectOption("yukon");
  await player.touch(page.getByText("House rules"));
  await setting(player, "Cells").selectOption({ label: "1" });
  await player.press("Start");
  await expect(player.header).toContainText(/Yukon\s*House rules/);
  await player.expectColumn(1, "KH QS JD TS 9H");
});
