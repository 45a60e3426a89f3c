import type { Page } from "@playwright/test";
import { ADDRESS, DEAL_5, expect, fixture, linkTo, Player, test } from "./player";
import { scorpion } from "./program";

const rows = (page: Page) => page.locator(".games .plain");

async function expectGames(player: Player, games: (string | RegExp)[]) {
  await player.press("My games");
  await expect(rows(player.page)).toHaveCount(games.length);
  await expect(rows(player.page)).toContainText(games);
}

async function secondTab(player: Player) {
  const tab = new Player(await player.page.context().newPage(), player.onPhone);
  await tab.page.goto(ADDRESS);
  await expect(tab.page.locator(".card").first()).toBeAttached();
  return tab;
}

/** Makes local storage, or all of it, refuse what is written while `window.isFull` is not false. */
const refuseWrites = (isOnlyLocal: boolean) => {
  const write = Object.getOwnPropertyDescriptor(Storage.prototype, "setItem")
    ?.value as Storage["setItem"];
  Storage.prototype.setItem = function (key, text) {
    const isFull = Reflect.get(window, "isFull") !== false;
    if (isFull && (!isOnlyLocal || this === localStorage)) throw new Error("no room");
    write.call(this, key, text);
  };
};

test("each game with a move or real cards is listed, to resume or delete", async ({
  page,
  player,
}) => {
  await player.open();
  await player.move("9H");
  await player.open("game: wasp\ndeal: 1");
  await player.open(fixture("playing/table.txt"));
  await player.open("game: wasp\ndeal: 2", "QH");
  await player.open("game: wasp\ndeal: 2", "QH");
  await expectGames(player, [
    /Wasp · Deal 2 1 move · .*20.*on the table/,
    "Scorpion 0 moves",
    "Deal 5 1 move",
  ]);

  for (const name of ["Delete Scorpion", "Put back Scorpion", "Delete Wasp · Deal 2"]) {
    await player.press(name);
  }
  await player.touch(rows(page).last());
  await player.move("JC");
  await page.reload();
  await expectGames(player, ["Deal 5 2 moves", "Scorpion 0 moves"]);
});

test("the two games of an earlier release move into the list @desktop", async ({
  page,
  player,
}) => {
  await player.open();
  await page.evaluate(() => {
    const game = (deal: number, moves: string) =>
      JSON.stringify({ version: 1, start: `game: wasp\ndeal: ${deal}`, moves });
    sessionStorage.setItem("scorpion.game", game(5, "9H JC"));
    localStorage.setItem("scorpion.game", game(5, "9H"));
    localStorage.setItem("scorpion.previous", game(2, "QH"));
  });
  for (let visit = 0; visit < 2; visit++) {
    await page.reload();
    await player.expectMoves(2);
    await expectGames(player, ["Deal 5 2 moves", "Deal 5 1 move", "Deal 2 1 move"]);
  }
});

test("an earlier release's damaged games are each listed @desktop", async ({ page, player }) => {
  await player.open();
  await page.evaluate(() => {
    localStorage.setItem("scorpion.game", '{"version":1,"sta');
    localStorage.setItem("scorpion.previous", '{"version":1,"mov');
  });
  await page.reload();
  await expectGames(player, ["A damaged game", "A damaged game"]);
});

test("a link closes a dialog about the game before it @desktop", async ({ page, player }) => {
  await player.open(fixture("playing/table.txt"));
  await player.press("Deal the stock");
  await expect(player.dialog).toBeVisible();
  await page.goto(linkTo({ version: 1, start: DEAL_5 }));
  await expect(player.dialog).toBeHidden();
});

test("with storage full, a reload keeps the moves to redo @desktop", async ({ page, player }) => {
  await page.addInitScript(refuseWrites, true);
  await page.goto(linkTo({ version: 1, start: DEAL_5, moves: "9H deal" }));
  await player.press("Undo");
  await player.expectMoves(1);
  await page.reload();
  await player.expectMoves(1);
  await expectGames(player, ["1 move, 1 undone"]);
});

test("no tab overwrites moves that it has not seen @desktop", async ({ page, player }) => {
  await player.open(DEAL_5, "9H");
  const other = await secondTab(player);
  await other.move("JC");
  await other.expectMoves(2);
  await page.reload();
  await player.expectMoves(2);

  await other.move("5H");
  await other.expectMoves(3);
  await player.press("Undo");
  await expect(page.getByRole("alert")).toContainText("another tab");
  await expectGames(player, ["1 move, 1 undone", "3 moves"]);
});

for (const control of ["More", "Undo", "Hint", "Can I win?", "Compare", "Review", "Restart"]) {
  const only = control === "More" ? "@phone" : "@desktop";
  test(`${control} while watching leaves the game its moves ${only}`, async ({ page, player }) => {
    await player.open("game: wasp\ndeal: 5", "9H JC deal");
    await player.press("Undo");
    await player.press("Can I win?");
    await player.press(/^Watch it win/);
    await page.getByRole("slider").fill("9");
    await player.press(control);
    const played = { Undo: 1, Restart: 0 }[control] ?? 2;
    await player.expectMoves(played);
    await expectGames(player, [new RegExp(`${played} moves?, ${3 - played} undone`)]);
  });
}

