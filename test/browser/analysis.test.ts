import { readFile } from "node:fs/promises";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { makeMove } from "../../src/record/notation.ts";
import { readRecord } from "../../src/record/read.ts";
import { newRecord } from "../../src/record/record.ts";
import { replay } from "../../src/record/replay.ts";
import { makeCode } from "../../src/study/link.ts";
import { randomGame } from "../random-games.ts";
import { expectAccessible, storedIn, useSite, type Visit } from "./harness.ts";
import { importFile, shownScores } from "./play.ts";

const site = useSite({ plain: true });
const SETUP = newRecord({ players: ["Anna", "Ben"] });

async function open(hash: string, visit?: Visit): Promise<Page> {
  const page = await site.open(hash, visit);
  page.setDefaultTimeout(60_000);
  return page;
}

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const atMove = (page: Page, moves: number) => page.locator(`.game[data-moves="${moves}"]`).waitFor();
const upload = (page: Page, text: string) =>
  page.locator("input[type=file]").setInputFiles({ name: "a.json", mimeType: "text/plain", buffer: Buffer.from(text) });

async function draw(page: Page, tile: string): Promise<void> {
  await page.keyboard.press("d");
  await page.locator(`[data-draw=${tile}]`).press("Enter");
  await page.locator(`.game[data-hand=${tile}] [data-turn]`).first().waitFor();
}

test("variations and comments survive a reload, an export and a link to another device", async () => {
  const page = await open("#/study");
  await page.getByRole("link", { name: /Analysis board/ }).click();
  await page.getByRole("link", { name: "Open the board" }).click();
  await atMove(page, 0);
  await draw(page, "U");
  await page.locator(".board-rank").first().waitFor();
  await page.locator('[data-square="1,0"]').click();
  await page.locator(".turn-confirm[aria-disabled=false]").click();
  await page.locator("[data-state=figure] .turn-confirm[aria-disabled=false]").click();
  await atMove(page, 2);
  await page.keyboard.press("p");
  await atMove(page, 0);
  await draw(page, "E");
  await page.keyboard.press("1");
  await atMove(page, 2);
  const scores = await shownScores(page);
  await button(page, "Comment").click();
  await page.locator("textarea").fill("<b>Four</b> points");
  await button(page, "Save").click();

  await page.reload();
  expect(await page.locator(".analysis-bar .analysis-comment").innerText()).toBe("<b>Four</b> points");
  await expectAccessible(page);
  await button(page, "Menu").click();
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export").click()]);
  const text = await readFile(await download.path(), "utf8");
  expect((await readRecord(text)).moves).toEqual(["place U 1,0 0", "pass"]);
  const { variations } = JSON.parse(text).analysis;
  const moves = [expect.stringMatching(/^place E /), expect.any(String)];
  expect(variations).toEqual([{ at: 0, moves, comments: [{ at: 2, text: "<b>Four</b> points" }] }]);
  expect(replay({ ...SETUP, moves: variations[0].moves }).scores).toEqual(scores);

  await button(page, "Share as a link").click();
  await page.getByLabel("Everything").check();
  const other = await open(new URL(await page.getByLabel("Link", { exact: true }).inputValue()).hash);
  await atMove(other, 2);
  await other.locator("[data-tile=E]").waitFor();
  await other.keyboard.press("v");
  await other.locator("[data-tile=U]").waitFor();
  expect(Object.keys(await storedIn(other)).filter((key) => key.includes("analysis:"))).toEqual([]);

  await other.goto(`${site.url}#/analysis`);
  await upload(other, text.replace('"at": 0', '"at": 9'));
  expect(await other.getByRole("alert").innerText()).toContain("analysis.variations[0].at");
  await upload(other, text);
  await other.locator(".analysis-variation .analysis-comment").waitFor();
});

test("the last turn is solved, with the margin that playing it gives", async () => {
  const game = randomGame({ players: 2 }, 5);
  const moves = game.history.map(({ move }) => makeMove(move));
  const page = await open("");
  await importFile(page, { ...SETUP, moves });
  await button(page, "Analysis board").click();
  await atMove(page, 0);
  await page.keyboard.press("End");
  await atMove(page, moves.length);
  expect(await shownScores(page)).toEqual(game.scores);
  await page.keyboard.press("p");
  await page.locator("[data-ranking=solved]").waitFor();
  const mover = game.history.at(-1).player;
  for (const row of await page.locator("[data-turn]").all()) {
    const turn = (await row.getAttribute("data-turn")).split(/,(?=[a-z])/);
    const { scores } = replay({ ...SETUP, moves: [...moves.slice(0, -2), ...turn] });
    const margin = await row.locator(".analysis-figures b").innerText();
    expect(Number(margin.replace("−", "-"))).toBe(scores[mover] - scores[1 - mover]);
  }
  expect(await page.locator("[data-turn]").count()).toBeGreaterThanOrEqual(3);
});

