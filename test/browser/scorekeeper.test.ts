import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { makeMove } from "../../src/record/notation.ts";
import { readMove, replay } from "../../src/record/replay.ts";
import type { Move } from "../../src/rules/types.ts";
import { COLOUR_NAMES } from "../../src/web/board/palette.ts";
import { conformanceGames } from "../conformance-games.ts";
import { editsOf } from "../score-sheets.ts";
import { expectAccessible, useSite } from "./harness.ts";
import { exported, shownScores } from "./play.ts";

const site = useSite({ plain: true });

const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name }).last();

async function startScoring(): Promise<Page> {
  const page = await site.open("#/scorekeeper", { phone: true });
  await button(page, "Start scoring").tap();
  return page;
}

async function enterMove(page: Page, move: Move): Promise<void> {
  const press = (selector: string) => page.locator(selector).press("Enter");
  const asks = (part: string) => page.locator(`[data-asks=${part}]`).count();
  if (move.kind === "keep" && !(await page.locator("[data-kind=last]").count())) return;
  if (
    move.kind === "place" ||
    move.kind === "discard" ||
    (move.kind === "abbey" && (await page.locator("[data-square]").count()))
  ) {
    await ("x" in move ? press(`[data-square="${move.x},${move.y}"]`) : button(page, /^Discard/).press("Enter"));
    await press(`[data-pick="${"tile" in move ? move.tile : "abbey"} ${move.kind === "place" ? move.rotation : 0}"]`);
    await page.locator(".picker-list").waitFor({ state: "detached" });
  } else if (move.kind === "pass" || move.kind === "keep") {
    if (move.kind === "keep" || !(await asks("tile"))) await press(".turn-confirm");
  } else {
    const before = await page.locator("[data-moves]").getAttribute("data-moves");
    const action = page.locator(`[data-action="${"x" in move ? move.kind : makeMove(move)}"][aria-pressed=false]`);
    if (await action.count()) await action.press("Enter");
    // An action that can be done in one way only is done at once.
    if ("x" in move && (await page.locator(`[data-moves="${before}"]`).count()))
      await press(`[data-choice^="${move.x},${move.y}${"spot" in move ? ` ${move.spot}` : ""}"]`);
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
  expect(await page.locator('[data-line="0"]').innerText()).toMatch(/an archbishop in the cathedral at 1 east/);

  await page.goto(site.url);
  await page.getByRole("link", { name: "Resume" }).tap();
  await button(page, "End the game").tap();
  await button(page, "End and score").tap();
  await page.locator("[data-skip]").tap();
  await page.locator(".results").waitFor();
  expect(await shownScores(page)).toEqual([5, 3]);
  expect(replay(await exported(page)).scores).toEqual([5, 3]);
  await button(page, "Review").tap();
  await page.waitForURL(/review\/scorekeeper\/\w+/);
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
  expect(await page.locator('[data-line="2"]').innerText()).toContain("At 2 east.");
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await change(page, 3, /forgotten/);
  await button(page, "End the game").tap();
  await button(page, "End and score").tap();
  await page.getByText("The game ends as soon as this correction is done.").waitFor();
  await button(page, /^Undo/).tap();
  await enter(page, "place E 0,-1 180; pass");
  expect(await exportedMoves(page)).toBe(
    "place V 1,0 0; meeple 1,0 road:S; place U -1,0 0; pass; place U 2,0 90; pass; place E 0,-1 180; pass; " +
      "place B 0,1 0; meeple 0,1 monastery",
  );
});

test("the keys do what Help says", async () => {
  const page = await site.open("#/scorekeeper");
  await button(page, "Start scoring").click();
  const keys = async (asked: string, ...presses: string[]): Promise<void> => {
    await page.locator(asked).first().waitFor();
    for (const key of presses) await page.keyboard.press(key);
  };
  const focused = (mark: string) => page.locator(`[${mark}]:focus`).getAttribute(mark);
  await keys("[data-square]", "ArrowRight", "ArrowRight", "ArrowRight");
  expect(await focused("data-square")).toBe("1,0");
  await keys("[data-square]:focus", "c");
  await keys("[data-pick]", "ArrowDown");
  const first = await focused("data-pick");
  await keys("[data-pick]", "ArrowRight");
  expect(await focused("data-pick")).not.toBe(first);
  await keys("[data-pick]:focus", "c");
  await keys("[data-asks=action]", "Escape");
  await keys('[data-moves="0"] [data-square]:focus', "y");
  await keys("[data-asks=action]", "c");
  await keys('[data-moves="2"]', "u");
  await page.locator('[data-moves="0"]').waitFor();
});

/** The first turn in these games that has such a move, with the game before it. */
function turnWith(names: string[], wanted: (played, game) => boolean) {
  for (const record of names.flatMap((name) => conformanceGames(name))) {
    const game = replay({ ...record, moves: [] });
    const { history } = replay(record);
    const found = history.find((played) => [wanted(played, game), game.play(played.move)][0]);
    if (!found) continue;
    while (game.history.at(-1)?.turn === found.turn) game.undo();
    return { game, turn: history.filter(({ turn }) => turn === found.turn).map(({ move }) => move) };
  }
  throw new Error("No game has such a turn.");
}

const onLastTile = ({ move }, { tiles }) => move.x === tiles.at(-1).x && move.y === tiles.at(-1).y;
const ofKind =
  (kind: string) =>
  ({ move }) =>
    move.kind === kind;

test("the decisions of every expansion can be entered", async () => {
  const turns = [
    turnWith(["scenarios"], ofKind("discard")),
    turnWith(["river-abbot"], ofKind("recall")),
    turnWith(["dragon"], ofKind("dragon")),
    turnWith(
      ["traders"],
      (played, game) => game.turnKind === "extra" && played.move.kind === "meeple" && onLastTile(played, game),
    ),
    turnWith(["abbey-mayor"], ofKind("abbey")),
    turnWith(["abbey-mayor"], ofKind("keep")),
    turnWith(["abbey-mayor"], ofKind("barn")),
    turnWith(
      ["abbey-mayor"],
      ({ phase, move, player }, game) => phase === "wagon" && move.kind === "pass" && player !== game.turnPlayer,
    ),
    turnWith(["abbey-mayor"], ({ move }, game) => move.kind === "keep" && game.turnKind === "last"),
    turnWith(["tower"], ofKind("capture")),
    turnWith(["tower"], ofKind("ransom")),
    turnWith(["all-but-cathedrals"], ofKind("exchange")),
  ];
  const page = await site.open("#/scorekeeper", { phone: true });
  for (const [id, { game, turn }] of turns.entries()) {
    const seats = game.scores.map((_, player) => ({ name: `P${player}`, colour: COLOUR_NAMES[player] }));
    const data = { ...game.options, seats, edits: editsOf(game), noted: [], playedAt: 0 };
    await page.evaluate(
      ([key, text]) => localStorage.setItem(key, text),
      [`minster:score-sheet:${id}`, JSON.stringify({ version: 2, data })],
    );
    await page.goto(`${site.url}#/scorekeeper/${id}`);
    await page.locator(`[data-moves="${game.history.length}"]`).waitFor();
    for (const move of turn) await enterMove(page, game.play(move).move);
    await page.locator(`[data-moves="${game.history.length}"]`).waitFor();
    const stored = await page.evaluate((key) => localStorage.getItem(key), `minster:score-sheet:${id}`);
    expect(JSON.parse(stored).data.edits, turn.map(makeMove).join()).toEqual(editsOf(game));
  }
});
