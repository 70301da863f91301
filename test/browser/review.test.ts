import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { newRecord } from "../../src/record/record.ts";
import { conformanceGames } from "../conformance-games.ts";
import { eventually } from "../server/client.ts";
import { serveHere } from "../server/servers.ts";
import { expectAccessible, useSite, type Visit } from "./harness.ts";
import { exported, importFile, movesMade, tilesLaid } from "./play.ts";

const site = useSite({ plain: true });

const OPEN_CITY = ["place F 0,-1 90", "meeple 0,-1 city:N", "place B 0,1 0", "meeple 0,1 monastery"];
const SETUP = newRecord({ players: ["Anna", "Ben"], seats: [{}, { level: "novice" }], rules: { farmers: false } });
/** In turn 3 Anna could finish her city for 8, and instead lets Ben draw level. */
const LONG_GAME = { ...SETUP, moves: [...OPEN_CITY, "place E 1,1 0", "pass", "end"] };
/** As a short game's last turn it is judged exactly, whatever the computer has learned. */
const MISSED_CITY = { ...LONG_GAME, house: { tiles: 3 } };

async function openGame(record: object, visit?: Visit): Promise<Page> {
  const page = await site.open("", visit);
  page.setDefaultTimeout(60_000);
  await importFile(page, record);
  await page.waitForURL(/play/);
  return page;
}

async function openReview(record: object, visit?: Visit, state = "done"): Promise<Page> {
  const page = await openGame(record, visit);
  await page.goto(page.url().replace("/play/", "/review/"));
  await page.locator(`[data-review=${state}]`).waitFor();
  return page;
}

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const stepOf = async (page: Page) => Number(await page.locator(".game").getAttribute("data-step"));
const cardOf = (page: Page) => page.locator(".review-card").innerText();

async function tryTurn(page: Page, square: string): Promise<void> {
  await page.locator(`[data-square="${square}"]`).click();
  await page.locator(".turn-confirm[aria-disabled=false]").click();
  const judged = page.locator("[data-review=judged]");
  const pass = page.locator("[data-state=figure] .turn-confirm[aria-disabled=false]");
  // A pass that is all that can follow has gone with the tile.
  await judged.or(pass).first().waitFor();
  if (await pass.count()) await pass.click();
  await judged.waitFor();
}

test("keys, the slider and the graph step through a game, and a mistake shows the better turn", async () => {
  const page = await openReview(MISSED_CITY);
  await expectAccessible(page);
  await page.keyboard.press("Home");
  await page.keyboard.press("ArrowRight");
  expect(await stepOf(page)).toBe(1);
  await page.getByRole("slider").fill("2");
  expect(await tilesLaid(page)).toBe(3);

  const graph = page.getByRole("img", { name: /chance of winning/ });
  const { width } = await graph.boundingBox();
  await graph.click({ position: { x: width * 0.75, y: 10 } });
  expect(await stepOf(page)).toBe(3);
  expect(await cardOf(page)).toMatch(/Blunder.*finishes your city for 8 and frees a meeple/s);
  expect(await page.locator(".board-tile-ghost").count()).toBe(1);
  await page.getByRole("radio", { name: "Turns" }).check();
  await expectAccessible(page);
  await page.getByRole("radio", { name: "Tiles" }).check();
  await page.locator(".tiles-to-come").waitFor();
});

test("a puzzle refuses the mistake and accepts the better turn", async () => {
  const page = await openReview(MISSED_CITY);
  await button(page, "Retry my mistakes").click();
  // The earlier turn may be thought a mistake too.
  await page.waitForURL(/puzzles\/(1-)?3\/1$/);
  await page.goto(page.url().replace("1-3/1", "3/1"));
  await tryTurn(page, "1,1");
  expect(await cardOf(page)).toContain("Not yet");
  expect(await page.locator(".board-tile-ghost").count()).toBe(0);
  await expectAccessible(page);
  await button(page, "Try again").click();
  await page.locator("[data-state=place]").waitFor();
  await button(page, "Show the answer").click();
  expect(await cardOf(page)).toMatch(/The answer\s+★\s+Best.*finishes your city/s);
  await page.reload();
  await tryTurn(page, "0,-2");
  expect(await cardOf(page)).toContain("Solved");
  await button(page, "Finish").click();
  await page.getByText("You solved 1 of 1.").first().waitFor();
});

test("the address keeps the place, and Play on starts from the turn on show, with the same names", async () => {
  const page = await openReview(LONG_GAME);
  await page.getByRole("slider").fill("3");
  await page.locator("[data-side=better]").click();
  await page.waitForURL(/turn\/3\/better$/);
  await button(page, "Try another turn").click();
  await page.locator("[data-square]").first().waitFor();
  await page.goBack();
  await page.reload();
  await page.locator("[data-side=better][aria-pressed=true]").waitFor();
  await button(page, "Play on").click();
  await page.getByLabel("You play as").selectOption("Ben");
  await button(page, "Play").click();
  await page.locator("[data-state=place]").waitFor();
  expect(await page.locator(".seat-name b").allTextContents()).toEqual(["Anna", "Ben"]);
  await button(page, "Menu").click();
  const { moves } = await exported(page);
  expect(moves.slice(0, 5)).toEqual([...OPEN_CITY, expect.stringMatching(/^place E /)]);
  expect(moves.slice(4, 6)).not.toEqual(LONG_GAME.moves.slice(4, 6));
});