test("Share pauses a line, and gives the player's own game @desktop", async ({ page, player }) => {
  await player.open("game: wasp\ndeal: 5", "9H");
  await player.press("Share");
  const link = await page.getByRole("textbox", { name: /^Link/ }).inputValue();
  await page.keyboard.press("Escape");
  await player.press("Can I win?");
  await player.press(/^Watch it win/);
  await player.press("Step forward");
  await player.press("Play");
  await player.press("Share");
  await expect(page.getByRole("textbox", { name: /^Link/ })).toHaveValue(link);
  await expect(page.locator(".transport .primary")).toHaveAttribute("aria-label", "Play");
});

test("with storage denied it says so, and the address keeps the game", async ({ page, player }) => {
  await page.addInitScript(refuseWrites, false);
  await page.goto(linkTo({ version: 1, start: DEAL_5 }));
  await player.move("9H");
  await expect(page.getByRole("alert")).toContainText("will not store the game");
  await page.reload();
  await player.expectMoves(1);
  await player.press("Get the link");
  await expect(page.getByRole("textbox", { name: /^Link/ })).toHaveValue(page.url());
});

test("a game that found no room is stored once there is some @desktop", async ({
  page,
  player,
}) => {
  await player.open("game: wasp\ndeal: 2", "QH");
  await page.evaluate(refuseWrites, true);
  await page.goto(linkTo({ version: 1, start: DEAL_5, moves: "9H" }));
  await player.expectMoves(1);
  await page.goto(linkTo({ version: 1, start: "game: wasp\ndeal: 1" }));
  await expectGames(player, [/Deal 5.*not stored/, "Deal 2"]);
  await page.evaluate(() => Reflect.set(window, "isFull", false));
  await player.press("Delete Wasp · Deal 2");
  await page.reload();
  await expectGames(player, [/Deal 5 1 move(?!.*not stored)/]);
});

test("a move stands though the address cannot be changed @desktop", async ({ page, player }) => {
  await page.addInitScript(refuseWrites, false);
  await page.goto(linkTo({ version: 1, start: DEAL_5 }));
  await player.expectMoves(0);
  await page.evaluate(() => {
    history.replaceState = () => {
      Reflect.deleteProperty(history, "replaceState");
      throw new Error("too often");
    };
  });
  const before = page.url();
  await player.move("9H");
  await player.expectMoves(1);
  await expect(page).not.toHaveURL(before);
  await page.reload();
  await player.expectMoves(1);
});

test("random play in two tabs loses no move @desktop", async ({ player }) => {
  let state = 1;
  const random = (count: number) => (state = (state * 48271) % 2147483647) % count;
  // Every move of a deal is from one line, so a game has them all if it reaches as far.
  const lines = new Map<number, string[]>();
  const furthest = new Map<number, number>();
  const open = async (tab: Player, deal: number) => {
    const { moves } = scorpion(["solve", "--game=wasp", `--deal=${deal}`]) as { moves: string[] };
    lines.set(deal, moves);
    await tab.open(`game: wasp\ndeal: ${deal}`);
    await expect(tab.header).toContainText(`Deal ${deal} · 0 moves`);
  };
  const standing = async (tab: Player) => {
    const [, deal, played] = /Deal (\d+) · (\d+) move/.exec(await tab.header.innerText()) ?? [];
    return { deal: Number(deal), played: Number(played) };
  };

  await open(player, 1);
  const tabs = [player, await secondTab(player)] as const;
  for (let turn = 0; turn < 60; turn++) {
    const tab = tabs[random(2) as 0 | 1];
    const { deal, played } = await standing(tab);
    const [action, next] = [random(12), lines.get(deal)?.[played] ?? ""];
    if (action === 0) await open(tab, 1 + random(3));
    else if (action === 1) await tab.page.reload();
    else if (action === 2 && furthest.size > 0) {
      await tab.page.keyboard.press("g");
      await rows(tab.page).first().waitFor();
      await rows(tab.page)
        .nth(random(await rows(tab.page).count()))
        .press("Enter");
      await expect(tab.dialog).toBeHidden();
    } else if (action === 3 && played > 0) {
      await tab.page.keyboard.press("u");
      await tab.expectMoves(played - 1);
    } else if (!next.includes("@")) {
      if (next === "deal") await tab.page.keyboard.press("d");
      else await tab.card(next).press("Enter");
      const target = tab.page
        .getByRole("group", { name: "Where to" })
        .getByRole("button", { name: /onto/ });
      if (await target.count()) await target.press("Enter");
      await tab.expectMoves(played + 1);
      furthest.set(deal, Math.max(played + 1, furthest.get(deal) ?? 0));
    }
    await expect(tab.page.locator(".card").first()).toBeAttached();
  }

  const last = await secondTab(player);
  await last.press("My games");
  await rows(last.page).first().waitFor();
  const found = new Map<number, number>();
  for (let at = 0; at < (await rows(last.page).count()); at++) {
    await rows(last.page).nth(at).press("Enter");
    await expect(last.dialog).toBeHidden();
    const { deal } = await standing(last);
    found.set(deal, Math.max(await last.page.locator(".history li").count(), found.get(deal) ?? 0));
    await last.page.keyboard.press("g");
    await rows(last.page).first().waitFor();
  }
  expect(furthest.size).toBeGreaterThan(0);
  expect(found).toEqual(furthest);
});
