import { DEAL_5, expect, fixture, type Player, test } from "./player";

const LOST = fixture("playing/lost.txt");

/** Makes each new worker spin for ever, as a search without end would, until this is undone. */
async function stallWorkers({ page }: Player) {
  await page.evaluate(() => {
    const source = URL.createObjectURL(new Blob(["onmessage = () => { for (;;); }"]));
    const Real = Worker;
    window.Worker = class extends Real {
      constructor() {
        super(source);
      }
    };
    addEventListener("unstall", () => (window.Worker = Real));
  });
  return () => page.evaluate(() => dispatchEvent(new Event("unstall")));
}

test("a hint is drawn with its chances, and playing it brings the next", async ({
  page,
  player,
}) => {
  await player.open();
  await player.press("Hint");
  await expect(page.locator(".arrow")).toHaveAttribute("data-arrow", "9H");
  await expect(page.locator(".chance-tag")).toHaveText(/^\d+%$/);
  if (player.onPhone) await player.touch(page.getByText("How often each move"));
  await player.touch(page.locator('[data-move="JC"]'));
  await expect(page.locator(".arrow")).toHaveAttribute("data-arrow", "JC");
  await player.press("Play it");
  await player.expectColumn(3, "?? ?? ?? 8D");
  await expect(player.button("Play it")).toBeVisible();
});

test("a planned hint shows its own estimate, and no other figure on the table", async ({
  page,
  player,
}) => {
  await player.open("game: wasp\ndeal: 3");
  await player.press("Hint");
  await expect(page.getByText(/Estimated chance: \d+%/)).toBeVisible();
  await expect(page.locator(".arrow")).toHaveCount(1);
  await expect(page.locator(".chance-tag")).toHaveCount(0);
});

test("nothing shows a hidden card until the player asks", async ({ page, player }) => {
  const hidden = /"(AH|3D|3C|8S|5C|4S|2D|AS|3S|QS|9C|5D)"|A♥|3♦|3♣|2♦|A♠|ace of (hearts|spades)/;
  const markup = () => page.locator("#app").innerHTML();
  await player.open(DEAL_5, LOST);
  await player.press("Hint");
  await expect(player.button("Play it")).toBeVisible();
  expect(await markup()).not.toMatch(hidden);
  await player.press("Can I win?");
  await expect(player.advice).toContainText("No, it cannot be won");
  expect(await markup()).not.toMatch(hidden);

  await player.press(/^Why not\? shows hidden cards/);
  await expect(player.advice).toContainText("A♦ needs 2♦, which lies under A♠.");
  await expect(page.locator(".marked")).toHaveCount(5);
  await player.expectColumn(3, "2D AS ?? 8D 7D 4H 6C");
  await player.press("Close");
  expect(await markup()).not.toMatch(hidden);

  await player.tool("Peek");
  await player.expectColumn(4, "QS 9C 5D TD");
  await player.tool("Stop peeking");
  await player.expectColumn(4, "?? ?? ?? TD");
});

test("the losing move is named, with a way back and better moves", async ({ page, player }) => {
  await player.open(DEAL_5, LOST);
  await player.tool("Review");
  await expect(player.advice).toContainText("Move 2 lost the game");
  await player.press("Go back to before move 2");
  await player.expectMoves(1);
  await player.touch(page.getByText("Moves that keep the win"));
  await player.press("K♣ to column 6");
  await player.press("Can I win?");
  await expect(player.advice).toContainText("Yes, it can be won");
});

test("a winning line is stepped, played, paused and taken over", async ({ page, player }) => {
  await page.clock.install({ time: 0 });
  await player.open(fixture("sample-1.txt"));
  await page.clock.pauseAt(3_600_000);
  await player.press("Can I win?");
  await player.press("Watch it win");
  await player.press("Step forward");
  await player.press("Step forward");
  await player.press("Step back");
  await player.expectMoves(1);
  await player.press("Play");
  await page.clock.runFor(1000);
  await player.expectMoves(2);
  await player.press("Pause");
  await page.clock.runFor(5000);
  await player.press("Take over");
  await page.reload();
  await player.expectMoves(2);

  await player.press("Can I win?");
  await player.press("Watch it win");
  await page.getByRole("slider").press("End");
  await player.expectMoves(10);
  await player.press("Close");
  await player.expectMoves(2);
});

test("the strategies are compared", async ({ page, player }) => {
  await player.open(fixture("sample-2.txt"));
  await player.tool("Compare");
  const row = /win in 20[\d.]+ (µs|ms|s)[\d,]+$/;
  await expect(page.locator("tbody tr")).toHaveText([row, row, row, row, row, row]);
  await player.open(DEAL_5, LOST);
  await player.expectMoves(4);
  await player.tool("Compare");
  const verdicts = [/loss/, /loss/, /not for this game/, /loss/, /^Best firstloss/, /loss/];
  await expect(page.locator("tbody tr")).toHaveText(verdicts);
});

test("a search without end freezes nothing, and can be cancelled", async ({ page, player }) => {
  await player.open();
  const unstall = await stallWorkers(player);
  for (const stop of [() => player.press("Cancel"), () => player.move("9H")]) {
    const started = page.waitForEvent("worker");
    await player.press("Hint");
    const ended = (await started).waitForEvent("close");
    await stop();
    await ended;
    await expect(player.advice).toBeHidden();
  }
  await player.expectMoves(1);
  await player.tool("Compare");
  await player.press("Cancel");
  await expect(page.locator("tbody tr").first()).toContainText("cancelled");
  await unstall();
  await player.press("Can I win?");
  await expect(player.advice).toContainText("Yes, it can be won");
});
