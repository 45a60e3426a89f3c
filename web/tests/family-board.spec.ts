// The table in games with foundations, cells, long stocks and several targets for a card.

import { expect, fixtureLines, type Player, test } from "./player";
import { unreadable } from "./unreadable";

const WINS = fixtureLines<{ start: string; moves: string }>("page/wins.jsonl");
const DECK = Array.from("CDHS").flatMap((suit) =>
  Array.from("A23456789TJQK", (rank) => rank + suit),
);

/** A column that keeps a game which builds by suit from finishing itself. */
const KNOT = "5C 2C 4C";

/** A game with these columns, six or more, and in one more all the cards that are neither in them nor aside. */
function laid(heading: string, columns: string[], aside: string[] = []) {
  const rest = DECK.filter((card) => ![...columns, ...aside].join(" ").includes(card));
  const empty = Array.from({ length: 6 - columns.length }, () => "-");
  return [heading, ...columns, ...empty, rest.join(" ")].join("\n");
}

const choices = ({ page }: Player) => page.getByRole("group", { name: "Where to" });

async function expectChoices(player: Player, places: string[]) {
  const buttons = choices(player).locator("button");
  const lit = () => buttons.evaluateAll((all) => all.map((one) => one.dataset.target));
  await expect.poll(lit).toEqual(places);
}

const expectIn = (player: Player, card: string, pile: string) =>
  expect(player.card(card)).toHaveAttribute("data-pile", pile);

/** Taps a move's card, and its place too if the page asks. */
async function tap(player: Player, move: string) {
  const [card = "", place] = move.split("@");
  await player.move(card);
  if ((await choices(player).count()) === 0) return;
  const target = !place
    ? '[aria-label*=" onto "]'
    : Number(place)
      ? `[data-target="column-${Number(place) - 1}"]`
      : `[data-target^="${place}"]`;
  await player.touch(choices(player).locator(target));
}

for (const { start, moves } of WINS) {
  test(`${start.replace("\n", ", ")} is won by tapping @phone`, async ({ page, player }) => {
    await player.open(start);
    const [won, line] = [page.getByText("You won!"), moves.split(" ")];
    while (line[0] && (await won.count()) === 0) await tap(player, line.shift() ?? "");
    await expect(won).toBeVisible();
    expect(line, "the moves that the page was left to finish").not.toEqual([]);
  });
}

test("a card that none needs goes home, and another asks", async ({ page, player }) => {
  await player.open(laid("game: yukon", ["AH", "2S", "2H", "3C", "3S", "9D AD 4D"]));
  await player.move("AD");
  await expectIn(player, "AD", "column-1");
  await player.press("Undo");
  await player.move("AH");
  await expectIn(player, "AH", "home-H");
  await player.move("2H");
  await expectChoices(player, ["column-3", "column-4", "home-H"]);
  await player.press(/to the foundation$/);
  await expectIn(player, "2H", "home-H");

  await player.move("2H");
  await expect(page.locator(".slip")).toHaveText("2♥ is home, and stays there.");
  await player.move("9D");
  await expect(page.locator(".slip")).toContainText("9♦ needs 10♣ or 10♠");
  await expect(page.locator(".needed")).toHaveCount(2);
});

test("a tap prefers home to a cell @phone", async ({ player }) => {
  await player.open(laid("game: yukon-cells", ["2H AH"]));
  for (const card of ["AH", "2H"]) await player.move(card);
  await expectIn(player, "2H", "home-H");
});

test("cards are dragged to any cell or home, and come back", async ({ page, player }) => {
  await player.open(laid("game: panopticon", ["9C AH", "2H", KNOT, "-", "-", "-", "5D"]));
  const drag = async (card: string, pile: string) =>
    (await player.drag(card, page.locator(`[data-base="${pile}"]`)))();
  await drag("5D", "cell-2");
  await expectIn(player, "5D", "cell-0");
  await drag("9C", "cell-3");
  await expect(page.locator(".slip")).toHaveText("9♣ is not exposed.");
  await drag("AH", "home-S");
  await expectIn(player, "AH", "home-H");
  await player.move("AH");
  await expectChoices(player, ["column-1", "cell-1"]);
  await player.press(/onto 2♥/);
  await player.expectColumn(2, "2H AH");
});

test("the keyboard reaches cells and homes @desktop", async ({ page, player }) => {
  await player.open(laid("game: russian-cell", ["AH", "2H", KNOT]));
  await player.card("AH").press("Shift+Enter");
  await expectChoices(player, ["column-1", "home-H", "cell-0"]);
  for (const key of ["ArrowLeft", "Enter", "ArrowRight", "ArrowLeft"]) {
    await page.keyboard.press(key);
  }
  await expectIn(player, "AH", "cell-0");
  await expect(player.card("AH")).toBeFocused();
  await page.keyboard.press("Enter");
  await expectIn(player, "AH", "home-H");
});

test("a stock tells what is left, and one that refills is no button @phone", async ({
  page,
  player,
}) => {
  await player.open("game: sevastopol\ndeal: 1");
  await expect(page.locator(".tally")).toHaveText("28");
  await player.press("Deal the stock");
  await expect(page.locator(".tally")).toHaveText("21");
  await player.tool("Peek");
  await expect(page.locator('[data-pile="coming"].peeked')).toHaveCount(21);

  await player.open("game: chelicera\ndeal: 1");
  await expect(page.getByRole("img", { name: /15 cards left/ })).toBeVisible();
  await expect(page.locator("button.stock")).toHaveCount(0);
});

test("a finish is shown, and is not made again after Undo @phone", async ({ page, player }) => {
  const columns = Array.from("CDHS", (suit) => `K${suit} Q${suit}`);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.clock.install({ time: 0 });
  await player.open(`game: yukon\nhome: JC JD JH JS\n${columns.join("\n")}\n-\n-\n-`);
  await page.clock.pauseAt(3_600_000);
  await player.move("QH");
  await player.expectMoves(1);
  await page.clock.runFor(300);
  await player.expectMoves(2);
  await expect(page.getByText("You won!")).toBeHidden();
  await page.clock.resume();
  await expect(page.getByText("You won!")).toBeVisible();

  await page.emulateMedia({ reducedMotion: "reduce" });
  await player.press("Undo");
  await player.expectMoves(1);
  await player.press("Finish the game");
  await player.expectMoves(8);
});

test("22 cards in a column, and twelve piles, fit a phone @phone", async ({ page, player }) => {
  const columns = [0, 22, 28, 34, 40].map((from, at, all) =>
    DECK.slice(from, all[at + 1] ?? 46).join(" "),
  );
  await player.open(laid("game: yukon", columns));
  await expect(page.locator(".cloth")).not.toHaveClass(/scrolls/);
  expect(await unreadable(player)).toEqual([]);

  const held = DECK.slice(0, 8);
  const heading = `game: house\nrules: { like = "yukon", cells = 8 }\ncells: ${held.join(" ")}`;
  await player.open(laid(heading, [], held));
  await expectIn(player, "8C", "cell-7");
  expect(await unreadable(player)).toEqual([]);
});
