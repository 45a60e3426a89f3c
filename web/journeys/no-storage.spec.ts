import { expect } from "@playwright/test";
import { hurry } from "./hurry";
import { test } from "./visitor";

test.use({ hasStorage: false });

test("with storage denied, quick steps lose no move", async ({ visitor, session }) => {
  const played = await hurry(visitor);
  await visitor.expectText(".notices").toContain("store");
  // The address catches up once the browser lets it change again.
  const linked = async () => {
    const link = await session.run(() => location.hash.replace("#game=", ""));
    const game = JSON.parse(Buffer.from(link, "base64url").toString()) as { moves?: string };
    return game.moves?.split(" ");
  };
  await expect.poll(linked).toHaveLength(played);
  await visitor.reload();
  await visitor.expectMoves(played);
});