test("a short game is ranked and counted to its own end, and a line that goes on to the pile's", async () => {
  const moves = ["place U 1,0 0", "pass", "place U -1,0 0", "pass", "end"];
  const page = await open("");
  await importFile(page, { ...SETUP, house: { tiles: 2 }, moves });
  await button(page, "Analysis board").click();
  await atMove(page, 0);
  await page.getByText("1 tile left").waitFor();
  await page.keyboard.press("n");
  await atMove(page, 2);
  await draw(page, "E");
  await page.locator("[data-ranking=solved]").waitFor();
  await page.keyboard.press("1");
  await atMove(page, 4);
  await draw(page, "V");
  await page.getByText("68 tiles left").waitFor();
  expect(await page.locator("[data-ranking]").getAttribute("data-ranking")).toBe("thinking");
});

test("a position is set up on a phone in German, refused while impossible, and then solved", async () => {
  const page = await open("#/analysis/setup", { phone: true, locale: "de-DE" });
  const lay = async (square: string, pick: string): Promise<void> => {
    await page.locator(`[data-square="${square}"]`).tap();
    await page.locator(`[data-pick="${pick}"]`).press("Enter");
  };
  await lay("1,1", "B 0");
  await button(page, "Analysieren").tap();
  expect(await page.getByRole("alert").innerText()).toMatch(/unmöglich.*\(1,1\)/);
  await page.locator(".notice button").tap();
  await lay("1,0", "U 0");
  await page.getByLabel("Figuren").check();
  await page.locator('[data-square="0,0"]').tap();
  await page.locator('[data-choice*="city:N"]').tap();
  await page.getByRole("button", { name: /Vorrat/ }).tap();
  await page.getByLabel("Punkte von Rot").fill("12");
  await page.getByRole("radio", { name: "Vorrat" }).check();
  await button(page, "Keine").tap();
  await page.locator("[data-left=E] select").selectOption("1");
  await expectAccessible(page);

  await page.reload();
  await button(page, "Analysieren").tap();
  await button(page, "Plättchen wählen").tap();
  await page.locator("[data-draw=E]").tap();
  await page.locator("[data-ranking=solved]").waitFor();
  // 12, then 4 for the city and 3 for a farmer beside it.
  expect(await page.locator(".analysis-standing b").innerText()).toMatch(/\+19 · 100/);
  await page.getByRole("button", { name: /Beste, Züge/ }).tap();
  await expectAccessible(page);
  await page.goBack();
  expect(await page.locator(".analysis-summary").innerText()).toContain("Rot 12");
});

test("the first page takes a position's file, and names the cause if it is impossible", async () => {
  const position = { format: "minster-position", version: 1, players: ["A", "B"], tiles: ["D 0,0 0"], scores: [3, 9] };
  const page = await open("");
  await importFile(page, { ...position, figures: [["meeple 0,0 monastery"]] });
  expect(await page.getByRole("alert").innerText()).toContain("(0,0): The tile has no such spot.");
  await importFile(page, position);
  await page.locator(".analysis-bar").waitFor();
  expect(await shownScores(page)).toEqual([3, 9]);
});

test("a turn of a review opens with its tile in hand, and Back returns there", async () => {
  const page = await open("");
  await importFile(page, { ...SETUP, moves: ["place U 1,0 0", "pass", "place E 0,-1 180", "pass"] });
  await page.waitForURL(/play/);
  await page.goto(`${page.url().replace("/play/", "/review/")}/turn/2`);
  await button(page, "Analysis board").click();
  await page.locator('.game[data-moves="2"][data-hand=E] [data-turn]', { hasText: "Played" }).waitFor();
  await page.keyboard.press("1");
  await page.waitForURL(/analysis\/saved/);
  await page.goBack();
  expect(await page.locator(".game[data-step]").getAttribute("data-step")).toBe("2");
});

test("a link that is cut short says so", async () => {
  const page = await open(`#/analysis/link/${makeCode(SETUP).slice(0, 30)}`);
  expect(await page.locator(".mishap").innerText()).toContain("The link is damaged");
});
