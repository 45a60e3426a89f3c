import axe from "axe-core";
import { DEAL_5, expect, fixture, type Player, test } from "./player";

/** Expects no serious finding from axe, in light and in dark. */
async function audit({ page }: Player, screen: string) {
  await expect(page.locator(".busy")).toBeHidden();
  for (const colorScheme of ["light", "dark"] as const) {
    await page.emulateMedia({ colorScheme });
    // Only the colours differ in the dark.
    const rules = colorScheme === "dark" ? { runOnly: ["color-contrast"] } : {};
    const findings = await page.evaluate(async (options) => {
      const { violations } = await (window as unknown as { axe: typeof axe }).axe.run({
        ...options,
        resultTypes: ["violations"],
      });
      const serious = violations.filter(
        ({ impact }) => impact === "serious" || impact === "critical",
      );
      return serious.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
    }, rules);
    expect.soft(findings, `${screen}, ${colorScheme}`).toEqual([]);
  }
}

test.beforeEach(({ page }) => page.addInitScript(axe.source));

test("the table and its advice are accessible", async ({ page, player }) => {
  await player.open(DEAL_5, fixture("playing/lost.txt"));
  await player.press("Can I win?");
  await player.press(/^Why not/);
  await audit(player, "a reason");
  await player.tool("Compare");
  await audit(player, "a comparison");
  await player.tool("Review");
  await audit(player, "a review");
  await player.press(/^Go back/);
  await player.press("Hint");
  if (player.onPhone) await player.touch(page.getByText("How often each move"));
  await audit(player, "a hint");
  await player.press("Can I win?");
  await player.press(/^Watch it win/);
  await audit(player, "a line");
  await page.getByRole("slider").press("End");
  await player.press("Take over");
  await expect(page.getByText("You won!")).toBeVisible();
  if (player.onPhone) await player.press("More");
  await audit(player, "a won game and its moves");
});

test("the dialogs are accessible", async ({ page, player }) => {
  await player.open(fixture("playing/table.txt"), "9H JC");
  for (const name of ["Share", "How to play", "Deal the stock", "New game"]) {
    await player.press(name);
    if (name === "New game") await player.touch(page.getByText("House rules"));
    await audit(player, name);
    await player.press("Close");
  }
  await player.newGame("Paste or open");
  await page.getByLabel("A position").fill(fixture("manual/misread.txt"));
  await player.press("Start");
  await audit(player, "a bad text");
  await player.touch(page.getByRole("radio", { name: "Real cards" }));
  await player.pick("5H");
  await audit(player, "real cards");
});
