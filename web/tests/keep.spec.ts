import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { PAGE } from "../tools/bundle";
import { ADDRESS, DEAL_5, expect, fixtureLines, linkTo, Player, test } from "./player";
import { scorpion } from "./program";

const storeGame = (text: string) => {
  sessionStorage.clear();
  localStorage.setItem("scorpion.game", text);
};

test("a reload keeps the moves, and those that were undone", async ({ page, player }) => {
  await player.open(DEAL_5, "9H");
  await player.move("JC");
  await player.move("5H");
  await player.press("Undo");
  await page.reload();
  await player.expectMoves(2);
  await player.press("Redo");
  await player.expectColumn(1, "?? ?? 3C");

  const later = new Player(await page.context().newPage(), player.onPhone);
  await later.page.goto(ADDRESS);
  await later.expectMoves(3);
});

test("a link and the copied text carry the game", async ({ page, player, browser }) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  const copied = async (what: string) => {
    await player.press(new RegExp(`^Copy: ${what}`));
    await expect(page.locator(".copyable", { hasText: what })).toContainText("Copied");
    return page.evaluate(() => navigator.clipboard.readText());
  };
  await player.open(`${DEAL_5}\nin-place: yes`, "9H JC");
  await player.press("Share");
  expect(await copied("Position")).toContain("stock: ?? ?? ??");
  await player.touch(page.getByLabel("Show the hidden cards"));
  expect(scorpion(["show"], await copied("Position"))).toEqual(
    scorpion(["show", "--deal=5", "--in-place", "--moves=-"], "9H JC"),
  );

  const friend = new Player(await browser.newPage(), false);
  await friend.page.goto(await copied("Link"));
  await expect(friend.header).toContainText("Deal 5 · In place · 2 moves");
  await friend.expectColumn(3, "?? ?? ?? 8D");
  await friend.page.close();
});

test("a damaged link gets a message, and the stored game stays", async ({ page, player }) => {
  await player.open(DEAL_5, "9H");
  const links = {
    "cut short or damaged": linkTo({ version: 1, start: DEAL_5 }).slice(0, -9),
    "version 2": linkTo({ version: 2 }),
    "<b>": linkTo({ version: 1, start: "KD <b> QD" }),
  };
  for (const [message, link] of Object.entries(links)) {
    await page.goto(link);
    await expect(page.getByRole("alert")).toContainText(message);
    await expect(page).toHaveURL(ADDRESS);
  }
  await page.goto("about:blank");
  await page.goto(links["version 2"]);
  await expect(page.getByRole("alert")).toContainText("The game in this link cannot be opened");
  await expect(page).toHaveURL(ADDRESS);
  await player.expectMoves(1);
});

test("damaged storage gets a message, and is not thrown away", async ({ page, player }) => {
  await player.open();
  await page.evaluate(storeGame, '{"version":1,"sta');
  await page.evaluate(() =>
    localStorage.setItem("scorpion.draft", '{"version":1,"entries":{"scorpion":7}}'),
  );
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("Your stored game cannot be opened");
  await player.press("Deal the stock");
  expect(await page.evaluate(() => Object.values<string>(localStorage).join())).toContain(
    JSON.stringify('{"version":1,"sta'),
  );
  await player.newGame("Real cards");
  await expect(player.button("Column 1, place 4: empty")).toBeVisible();
});

test("what each release has stored or linked to opens @desktop", async ({ page, player }) => {
  await player.open();
  const kept = fixtureLines<{ stored: string; link: string; played: number }>("page/kept.jsonl");
  for (const { stored, link, played } of kept) {
    await page.goto(`${ADDRESS}#${link}`);
    await player.expectMoves(played);
    await player.open();
    await player.expectMoves(0);
    await page.evaluate(storeGame, stored);
    await page.reload();
    await player.expectMoves(played);
  }
});

test("on a static host it asks for nothing else, and cannot @desktop", async ({ page }) => {
  const asked: (string | undefined)[] = [];
  const host = createServer((request, response) => {
    asked.push(request.url);
    response.setHeader("content-type", "text/html").end(readFileSync(PAGE));
  });
  await new Promise<void>((listening) => host.listen(0, "127.0.0.1", listening));
  try {
    const player = new Player(page, false);
    await page.goto(`http://127.0.0.1:${(host.address() as AddressInfo).port}/cards/`);
    await player.press("Can I win?");
    await expect(player.advice).toContainText("Yes, it can be won");
    await expect(page.evaluate(() => fetch("/more"))).rejects.toThrow();
    expect(asked).toEqual(["/cards/"]);
  } finally {
    host.close().closeAllConnections();
  }
});
