import { expect, test } from "vitest";
import { FIRST_PROGRESS, nextPuzzle } from "../../src/puzzles/progress.ts";
import { unpackPuzzle } from "../../src/puzzles/puzzle.ts";
import packed from "../../src/puzzles/puzzles.data.json" with { type: "json" };
import { expectAccessible, useSite } from "./harness.ts";
import { nextState } from "./play.ts";
import { enterTurn } from "./positions.ts";

const site = useSite({ plain: true });

test("a wrong turn is explained and costs rating, the answer solves it, and a reload keeps the rating", async () => {
  const puzzle = unpackPuzzle(nextPuzzle(packed, FIRST_PROGRESS));
  const page = await site.open("#/puzzles", { phone: true });
  const tryTurn = async (moves, result) => {
    await nextState(page);
    for (const move of moves) {
      // A pass that is all that can follow goes with the tile.
      const asks = page.locator(move.kind === "place" ? ".game[data-state=place]" : ".game[data-state=figure]");
      await asks.or(page.locator("[data-result]")).first().waitFor();
      if ((await asks.count()) === 0) break;
      await enterTurn(page, [{ move }]);
      await page.locator(".turn-confirm[aria-disabled=false]").press("Enter");
    }
    return page.locator(`[data-result=${result}]`).textContent();
  };
  await page.getByRole("link", { name: /Next puzzle/ }).waitFor();
  await expectAccessible(page);
  await page.getByRole("link", { name: /Next puzzle/ }).tap();
  const missed = await tryTurn(puzzle.obvious, "missed");
  expect(missed).toContain(`at least ${puzzle.gap} points`);
  const [, rating] = missed.match(/Your rating: (\d+) \(-/);
  await expectAccessible(page);
  await page.getByRole("button", { name: "Try again" }).tap();
  expect(await tryTurn(puzzle.answers.at(-1), "solved")).toContain(`Your rating: ${rating}`);
  await page.getByRole("link", { name: "Next puzzle" }).tap();
  await page.waitForURL((url) => !url.hash.endsWith(puzzle.id));
  await page.goto(`${site.url}#/puzzles`);
  await page.reload();
  await page.getByText(`your rating of ${rating}`).waitFor();
});
