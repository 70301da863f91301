// The frame rate of a full board of all expansions while it is panned and zoomed, against that of an empty page in the same browser.
import { rmSync } from "node:fs";
import fastifyStatic from "@fastify/static";
import Fastify from "fastify";
import { chromium, type Page } from "playwright-core";
import { findChromium } from "../scripts/programs.js";
import { buildStage, gameWithTiles, sceneOf } from "../test/board-page/stage.ts";

const TILES = 200;
const SECONDS = 3;
const ROUNDS = 3;
const GESTURES = ["pan", "zoom", "zoom with stops"] as const;
type Gesture = (typeof GESTURES)[number];

/** Runs in the page: one input event a frame. A stop is long enough for the board to be drawn afresh at its new size. */
async function framesPerSecond({ gesture, seconds }: { gesture?: Gesture; seconds: number }): Promise<number> {
  const target = document.querySelector(".board-surface") ?? document.body;
  const middle = { clientX: innerWidth / 2, clientY: innerHeight / 2, bubbles: true, cancelable: true, view: window };
  if (gesture === "pan") target.dispatchEvent(new MouseEvent("mousedown", middle));
  const start = await new Promise(requestAnimationFrame);
  let [frames, elapsed, zoomed] = [0, 0, 0];
  for (; elapsed < seconds; frames++) {
    const swing = Math.sin((elapsed / seconds) * 2 * Math.PI);
    if (gesture === "pan") {
      const at = { clientX: middle.clientX + swing * innerWidth * 0.3, clientY: middle.clientY + swing * 120 };
      target.dispatchEvent(new MouseEvent("mousemove", { ...middle, ...at, buttons: 1 }));
    } else if (gesture === "zoom" || (gesture && elapsed % 1 < 0.6)) {
      // In to three times the size, and out again.
      const wanted = -800 * Math.sin((elapsed / seconds) * Math.PI);
      target.dispatchEvent(new WheelEvent("wheel", { ...middle, deltaY: wanted - zoomed }));
      zoomed = wanted;
    }
    elapsed = ((await new Promise(requestAnimationFrame)) - start) / 1000;
  }
  target.dispatchEvent(new MouseEvent("mouseup", middle));
  return frames / elapsed;
}

async function measure(page: Page, gesture?: Gesture): Promise<number> {
  const rates: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    await page.evaluate(() => window.stage.board?.fit());
    await page.waitForTimeout(1500);
    rates.push(await page.evaluate(framesPerSecond, { gesture, seconds: SECONDS }));
  }
  return rates.sort((a, b) => a - b)[Math.floor(ROUNDS / 2)];
}

// Stopped just short of the end, while the figures are still out.
const game = gameWithTiles(TILES);
const scene = sceneOf(game);

const root = await buildStage();
const host = Fastify({ forceCloseConnections: true }).register(fastifyStatic, { root });
const url = await host.listen({ port: 0, host: "127.0.0.1" });
const browser = await chromium.launch({ executablePath: findChromium() });
try {
  console.log(`${game.tiles.length} tiles, ${game.pieces.length} pieces; median of ${ROUNDS} runs of ${SECONDS} s`);
  for (const [width, height, deviceScaleFactor] of [
    [1440, 900, 1],
    [360, 640, 2],
  ]) {
    for (const rate of [1, 4]) {
      const page = await browser.newPage({ viewport: { width, height }, deviceScaleFactor });
      await page.goto(url);
      await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate });
      const empty = await measure(page);
      await page.evaluate((props) => window.stage.show(props), scene);
      // The tiles' bitmaps are made in the first seconds after a game is opened.
      await page.waitForFunction(() => !document.querySelector('.board-sketch, img[src^="data:"]'), null, {
        timeout: 0,
        polling: 500,
      });
      console.log(`${width}x${height}, processor slowed ${rate}x: empty page ${empty.toFixed(1)} frames a second`);
      for (const gesture of GESTURES) {
        const full = await measure(page, gesture);
        console.log(`  ${gesture.padEnd(16)}${full.toFixed(1).padStart(5)}  ${(full / empty).toFixed(2)} of empty`);
      }
      await page.close();
    }
  }
} finally {
  await Promise.all([browser.close(), host.close()]);
  rmSync(root, { recursive: true });
}
