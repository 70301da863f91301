// The board by itself, in a real browser.
import { rmSync } from "node:fs";
import type { Page } from "playwright-core";
import { afterAll, expect, test } from "vitest";
import { spotsOf, TILE_KINDS, tileKind } from "../../src/rules/tiles.ts";
import type { PlacedTile } from "../../src/rules/types.ts";
import { buildStage, gameWithTiles, type StageProps, sceneOf } from "../board-page/stage.ts";
import { expectAccessible, useSite, type Visit } from "./harness.ts";

const root = await buildStage();
const site = useSite(root);
afterAll(() => rmSync(root, { recursive: true }));

const START: PlacedTile = { tile: "D", x: 0, y: 0, rotation: 0 };
const PATIENTLY = { timeout: 30_000 };
const EAST = { x: 1, y: 0, label: "East" };
const COLOGNE: PlacedTile = { tile: "cologne", x: 1, y: 0, rotation: 0 };

function spotsOn({ tile, rotation, x, y }: PlacedTile) {
  const spots = tileKind(tile).segments.flatMap((segment) => spotsOf(segment, rotation).slice(0, 1));
  return spots.map((spot) => ({ x, y, spot, label: spot }));
}

const show = (page: Page, props: StageProps, afterSquare?: Partial<StageProps>) =>
  page.evaluate(([now, later]) => window.stage.show(now, later), [props, afterSquare] as const);

async function open(props: StageProps, visit?: Visit, afterSquare?: Partial<StageProps>): Promise<Page> {
  const page = await site.open("", visit);
  await show(page, props, afterSquare);
  return page;
}

const calls = (page: Page, name: string) =>
  page.evaluate((wanted) => window.stage.calls.filter(([made]) => made === wanted).map((call) => call.slice(1)), name);
const boxesOf = (page: Page, selector: string) =>
  page.$$eval(selector, (all) => all.map((element) => element.getBoundingClientRect().toJSON() as DOMRect));
const startTile = async (page: Page) => (await boxesOf(page, '[data-at="0,0"]'))[0];
const focused = (page: Page) => page.evaluate(() => document.activeElement?.getAttribute("aria-label"));

async function press(page: Page, ...keys: string[]): Promise<void> {
  for (const key of keys) await page.keyboard.press(key);
}

test("spots are 44 px and never overlap, on one tile or on many, however small the tiles", async () => {
  const { tiles } = gameWithTiles(30);
  const page = await open({ tiles: [START] }, { phone: true });
  for (const props of [
    { tiles: [START], preview: COLOGNE, spots: spotsOn(COLOGNE) },
    { tiles, spots: tiles.flatMap(spotsOn) },
  ]) {
    await show(page, props);
    await page.locator("[data-spot]").first().focus();
    for (const keys of [[], ["-", "-", "-", "-"]]) {
      await press(page, ...keys);
      const boxes = await boxesOf(page, "[data-spot]");
      expect(boxes).toHaveLength(props.spots.length);
      expect(Math.min(...boxes.flatMap(({ width, height }) => [width, height]))).toBeGreaterThan(43.9);
      const gaps = boxes.flatMap((a, index) =>
        boxes.slice(0, index).map((b) => Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y))),
      );
      expect(Math.min(...gaps)).toBeGreaterThanOrEqual(44);
    }
  }
});

test("a few spots that lie far apart are all brought into view", async () => {
  const { tiles, figures } = gameWithTiles(30);
  const spots = figures.slice(0, 7).map((figure) => ({ ...figure, label: "Fairy" }));
  const page = await open({ tiles, figures, squares: [] }, { phone: true });
  await show(page, { tiles, figures, squares: [], spots });
  const boxes = await boxesOf(page, "[data-spot]");
  expect(boxes.map(({ x, y }) => x + 22 > 0 && x + 22 < 360 && y + 22 > 0 && y + 22 < 640)).toEqual(
    Array(7).fill(true),
  );
});

