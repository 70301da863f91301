import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { makeMove } from "../../src/record/notation.ts";
import { newRecord } from "../../src/record/record.ts";
import { replay } from "../../src/record/replay.ts";
import type { PlayedMove } from "../../src/rules/types.ts";
import { serveHere } from "../server/servers.ts";
import { useSite } from "./harness.ts";
import { exported, importFile, movesMade, nextState, playTurn, shownScores, tilesLaid } from "./play.ts";
import { enterTurn, makeTurn, openRecord, turnWith } from "./positions.ts";

const site = useSite({ plain: true });
const OPENING = { ...newRecord({ players: ["Ada", "Bo"], expansions: ["german-cathedrals"] }), tile: "V" };
const patiently = { timeout: 20_000 };

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const inHand = (page: Page) => page.locator(".game").getAttribute("data-hand");
const spoken = (page: Page) => page.getByRole("log").textContent();

async function open(record = OPENING, visit = {}) {
  const page = await site.open("", visit);
  await openRecord(page, record);
  return page;
}

test("a preview turns through its legal rotations only, and says what it joins", async () => {
  const page = await open();
  const legal = replay(OPENING).legalMoves("V").map(makeMove);
  expect(await page.locator("[data-square]").count()).toBe(3);
  await page.locator('[data-square="1,0"]').click();
  const seen = [];
  for (let turns = 0; turns < 4; turns++) {
    seen.push(`place V 1,0 ${await page.locator("[data-preview]").getAttribute("data-rotation")}`);
    await button(page, "Rotate").click();
  }
  expect([...new Set(seen)]).toEqual(legal.filter((move) => move.includes(" 1,0 ")));
  expect(await spoken(page)).toContain("Joins west: road of 1 tile, held by nobody");
});

test("a turn is taken back step by step, and survives a reload unconfirmed", async () => {
  const page = await open();
  await page.locator('[data-square="1,0"]').click();
  await button(page, "Place tile").click();
  await page.getByRole("button", { name: /^Highwayman: road/ }).click();
  await page.reload();
  await button(page, "Confirm turn").waitFor();
  await button(page, "Take back").click();
  await button(page, "No meeple").waitFor();
  await button(page, "Take back").click();
  expect(await nextState(page)).toBe("place");
  await button(page, "Take back").click();
  expect(await page.locator("[data-preview]").count()).toBe(0);
  expect([await movesMade(page), await inHand(page)]).toEqual([0, "V"]);
});

test.each([".turn-confirm", ".confirm-pin"])("a double click on %s does not skip the meeple", async (control) => {
  const page = await open();
  await page.locator('[data-square="1,0"]').dblclick();
  await page.locator(control).dblclick();
  await page.locator(".turn-confirm[aria-disabled=false]").waitFor();
  expect([await nextState(page), await movesMade(page)]).toEqual(["figure", 0]);
  expect(await page.locator(".confirm-pin").innerText()).toBe("No meeple");
  await button(page, "No meeple").click();
  expect(await movesMade(page)).toBe(2);
});

test("undone turns restore the points and bring the same tiles, after a reload too", async () => {
  const { record } = turnWith("cathedrals", ({ events }) => events.some(({ cause }) => cause === "finished"));
  const page = await open(record);
  const hands = [];
  for (let turn = 0; turn < 3; turn++) {
    hands.push([await inHand(page), await shownScores(page)]);
    await playTurn(page);
  }
  await button(page, "Menu").click();
  const played = replay(await exported(page)).history.filter(({ move }) => move.kind !== "discard");
  const [imported, ...turns] = [8, 6, 4, 2].map((fromEnd) => played.slice(-fromEnd).slice(0, 2));
  await page.keyboard.press("Escape");

  for (let turn = 0; turn < 4; turn++) await button(page, "Undo the last turn").click();
  await page.reload();
  await nextState(page);
  // This tile was drawn before the game was imported.
  expect(await inHand(page)).toBe(imported[0].move.tile);
  await makeTurn(page, imported);
  for (const [index, turn] of turns.entries()) {
    expect([await inHand(page), await shownScores(page)]).toEqual(hands[index]);
    await makeTurn(page, turn);
  }
});

