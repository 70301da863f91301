import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { newRecord } from "../../src/record/record.ts";
import { fillStorage, storedIn, useSite } from "./harness.ts";
import { exported, importFile, nextState, playTurn, tilesLaid } from "./play.ts";
import { openRecord } from "./positions.ts";

const site = useSite();
const RECORD = { ...newRecord({ players: ["Ada", "Bo"] }), moves: ["place V 1,0 0", "meeple 1,0 road:S"] };
const patiently = { timeout: 20_000 };

const inHand = (page: Page) => page.locator(".game").getAttribute("data-hand");

test("a game is listed, resumed with the same tile, exported and deleted", async () => {
  const page = await site.open();
  await openRecord(page, RECORD);
  await playTurn(page);
  const tile = await inHand(page);

  const later = await page.context().newPage();
  await page.close();
  await later.goto(site.url);
  expect(await exported(later)).toMatchObject({ players: ["Ada", "Bo"], tile });
  await later.getByRole("link", { name: "Resume" }).click();
  await nextState(later);
  expect([await tilesLaid(later), await inHand(later)]).toEqual([3, tile]);

  await later.goBack();
  await later.getByRole("button", { name: "Delete" }).click();
  await later.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await later.goForward();
  await later.getByRole("heading", { name: "This game is not here" }).waitFor();
});

test("two tabs show one game", async () => {
  const page = await site.open();
  await openRecord(page, RECORD);
  const other = await page.context().newPage();
  await other.goto(page.url());
  await playTurn(other);
  await expect.poll(() => tilesLaid(page), patiently).toBe(3);
  await playTurn(page);
  await expect.poll(() => tilesLaid(other), patiently).toBe(4);
  expect(await inHand(other)).toBe(await inHand(page));
});

test("a bad file is refused with its cause, and nothing is saved", async () => {
  const page = await site.open();
  const files: [string | object, RegExp][] = [
    ["", /empty/],
    [JSON.stringify(RECORD).slice(0, 60), /cut off/],
    [{ ...RECORD, players: "Ada" }, /players/],
    [{ ...RECORD, version: 2 }, /newer/],
    [{ ...RECORD, expansions: ["hills-and-sheep"] }, /hills-and-sheep/],
    [{ ...RECORD, moves: [...RECORD.moves, "place C 0,1 0"] }, /Move 3/],
    [{ ...RECORD, title: "x".repeat(1_100_000) }, /1.MB/],
  ];
  for (const [content, cause] of files) {
    await importFile(page, content);
    await expect.poll(() => page.getByRole("alert").textContent(), patiently).toMatch(cause);
  }
  expect(await storedIn(page)).toEqual({});
});

test("a file as people save it opens like a clean one", async () => {
  const page = await site.open();
  const typed = { ...RECORD, moves: [" PLACE v  1, 0 0", "Meeple 1,0 ROAD:s "] };
  await importFile(page, `\uFEFF${JSON.stringify(typed, null, 2).replaceAll("\n", "\r\n")}`);
  await nextState(page);
  await page.getByRole("button", { name: "Menu" }).click();
  expect((await exported(page)).moves).toEqual(RECORD.moves);
});

test("a game saved by JCloisterZone opens", async () => {
  const page = await site.open();
  const saved = {
    appVersion: "6.2.0",
    setup: { sets: { "basic:1": 1 }, elements: { "small-follower": 7, farmers: true }, rules: {} },
    players: [
      { name: "Ada", slot: 0 },
      { name: "Bo", slot: 1 },
    ],
    replay: [
      { type: "PLACE_TILE", payload: { tileId: "BA/L", position: [0, 1], rotation: "R0" } },
      { type: "COMMIT", payload: {} },
    ],
  };
  await importFile(page, saved, "game.jcz");
  await nextState(page);
  expect(await page.locator('[data-at="0,1"]').getAttribute("data-tile")).toBe("B");
});

test("unreadable storage is reported and never overwritten", async () => {
  const page = await site.open();
  const broken = {
    "minster:game:cut": '{"version":1,"data":{"rec',
    "minster:game:newer": '{"version":2,"data":{}}',
    "minster:settings:": "{]",
  };
  await page.evaluate((items) => Object.assign(localStorage, items) && undefined, broken);
  await page.reload();
  await expect.poll(() => page.getByRole("alert").textContent(), patiently).toMatch(/3 items.*newer version/);
  await page.getByRole("button", { name: "Settings" }).click();
  await page.getByRole("radio", { name: "Dark" }).check();
  await page.keyboard.press("Escape");
  await openRecord(page, RECORD);
  await playTurn(page);
  expect(await page.locator("html").getAttribute("data-theme")).toBe("dark");
  expect(await storedIn(page)).toMatchObject(broken);
});

test("a stored game with an illegal move says which, and is kept", async () => {
  const page = await site.open();
  await openRecord(page, RECORD);
  await page.evaluate(() => {
    for (const [key, text] of Object.entries(localStorage)) localStorage.setItem(key, text.replace("V 1,0", "V 5,5"));
  });
  await page.reload();
  await page.getByText(/Move 1/).waitFor();
  await page.getByRole("link", { name: "First page" }).click();
  expect((await exported(page)).moves[0]).toBe("place V 5,5 0");
});

test("with storage full the game goes on, and is saved again once there is room", async () => {
  const page = await site.open();
  await openRecord(page, RECORD);
  await fillStorage(page);
  await playTurn(page);
  expect(await page.getByRole("alert").textContent()).toContain("storage is full");
  await page.evaluate(() => localStorage.removeItem("filler"));
  await playTurn(page);
  expect(await page.getByRole("alert").count()).toBe(0);
  await page.reload();
  await nextState(page);
  expect(await tilesLaid(page)).toBe(4);
});
