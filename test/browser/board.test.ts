// The board by itself, in a real browser.
import { rmSync } from "node:fs";
import type { Page } from "playwright-core";
import { afterAll, expect, test } from "vitest";
import { spotsOf, TILE_KINDS, tileKind } from "../../src/rules/tiles.ts";
import { EXPANSIONS, type PlacedTile } from "../../src/rules/types.ts";
import { loadArt } from "../../src/web/board/art/gallery.ts";
import { tileUrl } from "../../src/web/board/art/tile.ts";
import { buildStage, gameWithTiles, type StageProps, sceneOf } from "../board-page/stage.ts";
import { expectAccessible, useSite, type Visit } from "./harness.ts";

const root = await buildStage();
const site = useSite({ root });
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
    { tiles: [START], preview: COLOGNE, choices: spotsOn(COLOGNE) },
    { tiles, choices: tiles.flatMap(spotsOn) },
  ]) {
    await show(page, props);
    await page.locator("[data-spot]").first().focus();
    for (const keys of [[], ["-", "-", "-", "-"]]) {
      await press(page, ...keys);
      const boxes = await boxesOf(page, "[data-spot]");
      expect(boxes).toHaveLength(props.choices.length);
      expect(Math.min(...boxes.flatMap(({ width, height }) => [width, height]))).toBeGreaterThan(43.9);
      const gaps = boxes.flatMap((a, index) =>
        boxes.slice(0, index).map((b) => Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y))),
      );
      expect(Math.min(...gaps)).toBeGreaterThanOrEqual(44);
    }
  }
});

test("choices of every kind come into view, clear of the controls and of each other, wherever the player had panned", async () => {
  const { tiles } = gameWithTiles(60);
  const inset = { top: 120, bottom: 140, right: 50 };
  const label = "Choice";
  const [far, ...others] = tiles.filter((_, index) => index % 9 === 5).map(({ x, y }) => ({ x, y, label }));
  const around = [-1, 1].flatMap((step) => [
    { ...far, x: far.x + step },
    { ...far, y: far.y + step },
  ]);
  const page = await open({ tiles, inset, squares: [] }, { phone: true });
  for (const offers of [
    { choices: around.map((square) => ({ ...square, icon: "dragon" })) },
    { choices: [far, ...others] },
    { choices: [...spotsOn(tiles[5]), far, { ...far, corner: true }, { ...far, corner: true }] },
    { choices: tiles.filter((_, index) => index % 5 === 0).map((tile) => spotsOn(tile)[0]) },
    { choices: [far], keepInView: others },
  ] satisfies Partial<StageProps>[]) {
    await page.mouse.move(20, 20);
    await page.mouse.down();
    await page.mouse.move(350, 600);
    await page.mouse.up();
    await show(page, { tiles, inset, squares: [], ...offers });
    const kept = (offers.keepInView ?? []).map(({ x, y }) => `, [data-at="${x},${y}"]`).join("");
    const boxes = await boxesOf(page, `[data-choice]${kept}`);
    expect(boxes).toHaveLength(offers.choices.length + (offers.keepInView?.length ?? 0));
    expect(
      boxes.filter(({ left, top, right, bottom }) => left < 0 || top < 120 || right > 310 || bottom > 500),
    ).toEqual([]);
    const pressable = await page.$$eval(
      "[data-choice]",
      (all) =>
        all.filter((choice) => {
          const { x, y, width } = choice.getBoundingClientRect();
          return width > 43.9 && choice.contains(document.elementFromPoint(x + width / 2, y + width / 2));
        }).length,
    );
    expect(pressable).toBe(offers.choices.length);
  }
});

test("the mouse and the keyboard point at the empty squares beside the tiles, offered or not", async () => {
  const page = await open({ tiles: [START], squares: [EAST] });
  const { x, y, width } = await startTile(page);
  for (const across of [-0.5, 1.5, 2.5]) await page.mouse.move(x + across * width, y + width / 2);
  await press(page, "Tab", "ArrowUp", "ArrowUp", "ArrowDown", "Tab");
  const [west, north, east] = [
    { x: -1, y: 0 },
    { x: 0, y: -1 },
    { x: 1, y: 0 },
  ];
  expect(await calls(page, "inspect square")).toEqual([
    ...[west, east, null].map((square) => [square, "mouse"]),
    ...[north, null, east].map((square) => [square, "keyboard"]),
  ]);
});

test("pieces stand on spots, corners and stacks, keep a least size, and a pending one takes its own place", async () => {
  const top = { x: 0, y: 0, spot: "tower" } as const;
  const page = await open({
    tiles: [{ ...START, tile: "TO1" }, ...Array.from({ length: 40 }, (_, x) => ({ ...START, x: x + 1 }))],
    pieces: [
      { ...top, kind: "floor", count: 2 },
      { ...top, kind: "meeple", player: 0 },
      { x: 1, y: 0, kind: "barn", corner: true, player: 1 },
      { x: 2, y: 0, kind: "meeple", spot: "field:ESE", player: 1 },
    ],
    pendingPiece: { ...top, kind: "floor", count: 3 },
  });
  expect(await page.locator("[data-figure=floor] [data-numeral]").getAttribute("data-numeral")).toBe("3");
  const tile = await startTile(page);
  const [[floor], [guard], [barn], [farmer]] = await Promise.all(
    ["floor", "meeple", "barn", "farmer"].map((figure) => boxesOf(page, `[data-figure=${figure}]`)),
  );
  expect(guard.bottom).toBeLessThan(floor.top + floor.height / 2);
  expect(Math.hypot(barn.x + barn.width / 2 - tile.right, barn.y + barn.height / 2 - tile.top)).toBeLessThan(2);
  expect(tile.width).toBeLessThan(36);
  expect(farmer.width).toBeGreaterThan(20);
});

