import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { makeMove } from "../../src/record/notation.ts";
import { newRecord } from "../../src/record/record.ts";
import { readMove, replay } from "../../src/record/replay.ts";
import type { Expansion, Move } from "../../src/rules/types.ts";
import { expectAccessible, useSite } from "./harness.ts";
import { exported, shownScores } from "./play.ts";

const site = useSite();

const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name }).last();

async function startScoring(switches: string[] = []): Promise<Page> {
  const page = await site.open("#/scorekeeper", { phone: true });
  for (const name of switches) await page.getByRole("switch", { name, exact: true }).check();
  await button(page, "Start scoring").tap();
  return page;
}

async function enterMove(page: Page, move: Move): Promise<void> {
  const press = (selector: string) => page.locator(selector).press("Enter");
  if (move.kind === "place" || move.kind === "discard") {
    await (move.kind === "place" ? press(`[data-square="${move.x},${move.y}"]`) : button(page, /^Discard/).tap());
    // With no tap on the square between them, two quick picks of one tile would be a double tap, which picks nothing.
    await page.waitForTimeout(600);
    await page.locator(`[data-pick="${move.tile} ${move.kind === "place" ? move.rotation : 0}"]`).tap();
    await page.locator(".picker-list").waitFor({ state: "detached" });
  } else if (move.kind === "dragon") await press(`[data-dragon-step="${move.x},${move.y}"]`);
  else if (move.kind === "pass") {
    if (await page.locator("[data-asks=action]").count()) await press(".turn-confirm");
  } else {
    if (move.kind !== "meeple") await press(`[data-action=${move.kind}]`);
    // An action that can be done in one way only is done at once.
    if ("spot" in move && (await page.locator("[data-asks=action]").count()))
      await press(`[data-spot="${move.x},${move.y} ${move.spot}"]`);
  }
}

async function enter(page: Page, moves: string): Promise<void> {
  for (const [index, text] of moves.split(";").entries()) await enterMove(page, readMove(text, index + 1));
}

async function change(page: Page, line: number, how: RegExp): Promise<void> {
  await button(page, "Correct a turn").tap();
  await page.locator(`[data-line="${line}"]`).tap();
  await button(page, how).tap();
}

async function exportedMoves(page: Page): Promise<string> {
  await button(page, "Menu").tap();
  const { moves } = await exported(page);
  await page.keyboard.press("Escape");
  return moves.join("; ");
}

test("a turn takes three taps, and the game is resumed, ended and handed to the review", async () => {
  const page = await startScoring();
  await page.locator('[data-square="1,0"]').tap();
  await button(page, "Cathedral").waitFor();
  await expectAccessible(page);
  await page.locator('[data-pick="munich 0"]').tap();
  await page.locator('[data-spot="1,0 cathedral"]').tap();
  await enter(page, "place U -1,0 0; meeple -1,0 road:E; place B 0,1 0; pass");
  await button(page, "Undo the last turn").tap();
  await button(page, "Correct a turn").tap();
  expect(await page.locator('[data-line="0"]').innerText()).toContain("an archbishop in the cathedral at 1 east.");

  await page.goto(site.url);
  await page.getByRole("link", { name: "Resume" }).tap();
  await button(page, "End the game").tap();
  await button(page, "End and score").tap();
  await page.locator("[data-skip]").tap();
  await page.locator(".results").waitFor();
  expect(await shownScores(page)).toEqual([5, 3]);
  expect(replay(await exported(page)).scores).toEqual([5, 3]);
  await button(page, "Review").tap();
  await page.waitForURL(/review\/\w+/);
});

test("a correction keeps the later turns, tells what it did to them, and survives a reload", async () => {
  const page = await startScoring();
  await enter(page, "place U 1,0 0; pass; place U -1,0 0; meeple -1,0 road:E; place U 2,0 0; pass");
  await enter(page, "place B 0,1 0; meeple 0,1 monastery");
  await change(page, 0, /square or tile/);
  await enter(page, "place V 1,0 0; meeple 1,0 road:S");
  await page.reload();
  await page.getByText("The tile of turn 3 no longer fits").waitFor();
  expect(await page.getByRole("alert").textContent()).toMatch(/Turn 2: Blue.*highwayman now counts as a pass/);
  await expectAccessible(page);
  await button(page, "Got it").tap();
  await enter(page, "place U 2,0 90; pass");
  await button(page, "Correct a turn").tap();
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await change(page, 3, /forgotten/);
  await enter(page, "place E 0,-1 180; pass");
  expect(await exportedMoves(page)).toBe(
    "place V 1,0 0; meeple 1,0 road:S; place U -1,0 0; pass; place U 2,0 90; pass; place E 0,-1 180; pass; " +
      "place B 0,1 0; meeple 0,1 monastery",
  );
});

test("the expansions' moves can all be entered", async () => {
  const expansions: Expansion[] = ["inns-and-cathedrals", "princess-and-dragon", "abbot"];
  const moves = [
    "place Eg 0,-1 180; abbot 0,-1 garden; discard C; place E 0,1 180; large 0,1 city:S; place PD17 1,0 0; recall",
    "place PD8 -1,0 0; meeple 0,0 road:E; place PD18 0,2 0; princess 0,1 city:S",
    "place PD16 2,0 0; fairy 0,0 road:E; dragon 2,0",
  ].join("; ");
  const page = await startScoring(["Inns & Cathedrals", "The Princess & the Dragon", "The Abbot"]);
  await enter(page, moves);
  const game = replay({ ...newRecord({ players: ["Red", "Blue"], expansions }), moves: moves.split("; ") });
  expect(await shownScores(page)).toEqual(game.scores);
  expect(await exportedMoves(page)).toBe(game.history.map(({ move }) => makeMove(move)).join("; "));
});
