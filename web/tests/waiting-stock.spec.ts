// The rule "deal when stuck".

import { expect, type Player, test } from "./player";
import { scorpion } from "./program";

async function expectWaiting(player: Player, mover: string, spelt: string) {
  await player.press("The stock must wait");
  await expect(player.page.locator(".slip")).toHaveText(
    `The stock must wait until no card can move, and ${spelt} can.`,
  );
  await expect(player.page.locator(".needed")).toHaveAttribute("data-card", mover);
}

test("an early deal is explained, also after a reload and a link", async ({ page, player }) => {
  await player.open();
  await player.newGame("Deal");
  await player.touch(page.getByLabel("Deal when stuck"));
  await page.getByLabel("by its number").fill("5");
  await player.press("Deal");
  await expectWaiting(player, "9H", "9♥");
  await player.move("9H");

  await page.reload();
  await expect(player.header).toContainText("Deal 5 · Deal when stuck · 1 move");
  await page.keyboard.press("d");
  await expect(page.locator(".slip")).toContainText("The stock must wait");
  await player.press("How to play");
  await expect(player.dialog).toContainText("only while no card can move");
  await player.press("Close");

  await player.press("Share");
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await player.press("Close");
  await player.open();
  await expect(player.button("Deal the stock")).toBeVisible();
  await page.goto(link);
  await expect(player.header).toContainText("Deal 5 · Deal when stuck · 1 move");
  await expectWaiting(player, "5H", "5♥");
});

test("a random deal can be won with a stock that waits @desktop", async ({ page, player }) => {
  // The search starts at deal 330, which can be won only by dealing early.
  await page.addInitScript(() => (Math.random = () => 329.5 / 900_000));
  const dealt = async () => {
    await player.press(/^Any/);
    await expect(player.dialog).toBeHidden();
    return /Deal (\d+)/.exec(await player.header.innerText())?.[1] ?? "";
  };
  await player.open();
  await player.newGame("Deal");
  expect(await dealt()).toBe("330");
  await player.newGame("Deal");
  await player.touch(page.getByLabel("Deal when stuck"));
  const solved = scorpion(["solve", "--deal", await dealt(), "--deal-when-stuck"]);
  expect(solved).toMatchObject({ verdict: "win" });
});
