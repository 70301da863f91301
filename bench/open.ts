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

const PAINTED = `document.querySelector("[data-tile]") && !document.querySelector('.board-sketch, .board [src^="data:"]')`;

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** Microseconds by the clock, and on the processor. */
  dur?: number;
  tdur?: number;
  args: { name?: string };
}

/** The milliseconds in the page's tasks of over 50 ms. On a busy machine only the processor's time means much. */
function longTasks(events: TraceEvent[], measure: "dur" | "tdur"): number {
  const threadOf = ({ pid, tid }: TraceEvent): string => `${pid} ${tid}`;
  const pages = new Set(events.filter(({ args }) => args?.name === "CrRendererMain").map(threadOf));
  const tasks = events.filter((event) => event.name === "ThreadControllerImpl::RunTask" && pages.has(threadOf(event)));
  const times = tasks.map((task) => (task[measure] ?? 0) / 1000);
  return Math.round(times.filter((time) => time > 50).reduce((sum, time) => sum + time, 0));
}

/** From a reload until every tile has its bitmap. */
async function blocked(browser: Browser, url: string, record: GameRecord): Promise<string> {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, serviceWorkers: "block" });
  await page.goto(url);
  const file = { name: "game.json", mimeType: "application/json", buffer: Buffer.from(JSON.stringify(record)) };
  await page.locator("input[type=file]").first().setInputFiles(file);
  await page.locator("[data-tile]").first().waitFor();
  const traces: TraceEvent[][] = [];
  for (let round = 0; round < ROUNDS; round++) {
    await browser.startTracing(page, { categories: ["toplevel"] });
    await page.reload();
    await page.waitForFunction(PAINTED, null, { timeout: 0, polling: 500 });
    traces.push(JSON.parse(`${await browser.stopTracing()}`).traceEvents);
  }
  await page.close();
  const median = (measure: "dur" | "tdur"): number =>
    traces.map((trace) => longTasks(trace, measure)).sort((a, b) => a - b)[Math.floor(ROUNDS / 2)];
  return `${median("dur")} by the clock, ${median("tdur")} of the processor`;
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
  for (const count of [1, tiles]) {
    console.log(`${name}, ${count} laid: ${await blocked(browser, url, recordOf(count, expansions))}`);
  }
  await host.close();
}
await browser.close();
