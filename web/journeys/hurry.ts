import { fixtureLines } from "../tests/player";
import type { Visitor } from "./visitor";

/** Steps through a long game faster than WebKit lets an address change. Gives the moves made. */
export async function hurry(visitor: Visitor) {
  const moves = fixtureLines<{ game: string; deal?: string; moves?: string[] }>(
    "family.jsonl",
  ).find(({ game, deal }) => game === "wasp-ii" && deal === "74")?.moves;
  await visitor.open("game: wasp-ii\ndeal: 74", moves?.slice(0, 60).join(" "));
  await visitor.expectMoves(60);
  // From inside the page, since a driver's keys come too slowly on a busy machine.
  const step = async (keys: string) => {
    // However slow the steps are, they start close to WebKit's limit of 100 changes in 10 seconds.
    for (let count = 0; count < 90; count++) history.replaceState(null, "", location.href);
    for (const key of keys) {
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
      await Promise.resolve();
    }
  };
  await visitor.session.run(step, "u".repeat(58) + "r".repeat(58) + "u".repeat(23));
  await visitor.expectMoves(37);
  return 37;
}