test("undo takes back one thing a press, a double click too, and redo brings each back", async () => {
  const page = await open();
  await playTurn(page);
  await playTurn(page);
  await page.locator("[data-square]").first().press("Enter");
  await button(page, "Undo the last step").dblclick();
  expect([await page.locator("[data-preview]").count(), await tilesLaid(page)]).toEqual([0, 3]);
  await button(page, "Redo").click();
  await page.locator("[data-preview]").waitFor();
  await page.keyboard.press("u");
  const before = [await inHand(page), await shownScores(page), await movesMade(page)];
  await button(page, "Undo the last turn").dblclick();
  await page.reload();
  expect(await movesMade(page)).toBe(2);
  await button(page, "Redo").click();
  expect([await inHand(page), await shownScores(page), await movesMade(page)]).toEqual(before);
  expect(await tilesLaid(page)).toBe(3);
});

test("each game keeps its own unconfirmed turn", async () => {
  const page = await site.open();
  const games = [];
  for (const square of ["1,0", "-1,0"]) {
    await page.goto(site.url);
    await openRecord(page, { ...OPENING, title: square });
    await page.locator(`[data-square="${square}"]`).click();
    games.push([page.url(), square]);
  }
  for (const [url, square] of games) {
    await page.goto(url);
    await page.locator(`[data-preview="${square}"]`).waitFor();
  }
});

test("a slow move says that it is being sent, and is still on the board after a reload", async () => {
  const server = await serveHere();
  const { body: host } = await server.post("/api/games", { name: "Ann", seats: 2, starter: 1 });
  const page = await site.open(`#/online/${host.id}`, { url: server.url });
  await page.getByLabel("Your name").fill("Ben");
  await button(page, "Take a seat").click();
  await nextState(page);
  await page.route("**/moves", () => undefined);
  await page.locator("[data-square]").first().press("Enter");
  await button(page, "Place tile").click();
  await page.locator("[data-choice]").first().press("Enter");
  await button(page, "Confirm turn").click();
  await page.getByText("Sending your move…").waitFor();
  await page.reload();
  await page.unrouteAll({ behavior: "ignoreErrors" });
  await button(page, "Confirm turn").click();
  await page.locator('.game[data-state=waiting]:not([data-moves="0"])').waitFor();
  expect((await server.read({ path: `/api/games/${host.id}` })).record.moves[1]).toMatch(/^meeple/);
});

test("an import waits to be asked before the computer moves, and one that fails to load is not thinking", async () => {
  const page = await site.open();
  await page.route(/\/worker-/, (route) => route.abort());
  await importFile(page, { ...OPENING, seats: [{ level: "novice" }, {}] });
  await page.getByRole("heading", { name: "Ada’s turn" }).waitFor();
  await page.reload();
  await button(page, "Play on").click();
  await button(page, "Try again").waitFor();
  expect([await page.locator(".turn h2").innerText(), await movesMade(page)]).toEqual([" Ada’s turn", 0]);
  await page.unroute(/\/worker-/);
  await button(page, "Try again").click();
  expect([await nextState(page), await movesMade(page)]).toEqual(["place", 2]);
});

test("an empty square tells what fits it, and a tile of the list where it fits", async () => {
  const page = await open();
  const { x, y, width, height } = await page.locator('[data-at="0,0"]').boundingBox();
  await page.mouse.move(x + width / 2, y - height / 2, { steps: 2 });
  await page.getByText("22 finish: City").waitFor();
  await page.getByRole("radio", { name: "Tiles" }).click();
  await page.getByRole("button", { name: /^monastery ×4/ }).click();
  await expect.poll(() => spoken(page), patiently).toContain("It fits 1 square: 1 south");
});

test("a scoring is announced with its sum, and its entry in the log lights it again", async () => {
  const { record, turn } = turnWith("scenarios", ({ events }) =>
    events.some((event) => event.cause === "finished" && event.feature.kind === "cathedral"),
  );
  const page = await open(record);
  await makeTurn(page, turn);
  const sum = /roads of \d+( \+ \d+)+ tiles = \d+/;
  await expect.poll(() => spoken(page), patiently).toMatch(sum);
  const entry = page.locator(".log button", { hasText: sum });
  await entry.click();
  expect(await page.locator(".points-pin").textContent()).toBe(await entry.locator(".log-points").textContent());
});

test("pointing at a cathedral tells who holds it and which roads are open", async () => {
  const moves = ["place munich 1,0 0", "meeple 1,0 cathedral", "place A -1,0 270", "pass"];
  const page = await open({ ...OPENING, moves });
  const box = await page.locator('[data-at="1,0"]').boundingBox();
  await page.mouse.move(box.x + box.width / 2, box.y + box.height / 2, { steps: 2 });
  const card = await page.locator(".inspector").textContent();
  for (const words of ["Frauenkirche", "= 5", "Held by Ada", "east: still open", "west: finished"]) {
    expect(card).toContain(words);
  }
});

