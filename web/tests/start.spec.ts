import { readFileSync } from "node:fs";
import { ADDRESS, expect, fixture, fixturePath, test } from "./player";
import { scorpion } from "./program";

const SAVE = "saves/wasp-1-suit-removed.pso";

test("a first visit deals a game that can be won", async ({ page, player }) => {
  await page.goto(ADDRESS);
  await expect(player.header).toContainText(/Scorpion\s*Deal \d+/);
  await player.press("Can I win?");
  await expect(player.advice).toContainText("Yes, it can be won");
});

test("any game and rule starts by its number", async ({ page, player }) => {
  await player.open();
  await player.newGame("Deal");
  await player.press(/^All/);
  await player.touch(page.getByRole("radio", { name: /^Open/ }));
  const inPlace = page.getByRole("checkbox", { name: "In place" });
  await expect(inPlace).toBeDisabled();
  await player.touch(page.getByRole("radio", { name: /^Wasp II/ }));
  await player.touch(inPlace);
  const number = page.getByLabel("by its number");
  await number.fill("one");
  await player.press("Deal");
  await expect(player.dialog.getByRole("alert")).toContainText("number");
  await expect(number).toHaveValue("one");

  await number.fill("#0001");
  await player.press("Deal");
  await expect(player.header).toContainText(/Wasp II\s*Deal 1 · In place/);
  await player.expectColumn(4, "JC 9S KS 4C 7S JH 3D");
});

test("a random deal is a win, as easy or as hard as was asked", async ({ player }) => {
  const grades = [];
  for (const difficulty of [/^Easy/, /^Hard/]) {
    await player.open();
    await player.newGame("Deal");
    await player.press(difficulty);
    await expect(player.dialog).toBeHidden();
    const deal = /Deal (\d+)/.exec(await player.header.innerText())?.[1] ?? "";
    const result = scorpion(["batch", "--deals", deal, "--grade"]) as { grade: number };
    expect(result).toMatchObject({ verdict: "win" });
    grades.push(result.grade);
  }
  expect(grades[0]).toBeGreaterThanOrEqual(0.5);
  expect(grades[1]).toBe(0);
});

test("a bad text is pointed at, stays, and opens once it is mended", async ({ page, player }) => {
  const text = `# ♠ 🂡 <img src=x onerror=alert(1)>\n${fixture("manual/misread.txt")}`;
  await player.open();
  await player.newGame("Paste or open");
  const field = page.getByLabel("A position");
  await field.fill(text);
  await player.press("Start");
  const fault = player.dialog.getByRole("alert");
  await expect(fault).toContainText("7H appears twice, and 7D is missing");
  await expect(fault.locator("pre").first()).toContainText("line 711 8H 7H 6H");
  await expect(fault.locator("mark")).toHaveText(["7H", "7H"]);
  expect(await field.evaluate((area: HTMLTextAreaElement) => area.selectionStart)).toBe(
    text.indexOf("7H 6H"),
  );

  await page.reload();
  await player.newGame("Paste or open");
  await expect(field).toHaveValue(text);
  await field.fill(text.replace("8D 7H", "8D 7D"));
  await page.getByLabel("Moves made").fill("QC KD");
  await player.press("Start");
  await expect(fault).toContainText("move 2, KD, cannot be played");
  await page.getByLabel("Moves made").fill("QC QH");
  await player.press("Start");
  await player.expectColumn(4, "KC QC JC TC 9C 8C 7C");
});

test("a user's text stays text", async ({ page, player }) => {
  await player.open();
  await player.newGame("Paste or open");
  await page.getByLabel("A position").fill("KD QD <img/src=x>");
  await player.press("Start");
  await expect(player.dialog.getByRole("alert")).toContainText("<img/src=x>");
  await page.getByLabel("A position").fill(`My <i>Sunday</i> puzzle\n${fixture("sample-2.txt")}`);
  await player.press("Start");
  await expect(page.locator(".notices")).toContainText("<i>Sunday</i>");
  await expect(page.locator("img, i")).toHaveCount(0);
});

test("a save opens with its moves, and a broken one is refused", async ({ page, player }) => {
  await player.open();
  await player.newGame("Paste or open");
  const chooser = page.locator("input[type=file]");
  const buffer = readFileSync(fixturePath(SAVE)).subarray(0, 900);
  await chooser.setInputFiles({ name: "cut.pso", mimeType: "application/octet-stream", buffer });
  await expect(player.dialog.getByRole("alert")).toContainText(/cut\.pso: .*cut short/);
  await chooser.setInputFiles(fixturePath(SAVE));
  await player.expectColumn(5, "5D 4D 3D 2D AD");
  await player.tool("Restart");
  await player.expectColumn(5, "5D 5S 9D 5C 3S 7D 8C");
});

test("a save opens when it is dropped on the table @desktop", async ({ page, player }) => {
  await player.open();
  const screen = await page.context().newCDPSession(page);
  const data = { items: [], files: [fixturePath(SAVE)], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"] as const) {
    await screen.send("Input.dispatchDragEvent", { type, x: 400, y: 600, data });
  }
  await player.expectColumn(5, "5D 4D 3D 2D AD");
});
