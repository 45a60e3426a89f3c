import { DEAL_5, expect, fixture, linkTo, type Player, test } from "./player";

const UNNAMED = fixture("playing/table.txt").replace("game: scorpion\n", "");
const LINK = linkTo({ version: 1, start: "game: wasp\ndeal: 5", moves: "9H deal" });

const position = (player: Player) => player.page.getByLabel("A position");
const moves = (player: Player) => player.page.getByLabel("Moves made");

function choose(player: Player, name: string, text: string) {
  const file = { name, mimeType: "text/plain", buffer: Buffer.from(text) };
  return player.page.locator("input[type=file]").setInputFiles(file);
}

test.beforeEach(async ({ player }) => {
  await player.open("game: scorpion\ndeal: 1");
  await player.newGame("Paste or open");
});

test("Start opens the faulty file that is shown, not the older text", async ({ player }) => {
  await position(player).fill(DEAL_5);
  await choose(player, "bad.txt", fixture("manual/misread.txt"));
  await expect(position(player)).toBeHidden();
  await player.press("Start");
  await expect(player.dialog.getByRole("alert")).toContainText("bad.txt: 7H appears twice");
  await player.press("Remove");
  await player.press("Start");
  await expect(player.header).toContainText("Deal 5");
});

test("old moves go with their position, and typed ones follow a file", async ({ player }) => {
  await position(player).fill(DEAL_5);
  await moves(player).fill("deal");
  await player.press("Start");
  await player.newGame("Paste or open");
  await position(player).press("End");
  await position(player).press("Enter");
  await expect(moves(player)).toHaveValue("deal");
  await position(player).fill("game: scorpion\ndeal: 6");
  await expect(player.dialog.getByRole("status")).toContainText("Deal 6 · 0 moves");
  await player.press(/^Put back/);
  await expect(player.dialog.getByRole("status")).toContainText("Deal 6 · 1 move");

  await choose(player, "five.txt", DEAL_5);
  await moves(player).fill("9H deal");
  await player.press("Start");
  await expect(player.header).toContainText("Deal 5");
  await player.expectMoves(2);
});

test("a chosen game holds, unless the text names one", async ({ page, player }) => {
  const choose = (name: string | RegExp) => player.touch(page.getByRole("radio", { name }));
  await choose("Deal");
  await choose(/^Wasp/);
  await player.touch(page.getByLabel("In place"));
  await choose("Paste or open");
  await position(player).fill(DEAL_5);
  await expect(player.dialog.getByRole("status")).toContainText("Opens as Scorpion · Deal 5");
  await position(player).fill(UNNAMED);
  await player.press("Start");
  await expect(player.header).toContainText(/Wasp\s*In place/);
});

test("a line that an error asks for is added at a touch", async ({ player }) => {
  const hidden = "AS 3S 4S 8S TS 5C QS AH 3C 7C 9C AD 2D 3D 5D".split(" ");
  await position(player).fill(UNNAMED.replaceAll("??", () => hidden.pop() ?? ""));
  await player.press("Start");
  await player.press("Add “face-down: as dealt”");
  await player.press("Start");
  await player.expectColumn(1, "?? ?? ?? 5H 8H 9D TH");
});

test("a pasted link opens amid other text, unless it is cut short", async ({ player }) => {
  await position(player).fill(LINK.slice(0, -3));
  await player.press("Start");
  await expect(player.dialog.getByRole("alert")).toContainText("cut short");
  await position(player).fill(`${LINK} ${linkTo({ version: 1, start: DEAL_5 })}`);
  await player.press("Start");
  await expect(player.dialog.getByRole("alert")).toContainText("several games");
  for (const text of [LINK, `${LINK}.`, `_${LINK}_`, `Deal 7 was easy.\nTry this (${LINK}), Jo`]) {
    await position(player).fill(text);
    await expect(player.dialog.getByRole("status")).toContainText("Wasp · Deal 5 · 2 moves");
  }
  await moves(player).fill("JC");
  await player.press("Start");
  await player.expectMoves(3);
});

test("a link is followed with the punctuation of its sentence", async ({ page, player }) => {
  await player.press("Close");
  await page.goto(`${LINK}).`);
  await expect(player.header).toContainText("Wasp");
  await player.expectMoves(2);
});

test("moves that went with a file stay out of the next position @desktop", async ({
  page,
  player,
}) => {
  await player.open();
  await player.newGame("Paste or open");
  await page.getByRole("textbox", { name: /^Moves/ }).fill("9H");
  const file = { name: "deal.txt", mimeType: "text/plain", buffer: Buffer.from("deal: 5") };
  await page.locator("input[type=file]").setInputFiles(file);
  await player.press("Start");
  await player.expectMoves(1);
  await player.newGame("Paste or open");
  await page.getByRole("textbox", { name: /^A position/ }).fill("game: wasp\ndeal: 5");
  await player.press("Start");
  await expect(player.header).toContainText("Wasp");
  await player.expectMoves(0);
});