test.each<[string, (played: PlayedMove, placed: PlayedMove["move"]) => boolean, string]>([
  ["fairy", ({ move }) => move.kind === "fairy", "Guards your meeple"],
  ["princess", ({ move }) => move.kind === "princess", "Sends one knight"],
  ["recall", ({ move }) => move.kind === "recall", "scores now"],
  ["portal", ({ move }, tile) => move.kind === "meeple" && move.x !== tile.x, "any free, unfinished feature"],
])("the %s is offered on a phone with a line on what it does", async (_, wanted, line) => {
  const { record, turn } = turnWith("everything", wanted);
  const page = await open(record, { phone: true });
  await enterTurn(page, turn);
  expect(await page.locator(".turn").innerText()).toContain(line);
  await button(page, "Confirm turn").tap();
  await button(page, "Menu").tap();
  const { moves } = await exported(page);
  expect(moves.slice(record.moves.length).slice(0, 2)).toEqual(turn.map(({ move }) => makeMove(move)));
});

test("the dragon's flight shows the steps left and whom it ate", async () => {
  const { record, turn } = turnWith("dragon", ({ events }) => events.some(({ cause }) => cause === "dragon"));
  const page = await open(record);
  await makeTurn(page, turn.slice(0, 2));
  await page.getByText("6 steps left", { exact: true }).waitFor();
  for (const { move } of turn.slice(2)) await page.locator(`[data-choice="${move.x},${move.y}"]`).press("Enter");
  expect(await page.locator(".log").textContent()).toContain("The dragon eats");
});

test("a discard stays in view", async () => {
  const { record } = turnWith("scenarios", ({ move, events }) => move.kind === "discard" && events.length === 0);
  const page = await open(record);
  expect(await page.locator(".pile-count").textContent()).toContain("Discarded");
  expect(await page.locator(".pile-count img").count()).toBeGreaterThan(0);
});

test("the final scoring adds its points one step at a time", async () => {
  const { record, turn } = turnWith(
    "base",
    ({ move, events }) => move.kind === "meeple" && events.some(({ cause }) => cause === "final"),
  );
  const page = await open(record);
  await makeTurn(page, turn);
  const game = replay({
    ...record,
    tile: undefined,
    moves: [...record.moves, ...turn.map(({ move }) => makeMove(move))],
  });
  const [, ...later] = turn.at(-1).events.filter(({ cause }) => cause === "final");
  await page.getByText(`1 of ${later.length + 1}`).waitFor();
  const scores = await shownScores(page);
  for (const { players, points } of later) {
    await button(page, "Next").click();
    for (const player of players) scores[player] += points;
    expect(await shownScores(page)).toEqual(scores);
  }
  expect(scores).toEqual(game.scores);
  await button(page, "Next").click();
  await page.getByRole("rowheader", { name: "Roads" }).waitFor();
});

test("aids that set-up switches off are not shown", async () => {
  const page = await site.open("#/new");
  for (const name of ["Tiles still to come", "Score if the game ended now"]) {
    await page.getByRole("switch", { name }).uncheck();
  }
  await button(page, "Start game").click();
  await nextState(page);
  const aids = page.locator(".seat-projection").or(page.getByRole("radio", { name: "Tiles" }));
  expect(await aids.count()).toBe(0);
  await button(page, "Menu").click();
  await page.getByRole("switch", { name: "Score if the game ended now" }).check();
  expect(await aids.count()).toBe(2);
});

test("the top level thinks in several workers, which no page loads before they are needed", async () => {
  const seats = [{ colour: "red" }, { colour: "blue", level: "architect" }];
  const page = await open({ ...OPENING, seats }, { motion: true });
  expect(page.workers()).toEqual([]);
  await playTurn(page);
  await expect.poll(() => spoken(page), patiently).toContain("Bo places a tile");
  expect(page.workers().length).toBeGreaterThan(1);
});

test("the time for which the computer is still loading is not taken from its thinking", async () => {
  const page = await open({ ...OPENING, seats: [{ colour: "red" }, { colour: "blue", level: "master" }] });
  let loadedAt = Infinity;
  await page.route(/\/worker-/, async (route) => {
    // Longer than a turn's time.
    await sleep(1000);
    loadedAt = Date.now();
    await route.continue();
  });
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message, ...rest) {
      window.deadline ??= message.argumentList?.[0]?.value?.deadline;
      postMessage.call(this, message, ...rest);
    };
  });
  await playTurn(page);
  await expect.poll(() => spoken(page), patiently).toContain("Bo places a tile");
  expect(await page.evaluate(() => window.deadline)).toBeGreaterThan(loadedAt);
});