test("ghosts on one square show the tile of the one that is looked at, and the ranks of all", async () => {
  const ghosts = [
    { tile: COLOGNE, rank: 1, faint: true },
    { tile: { ...COLOGNE, x: -1 }, rank: 2, faint: true },
    { tile: { ...COLOGNE, rotation: 90 }, rank: 3 },
  ] as const;
  const page = await open({ tiles: [START], ghosts });
  expect(await page.locator('[data-ghost="1,0"]:has(.board-tile-ghost)').allTextContents()).toEqual(["1 · 3"]);
  expect(await page.locator('[data-ghost="-1,0"]:has(.board-tile-faint)').allTextContents()).toEqual(["2"]);
});

test("an expansion's art is fetched only once it is on the table, and has a stand-in if it cannot be", async () => {
  const page = await site.open();
  const fetched = () =>
    page.evaluate(
      () => performance.getEntriesByType("resource").filter(({ name }) => name.includes("paintings-")).length,
    );
  const picture = async () =>
    decodeURIComponent((await page.locator(".board-tile-preview img").getAttribute("src")) ?? "");
  await show(page, { tiles: [START], preview: COLOGNE });
  expect(await picture()).toContain("Köln");
  expect(await fetched()).toBe(0);
  await show(page, { tiles: [START], preview: { ...COLOGNE, tile: "IC15" } });
  expect(await picture()).not.toContain("<text");
  expect(await fetched()).toBe(1);
  await page.route("**/paintings-*", (route) => route.abort());
  await show(page, { tiles: [START], preview: { ...COLOGNE, tile: "TB2" } });
  expect(await picture()).toContain(">wi</text>");
});

test.each(["mouse", "touch"])("a double click by %s does not choose the spot that appears under it", async (by) => {
  const laid = { preview: COLOGNE, choices: spotsOn(COLOGNE), squares: [] };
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
  expect(await calls(page, "choice")).toEqual([]);
  await page.waitForTimeout(700);
  await (by === "mouse" ? page.mouse.click(x, y) : page.touchscreen.tap(x, y));
  await expect
    .poll(() => calls(page, "choice"), PATIENTLY)
    .toMatchObject([[{ spot: "cathedral" }, expect.any(Number)]]);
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
  await show(page, { tiles: [START, COLOGNE], choices: [EAST] });
  await press(page, "Enter");
  expect(await calls(page, "choice")).toEqual([[EAST, 0]]);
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
  const pieces = [{ x: 0, y: 0, spot: "city:N", player: 0, kind: "meeple" }] as const;
  const page = await open({ tiles: [START], pieces }, { motion: true });
  await page.locator("[data-figure]").waitFor();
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
  await loadArt(EXPANSIONS);
  const urls = TILE_KINDS.map(({ id }) => tileUrl(id, 90, "<Ulm & 'Neu-Ulm'>"));
  const page = await site.open();
  const loaded = await page.evaluate(
    (all) => Promise.all(all.map((src) => Object.assign(new Image(), { src }).decode())),
    urls,
  );
  expect(loaded).toHaveLength(TILE_KINDS.length);
});

test("a tile sheds its detail when it is small, and is plain if the player has said so", async () => {
  const page = await open({ tiles: [START], preview: { ...START, x: 1 } });
  const picture = () => page.locator(".board-tile-preview img").getAttribute("src");
  expect(await picture()).toBe(tileUrl("D", 0, undefined, "fine"));
  await press(page, "Tab", "-", "-", "-", "-");
  expect(await picture()).toBe(tileUrl("D", 0, undefined, "coarse"));
  await page.evaluate(() => localStorage.setItem("minster:settings:", '{"version":1,"data":{"tileSet":"plain"}}'));
  await page.reload();
  await show(page, { tiles: [START], preview: { ...START, x: 1 } });
  expect(await picture()).toBe(tileUrl("D", 0, undefined, "plain"));
});

test("tiles give way to bitmaps, and come back as pictures when seen from close", async () => {
  const page = await open({ tiles: [START] });
  await page.locator('[data-tile] [src^="blob:"]').waitFor();
  await press(page, "Tab", "+", "+", "+");
  // The picture follows the zoom, a frame or more after the key.
  await expect
    .poll(() => page.locator("[data-tile] img").getAttribute("src"), { timeout: 20_000 })
    .toMatch(/^data:image\/svg/);
});

test("a board in play, and a diagram, are accessible", async () => {
  const game = gameWithTiles(20);
  const [first, ...squares] = game.openSquares.map((square) => ({ ...square, label: "Square" }));
  const preview = { ...COLOGNE, ...first };
  const page = await open({ ...sceneOf(game), squares, preview, choices: spotsOn(preview), keyHelp: "Arrows" });
  await expectAccessible(page);
  await show(page, { ...sceneOf(game), diagram: true });
  await expectAccessible(page);
  expect(await page.getByRole("img", { name: "Board" }).count()).toBe(1);
});