test("a step that the address has yet to take does not bring one back from a screen that is slow to load", async () => {
  const page = await openReview(LONG_GAME);
  await page.route(/Analysis-/, (route) => setTimeout(() => route.continue(), 1000));
  // The second step follows the first too closely to be written at once.
  await button(page, "Analysis board").evaluate(async () => {
    for (const name of ["Previous turn", "Previous turn", "Analysis board"]) {
      const buttons = [...document.querySelectorAll("button")];
      buttons.find((each) => (each.ariaLabel ?? each.textContent).startsWith(name)).click();
      await new Promise((rendered) => setTimeout(rendered, 20));
    }
  });
  await page.locator(".analysis-bar").waitFor({ timeout: 30_000 });
  expect(page.url()).toContain("#/analysis/");
});

test("an online game opens by its id alone, leads back to itself, and leaves no copy", async () => {
  const server = await serveHere();
  const game = await server.startGame();
  const { record } = await server.playOn(game, 6);
  await server.post(`${game.path}/resignation`, {}, game.tokens[0]);
  const page = await site.open(`#/review/online/${game.id}`, { url: server.url });
  await page.getByText(`${record.players[0]} resigned.`).waitFor();
  expect(await cardOf(page)).toContain(`${record.players[1]} wins`);
  await button(page, "Menu").click();
  await page.getByRole("link", { name: "Back to the game" }).click();
  await page.waitForURL(new RegExp(`#/online/${game.id}$`));
  expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes(":game:")))).toEqual([]);
});

test("a rated game has no review while it runs", async () => {
  const server = await serveHere();
  const seek = async (name) => {
    const { token } = (await server.post("/api/players", { name })).body;
    const { id } = (await server.post("/api/seeks", { pool: "base" }, token)).body;
    return async () => (await server.get(`/api/seeks/${id}`, token)).body.game;
  };
  const seeks = [await seek("Ann"), await seek("Ben")];
  await eventually(async () => expect(await Promise.all(seeks.map((ask) => ask()))).not.toContain(undefined));
  const page = await site.open(`#/review/online/${(await seeks[0]()).id}`, { url: server.url });
  await page.getByText("This game is rated and still running.").waitFor();
  expect(await page.locator(".game").count()).toBe(0);
});

test("the page of progress leads from a kind of mistake to its position, and says when a log's score is not ours", async () => {
  const origin = { site: "Board Game Arena", count: { at: 7, scores: [9, 0] } };
  const page = await openGame({ ...MISSED_CITY, origin }, { phone: true });
  await page.goto(`${site.url}#/progress`);
  expect(await page.locator("table").innerText()).toMatch(/Ben.*9 : 0/s);
  await page.getByRole("link", { name: /^Finishing/ }).tap();
  await expectAccessible(page);
  await page.getByRole("link", { name: /Turn 3 against Ben/ }).tap();
  await page.getByText("finishes your city for 8").waitFor();
  await page.goBack();
  await page.getByRole("heading", { name: "Your costliest turns: Finishing" }).waitFor();
});

test("another turn can be tried, and played on against the computer", async () => {
  const page = await openReview(LONG_GAME);
  await page.getByRole("slider").fill("3");
  await button(page, "Try another turn").click();
  await tryTurn(page, "0,-2");
  expect(await cardOf(page)).toMatch(/Best|Good|Inaccuracy|Mistake|Blunder/);
  await button(page, "Play on").click();
  await button(page, "Play").click();
  await page.locator("[data-state=place]").waitFor();
  expect(await tilesLaid(page)).toBe(5);
  expect(await page.locator("[data-score]").first().textContent()).toBe("8");
});

test("on a phone and in German, the analysis of a whole game can be cancelled and resumed", async () => {
  const page = await openReview(conformanceGames("cathedrals")[0], { phone: true, locale: "de-DE" }, "working");
  await page.getByText(/Genau geprüft: [1-9]/).waitFor();
  await button(page, "Analyse abbrechen").tap();
  const stopped = await page.locator(".review-progress p").textContent();
  await button(page, "Nächster Fehler").tap();
  expect(await cardOf(page)).toMatch(/Verschenkt.*Besser/s);
  await expectAccessible(page);
  expect(await page.locator(".review-progress p").textContent()).toBe(stopped);
  await button(page, "Analyse fortsetzen").tap();
  await page.waitForFunction((done) => document.querySelector("progress").value > done, Number(stopped.match(/\d+/)));

  // The whole of so late a board would be too small to read.
  const tileSize = async () => (await page.locator("[data-tile]").first().boundingBox()).width;
  await page.goto(`${page.url().split("/turn/")[0]}/turn/60/played`);
  await expect.poll(tileSize, { timeout: 60_000 }).toBeCloseTo(44, -1);
  await page.locator(".board-controls button").last().tap();
  await expect.poll(tileSize, { timeout: 60_000 }).toBeLessThan(30);
});

test("a game with no turns has a review that says so", async () => {
  const page = await openReview(SETUP);
  expect(await cardOf(page)).toContain("No turn has been played yet.");
});

test("a hint puts its turn on the board, unconfirmed, and goes when the turn is made", async () => {
  const page = await openGame({ ...SETUP, seats: undefined, moves: OPEN_CITY, tile: "E" });
  await button(page, "Hint").click();
  await page.locator(".notice").waitFor();
  expect(await movesMade(page)).toBe(4);
  await page.locator(".turn-confirm[aria-disabled=false]").click();
  await page.locator('.game[data-moves="6"]').waitFor();
  expect(await page.locator(".notice").count()).toBe(0);
});

test("on a phone, a hint's notice keeps clear of its tile, which stays put when the notice goes", async () => {
  // The only good square is at the top of the board.
  const page = await openGame({ ...SETUP, seats: undefined, moves: OPEN_CITY, tile: "E" }, { phone: true });
  await button(page, "Hint").tap();
  const [notice, tile] = [page.locator(".notice"), page.locator(".board-tile-preview")];
  const { y, height } = await notice.boundingBox();
  await notice.waitFor({ state: "detached" });
  expect((await tile.boundingBox()).y).toBeGreaterThan(y + height);
});