test.each(["mouse", "touch"])("a double click by %s does not choose the spot that appears under it", async (by) => {
  const laid = { preview: COLOGNE, spots: spotsOn(COLOGNE), squares: [] };
  const page = await open({ tiles: [START], ...laid }, { phone: by === "touch" });
  const [spot] = await boxesOf(page, '[data-spot="1,0 cathedral"]');
  const [x, y] = [spot.x + 22, spot.y + 22];
  await show(page, { tiles: [START], squares: [EAST] }, laid);
  if (by === "mouse") await page.mouse.click(x, y, { clickCount: 3 });
  else {
    // Stamped, so that a busy machine cannot stretch the double tap into two taps.
    const session = await page.context().newCDPSession(page);
    const now = Date.now() / 1000;
    for (const [step, type] of (["touchStart", "touchEnd", "touchStart", "touchEnd"] as const).entries()) {
      const touchPoints = type === "touchStart" ? [{ x, y }] : [];
      await session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: now + step * 0.06 });
    }
  }
  await page.locator('[data-spot="1,0 cathedral"]').waitFor();
  expect(await calls(page, "square")).toEqual([[EAST]]);
  expect(await calls(page, "spot")).toEqual([]);
  await page.waitForTimeout(700);
  await (by === "mouse" ? page.mouse.click(x, y) : page.touchscreen.tap(x, y));
  await expect.poll(() => calls(page, "spot"), PATIENTLY).toMatchObject([[{ spot: "cathedral" }]]);
});

test("a shaky click chooses a square, and a drag pans instead", async () => {
  const page = await open({ tiles: [START], squares: [EAST] });
  for (const slip of [4, 80]) {
    const before = await startTile(page);
    await page.mouse.move(before.right + 40, before.y + 40);
    await page.mouse.down();
    await page.mouse.move(before.right + 40 + slip, before.y + 40);
    await page.mouse.up();
    expect((await startTile(page)).x).toBe(before.x + slip);
    expect(await calls(page, "square")).toHaveLength(1);
  }
});

