// The decisions and house rules beyond a tile and a meeple, on a phone.
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { makeMove } from "../../src/record/notation.ts";
import { newRecord } from "../../src/record/record.ts";
import { replay } from "../../src/record/replay.ts";
import { expectAccessible, useSite } from "./harness.ts";
import { exported, movesMade, nextState, playTurn, shownScores } from "./play.ts";
import { enterTurn, makeTurn, openRecord, turnWith } from "./positions.ts";

const site = useSite({ plain: true });
const patiently = { timeout: 20_000 };
const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });

async function open(record) {
  const page = await site.open("", { phone: true });
  await openRecord(page, record);
  return page;
}

/** The markers that lie outside the board, or under something else. */
function hiddenChoices(page: Page) {
  return page.$$eval("[data-choice]", (markers) =>
    markers.flatMap((marker) => {
      const { x, y, width, height } = marker.getBoundingClientRect();
      return document.elementFromPoint(x + width / 2, y + height / 2)?.closest("[data-choice]")
        ? []
        : [marker.dataset.choice];
    }),
  );
}

test("a floor tells its range first, and the capture that follows survives a reload and makes a prisoner", async () => {
  const { record, turn } = turnWith("tower", ({ events }) => events.some(({ captor }) => captor !== undefined), 2);
  const page = await open(record);
  await enterTurn(page, turn.slice(0, 2));
  expect(await page.locator(".turn").innerText()).toMatch(/Floor \d at .* In range: /);
  await button(page, "Build the floor").tap();
  await page.reload();
  expect([await nextState(page), await movesMade(page)]).toEqual(["capture", record.moves.length]);
  await expect.poll(() => hiddenChoices(page), patiently).toEqual([]);
  await enterTurn(page, turn.slice(2));
  await button(page, "Capture").tap();
  await page.getByRole("img", { name: /^Prisoner: .*meeple/ }).waitFor();
});

test("a ransom shows its cost at once, and the figure is still to be placed", async () => {
  const { record, turn } = turnWith("further-scenarios", ({ move }) => move.kind === "ransom");
  const page = await open(record);
  await enterTurn(page, turn);
  await button(page, "Pay 3 points").tap();
  const game = replay(record);
  for (const { move } of turn) game.play(move);
  expect([await nextState(page), await shownScores(page)]).toEqual(["figure", game.scores]);
  expect(await page.locator("[data-action^=ransom]").count()).toBe(0);
  await expectAccessible(page);
});

test("a wagon is moved by its owner in another's turn, with all its places in view", async () => {
  const { record, turn } = turnWith("abbey-mayor", ({ phase, move }) => phase === "wagon" && move.kind === "wagon");
  const page = await open(record);
  await makeTurn(page, turn.slice(0, -1));
  await page.getByRole("heading", { name: `${record.players[turn.at(-1).player]}’s wagon may move on` }).waitFor();
  await expect.poll(() => hiddenChoices(page), patiently).toEqual([]);
  await makeTurn(page, turn.slice(-1));
  expect(await movesMade(page)).toBe(record.moves.length + turn.length);
});

test("a player is not asked about the abbey again until they say so, and undo goes past it", async () => {
  const { record, turn } = turnWith("abbey-mayor", ({ move }) => move.kind === "keep", 2);
  const seats = record.players.map((_, player) => (player === turn[0].player ? {} : { level: "novice" }));
  const page = await open({ ...record, seats });
  expect([await nextState(page), await page.locator(".game").getAttribute("data-hand")]).toEqual(["abbey", null]);
  await button(page, /don’t ask again/).tap();
  await page.locator("[data-state=place]").waitFor();
  await button(page, "Undo the last turn").tap();
  await page.locator(`.game[data-state=place]:not([data-moves="${record.moves.length + 1}"])`).waitFor();
  await button(page, "Redo").tap();
  await page.locator(`.game[data-state=place][data-moves="${record.moves.length + 1}"]`).waitFor();
  await button(page, "Ask about my abbey again").tap();
  await button(page, "Undo the last turn").tap();
  await button(page, "Keep the abbey").waitFor();
});

test("an extra turn is marked, and goods are on the scoreboard", async () => {
  const { record, turn } = turnWith("traders", ({ events }) => events.some(({ cause }) => cause === "extra-turn"), 2);
  const page = await open(record);
  await makeTurn(page, turn);
  await page.locator(".turn").getByText("Extra turn").waitFor();
  expect(await page.locator(".seat-item[data-role=token]").count()).toBe(
    [0, 1].flatMap((player) => {
      const game = replay(record);
      for (const { move } of turn) game.play(move);
      return game.inventory(player).filter(({ role, count }) => role === "token" && count > 0);
    }).length,
  );
});

test("on one screen a hand is covered until its player asks, and a game can be finished early", async () => {
  const page = await open(newRecord({ players: ["Ada", "Bo"], house: { hand: 3 } }));
  const tiles = page.locator(".turn img, [data-square]");
  expect([await nextState(page), await tiles.count()]).toEqual(["covered", 0]);
  await button(page, "Show Ada’s tiles").tap();
  const last = page.locator("[data-hand-tile]").nth(2);
  await last.tap();
  const tile = await last.getAttribute("data-hand-tile");
  await playTurn(page, "touch");
  expect([await nextState(page), await tiles.count()]).toEqual(["covered", 0]);
  expect(await page.locator(`.board-tile[data-tile="${tile}"]:not([data-at="0,0"])`).count()).toBe(1);
  await button(page, "Menu").tap();
  await button(page, "Finish now and score").tap();
  await button(page, "Finish").tap();
  await page.locator(".ending").waitFor();
  expect(await nextState(page)).toBe("over");
});

test("a late portal marks a few features at a time, all in view, and the others are a press away", async () => {
  const { record, turn } = turnWith(
    "all-ten",
    ({ move, turn }, tile) =>
      turn > 80 && move.kind === "meeple" && move.spot !== "tower" && tile.kind === "place" && move.x !== tile.x,
  );
  const page = await open(record);
  await enterTurn(page, turn.slice(0, 1));
  await button(page, "Place tile").tap();
  await button(page, /^More 1/).waitFor();
  expect(await page.locator("[data-choice]").count()).toBeLessThan(10);
  await expect.poll(() => hiddenChoices(page), patiently).toEqual([]);
  await enterTurn(page, turn.slice(1));
  await button(page, "Confirm turn").tap();
  await button(page, "Menu").tap();
  expect((await exported(page)).moves[record.moves.length + 1]).toBe(makeMove(turn[1].move));
});
