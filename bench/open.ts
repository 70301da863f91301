// How long opening a saved game blocks the page: a full board against an empty one, in the built page.
// `tsx bench/open.ts [PAGE]`, where PAGE is the `dist/web` of the first release, measures that one too.
import { resolve } from "node:path";
import fastifyStatic from "@fastify/static";
import Fastify from "fastify";
import { type Browser, chromium } from "playwright-core";
import { findChromium } from "../scripts/programs.js";
import { makeMove } from "../src/record/notation.ts";
import { type GameRecord, newRecord } from "../src/record/record.ts";
import { EXPANSIONS, type Expansion } from "../src/rules/types.ts";
import { gameWithTiles } from "../test/board-page/stage.ts";

const ROUNDS = 3;
const FIRST_FIVE: Expansion[] = ["german-cathedrals", "inns-and-cathedrals", "princess-and-dragon", "river", "abbot"];

function recordOf(tiles: number, expansions: readonly Expansion[]): GameRecord {
  const moves = gameWithTiles(tiles, expansions).history.map(({ move }) => makeMove(move));
  return { ...newRecord({ players: [..."ABCDEF"], expansions }), moves };
}

const WATCH = `window.blocked = 0;
  new PerformanceObserver((list) => list.getEntries().forEach((task) => (window.blocked += task.duration)))
    .observe({ type: "longtask" });`;
const PAINTED = `document.querySelector("[data-tile]") && !document.querySelector('.board-sketch, .board [src^="data:"]')`;

/** The milliseconds in long tasks, from a reload until every tile has its bitmap. */
async function blocked(browser: Browser, url: string, record: GameRecord, rate: number): Promise<number> {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, serviceWorkers: "block" });
  await page.addInitScript(WATCH);
  await page.goto(url);
  const file = { name: "game.json", mimeType: "application/json", buffer: Buffer.from(JSON.stringify(record)) };
  await page.locator("input[type=file]").first().setInputFiles(file);
  await page.locator("[data-tile]").first().waitFor();
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate });
  const times: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    await page.reload();
    await page.waitForFunction(PAINTED, null, { timeout: 0, polling: 500 });
    times.push(await page.evaluate<number>("window.blocked"));
  }
  await page.close();
  return times.sort((a, b) => a - b)[Math.floor(ROUNDS / 2)];
}

const subjects = [
  { name: "ten expansions", root: "dist/web", tiles: 200, expansions: EXPANSIONS },
  ...process.argv.slice(2, 3).map((root) => ({ name: "the release, five", root, tiles: 136, expansions: FIRST_FIVE })),
];
const browser = await chromium.launch({ executablePath: findChromium() });
console.log(`Milliseconds in long tasks; median of ${ROUNDS} reloads`);
for (const { name, root, tiles, expansions } of subjects) {
  const host = Fastify({ forceCloseConnections: true }).register(fastifyStatic, { root: resolve(root) });
  const url = await host.listen({ port: 0, host: "127.0.0.1" });
  for (const rate of [1, 4]) {
    const empty = await blocked(browser, url, recordOf(1, expansions), rate);
    const full = await blocked(browser, url, recordOf(tiles, expansions), rate);
    console.log(`${name}, processor slowed ${rate}x: empty ${empty}, ${tiles} tiles ${full}`);
  }
  await host.close();
}
await browser.close();