test("the wheel and a pinch zoom, to tiles of whole pixels, and 0 fits the board again", async () => {
  const page = await open({ tiles: [START] }, { phone: true });
  const fitted = await startTile(page);
  const session = await page.context().newCDPSession(page);
  for (const [type, gap] of [
    ["touchStart", 30],
    ["touchMove", 45],
    ["touchMove", 61],
    ["touchEnd", 0],
  ] as const) {
    const touchPoints = gap ? [-gap, gap].map((offset, id) => ({ id, x: 180 + offset, y: 320 })) : [];
    await session.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  await expect.poll(async () => (await startTile(page)).width, PATIENTLY).toBe(Math.round((fitted.width * 61) / 30));
  await page.mouse.move(180, 320);
  await page.mouse.wheel(0, 900);
  await expect.poll(async () => (await startTile(page)).width, PATIENTLY).toBeLessThan(fitted.width);
  await press(page, "Tab", "0");
  await expect.poll(() => startTile(page), PATIENTLY).toEqual(fitted);
});

test("fitting keeps clear of the insets, and reveal pans only to what is out of sight", async () => {
  const page = await open({ tiles: gameWithTiles(30).tiles, inset: { left: 500, bottom: 300 } });
  const boxes = await boxesOf(page, "[data-tile]");
  expect(boxes.every(({ left, top, right, bottom }) => left >= 500 && top >= 0 && right <= 1440 && bottom <= 600)).toBe(
    true,
  );
  const reveal = (x: number) =>
    page.evaluate(
      (square) => {
        window.stage.board?.reveal(square);
        return window.stage.board?.toScreen(square).x ?? 0;
      },
      { x, y: 0 },
    );
  const before = await startTile(page);
  expect(await reveal(0)).toBeCloseTo(before.x + before.width / 2, -0.5);
  expect(await startTile(page)).toEqual(before);
  expect(await reveal(-50)).toBeGreaterThan(500);
});

test("the keyboard moves among offers, keeps the focus as they change, and walks over segments", async () => {
  const squares = [{ x: -1, y: 0, label: "West" }, { x: 0, y: 1, label: "South" }, EAST];
  const page = await open({ tiles: [START], squares }, {}, { preview: { ...COLOGNE, label: "Turn" } });
  await press(page, "Tab", "ArrowUp", "Enter", "Space", "Escape");
  const walked = ["city:N", "road:E", "field:ENE"].map((spot) => [{ x: 0, y: 0, spot }, "keyboard"]);
  expect(await calls(page, "inspect")).toEqual([...walked, [null, "keyboard"]]);
  await press(page, "Tab", "ArrowDown");
  expect(await focused(page)).toBe("South");
  await press(page, "ArrowRight", "Enter");
  expect(await focused(page)).toBe("Turn");
  await press(page, "Space");
  expect(await calls(page, "rotate")).toHaveLength(1);
  await show(page, { tiles: [START, COLOGNE] });
  expect(await focused(page)).toBe("Board");
  await show(page, { tiles: [START, COLOGNE], dragonSteps: [EAST] });
  await press(page, "Enter");
  expect(await calls(page, "dragon")).toEqual([[EAST]]);
});

test.each(["mouse", "touch"])("the %s inspects the segment that is drawn under it", async (by) => {
  const page = await open({ tiles: [{ ...START, rotation: 90 }] }, { phone: by === "touch" });
  const { x, y, width } = await startTile(page);
  for (const [across, down, spot] of [
    [0.9, 0.5, "city:E"],
    [0.75, 0.1, "field:NNE"],
    [0.5, 0.95, "road:N"],
    [0.1, 0.5, "field:NNW"],
    [-0.5, 0.5, null],
  ] as const) {
    const point = [x + across * width, y + down * width] as const;
    await (by === "mouse" ? page.mouse.move(...point) : page.touchscreen.tap(...point));
    await expect
      .poll(async () => (await calls(page, "inspect")).at(-1), PATIENTLY)
      .toEqual([spot && { x: 0, y: 0, spot }, by]);
  }
});

test("a figure that goes home is seen to leave, and is then gone", async () => {
  const figures = [{ x: 0, y: 0, spot: "city:N", player: 0, figure: "meeple" }] as const;
  const page = await open({ tiles: [START], figures }, { motion: true });
  const leaving = await page.evaluate(
    (tiles) => {
      window.stage.show({ tiles });
      return document.querySelectorAll(".board-piece-leaving").length;
    },
    [START],
  );
  expect(leaving).toBe(1);
  await page.locator("[data-figure]").waitFor({ state: "detached" });
});

test("every kind of tile loads as an image, whatever its town is called", async () => {
  const tiles = TILE_KINDS.map(({ id }, index) => ({
    tile: id,
    x: index % 11,
    y: Math.floor(index / 11),
    rotation: 90 as const,
  }));
  const page = await open({ tiles, diagram: true, townNames: { ulm: "<Ulm & 'Neu-Ulm'>" } });
  await page.locator(".board-sketch").first().waitFor({ state: "detached" });
  const loaded = await page.$$eval("img", (images) => Promise.all(images.map((image) => image.decode())));
  expect(loaded).toHaveLength(TILE_KINDS.length);
});

test("tiles give way to bitmaps, and come back as pictures when seen from close", async () => {
  const page = await open({ tiles: [START] });
  await page.locator('[data-tile] [src^="blob:"]').waitFor();
  await press(page, "Tab", "+", "+", "+");
  expect(await page.locator("[data-tile] img").getAttribute("src")).toMatch(/^data:image\/svg/);
});

test("a board in play, and a diagram, are accessible", async () => {
  const game = gameWithTiles(20);
  const [first, ...squares] = game.openSquares.map((square) => ({ ...square, label: "Square" }));
  const preview = { ...COLOGNE, ...first };
  const page = await open({ ...sceneOf(game), squares, preview, spots: spotsOn(preview), keyHelp: "Arrows" });
  await expectAccessible(page);
  await show(page, { ...sceneOf(game), diagram: true });
  await expectAccessible(page);
  expect(await page.getByRole("img", { name: "Board" }).count()).toBe(1);
});
