import { expect } from "@playwright/test";
import { ADDRESS, DEAL_5, fixture } from "../tests/player";
import { hurry } from "./hurry";
import { test } from "./visitor";

test("a first visit deals a game that can be won", async ({ visitor }) => {
  await visitor.visit();
  await visitor.expectText("header").toMatch(/Scorpion\s*Deal \d+/);
  await visitor.press("Can I win?");
  await visitor.expectText(".advice").toContain("Yes, it can be won");
  await visitor.press("How to play");
  await visitor.look("help");
  await visitor.press("Close");
  await visitor.press("New game");
});

for (const place of ["a host", "a disk"]) {
  test(`from ${place}, moves are made, undone, kept and hinted`, async ({ visitor }) => {
    if (place === "a disk") visitor.address = ADDRESS;
    await visitor.open();
    await visitor.move("9H");
    await visitor.expectColumn(6, "");
    await visitor.drag("JC", "QC");
    await visitor.expectColumn(3, "?? ?? ?? 8D");
    await visitor.press("Undo");
    await visitor.expectColumn(3, "?? ?? ?? 8D JC QD 6H");
    await visitor.reload();
    await visitor.expectMoves(1);
    await visitor.press("Redo");
    await visitor.expectColumn(3, "?? ?? ?? 8D");
    await visitor.press("Hint");
    await visitor.expectText(".advice").toContain("Play it");
    await visitor.look("hint");
    await visitor.press("Play it");
    await visitor.expectMoves(3);
  });
}

test("a winning line is watched, and taken over", async ({ visitor }) => {
  await visitor.open(fixture("sample-1.txt"));
  await visitor.press("Can I win?");
  await visitor.press("Watch it win");
  await visitor.press("Step forward");
  await visitor.expectText(".advice").toContain("2 of 10");
  await visitor.look("watch");
  await visitor.session.type("..");
  await visitor.press("Take over");
  await visitor.reload();
  await visitor.expectMoves(3);
  await visitor.press("Can I win?");
  await visitor.press("Watch it win");
  await visitor.click(".advice button", "^Play$");
  await visitor.expectText(".advice").toContain("That wins the game");
});

test("a shared link opens the game elsewhere", async ({ visitor, session }) => {
  await visitor.open(DEAL_5, "9H JC");
  await visitor.press("Share");
  await visitor.look("share");
  const link = await session.run(() => document.querySelector("textarea")?.value ?? "");
  expect(link).toContain(`${visitor.address}#game=`);
  await visitor.open("game: three-blind-mice\ndeal: 7");
  await visitor.look("ten-columns");
  await visitor.visit(link);
  await visitor.expectText("header").toContain("Deal 5 · 2 moves");
  await visitor.expectColumn(3, "?? ?? ?? 8D");
});

test("a position is copied, and pasted as a new game", async ({ visitor, session }) => {
  await visitor.open(fixture("sample-2.txt"));
  await visitor.press("Share");
  await visitor.press("Copy: Position");
  await visitor.expectText("dialog").toContain("Copied");
  await visitor.open();
  await visitor.press("New game");
  await visitor.press("Paste or open");
  await visitor.click("textarea");
  await session.control("v");
  await visitor.look("paste");
  await visitor.press("Start");
  await visitor.expectColumn(4, "QD JD 4H 3H KC QC");
});

test("real cards are typed, and named as they turn up", async ({ visitor, session }) => {
  const faceUp = fixture("playing/table.txt").match(/\b[2-9ATJQK][CDHS]\b/g) ?? [];
  await visitor.open();
  await visitor.press("New game");
  await visitor.press("Real cards");
  await session.type(faceUp.join(" ").toLowerCase());
  await visitor.look("entry");
  await visitor.press("Start");
  await visitor.expectColumn(7, "2S 2C KD 7H 8C TC 9S");
  await visitor.press("Deal the stock");
  await visitor.expectText("dialog").toContain("Which card landed");
  await visitor.look("naming");
  await session.type("ad 7c 10s");
  await visitor.expectColumn(2, "?? ?? ?? 6S JH KS 6D 7C");
  await visitor.expectColumn(3, "?? ?? ?? 8D JC QD 6H TS");
});

test("My games leads back to a game after two others", async ({ visitor }) => {
  await visitor.open();
  await visitor.move("9H");
  await visitor.expectMoves(1);
  await visitor.open("game: wasp\ndeal: 5", "9H JC");
  await visitor.open("game: scorpion\ndeal: 1");
  await visitor.press("My games");
  await visitor.expectText(".games").toMatch(/Wasp.*Scorpion/s);
  await visitor.look("games");
  await visitor.press("Scorpion");
  await visitor.expectText("header").toContain("Deal 5 · 1 move");
  await visitor.expectColumn(6, "");
});

test("quick steps through a long game lose no move", async ({ visitor }) => {
  const played = await hurry(visitor);
  await visitor.reload();
  await visitor.expectMoves(played);
});
