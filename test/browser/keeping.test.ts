// What a browser has stored stays its own: over a new release, in a file, and in a browser that clears things.
import { copyFileSync, readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { newRecord } from "../../src/record/record.ts";
import { eventually } from "../server/client.ts";
import { newSqliteFile, serveHere } from "../server/servers.ts";
import { expectAccessible, fillStorage, storedIn, useSite } from "./harness.ts";
import { importFile, movesMade, playTurn } from "./play.ts";
import { openRecord } from "./positions.ts";

const site = useSite();
const RELEASE = new URL("../releases/d60d5c3/", import.meta.url);
const released = JSON.parse(readFileSync(new URL("browser.json", RELEASE), "utf8"));

const store = (page: Page, items: object) => page.evaluate((all) => void Object.assign(localStorage, all), items);

async function saveEverything(page: Page): Promise<Buffer> {
  const downloading = page.waitForEvent("download");
  await page.getByRole("button", { name: "Save everything" }).click();
  return readFileSync(await (await downloading).path());
}

test("all that d60d5c3 stored opens, and so it does in another browser that restores it from a file", async () => {
  const database = newSqliteFile();
  copyFileSync(new URL("games.sqlite", RELEASE), database);
  const { url } = await serveHere({ database });
  async function expectEveryPage(page: Page) {
    for (const { hash, shows } of released.pages) {
      await page.goto(url + hash);
      for (const words of shows) await eventually(async () => expect(await page.innerText("main")).toContain(words));
    }
    await page.goto(`${url}#/new`);
    expect(await page.getByLabel("Name of player 1").inputValue()).toBe("Setty");
    expect(await page.locator(".storage-report").count()).toBe(0);
  }

  const old = await site.open("#/data", { url });
  const ofAnotherStore = { "minster:yet-to-come:1": '{"version":3,"data":["ä"]}' };
  await store(old, { ...released.storage, ...ofAnotherStore });
  const buffer = await saveEverything(old);
  await expectEveryPage(old);

  const fresh = await site.open("", { url, phone: true });
  await fresh.getByRole("link", { name: "Save or restore everything" }).click();
  await fresh.getByRole("button", { name: "Restore from a file" }).waitFor();
  await fresh.locator("input[type=file]").setInputFiles({ name: "all.json", mimeType: "application/json", buffer });
  await fresh.getByText("6 items were added.").waitFor();
  await expectAccessible(fresh);
  expect(await storedIn(fresh)).toEqual({ ...released.storage, ...ofAnotherStore });
  await expectEveryPage(fresh);

  await fresh.goto(url + released.pages[0].hash);
  await playTurn(fresh, "touch");
  await fresh.goto(url);
  await importFile(fresh, buffer.toString());
  await fresh.getByText("6 items were here already.").waitFor();
});

test("the first game asks the browser to keep it, has its times, and is listed once when imported twice", async () => {
  const page = await site.open();
  await page.evaluate(() => {
    navigator.storage.persist = async () => Boolean(Object.assign(window, { askedToKeep: true }));
  });
  // A road leaves the city open, so that the next tile fits too.
  const record = { ...newRecord({ players: ["Ada", "Bo"] }), moves: ["place V 1,0 0", "pass"], tile: "U" };
  const before = Date.now();
  await openRecord(page, record);
  expect(await page.evaluate(() => window.askedToKeep)).toBe(true);
  await page.goBack();
  await openRecord(page, record);
  await playTurn(page);
  expect(await movesMade(page)).toBe(4);

  const games = Object.entries(await storedIn(page)).filter(([key]) => key.startsWith("minster:game:"));
  expect(games).toHaveLength(1);
  const { made, moves } = JSON.parse(games[0][1]).data.times;
  expect(made).toBeGreaterThanOrEqual(before);
  expect(moves.map((time) => time && time >= made)).toEqual([null, null, true, true]);
});

test("with storage full, a seat's private link is offered, and the file has the seat", async () => {
  const server = await serveHere();
  const { body: host } = await server.post("/api/games", { name: "Ann", seats: 3 });
  const page = await site.open(`#/online/${host.id}`, { url: server.url });
  await fillStorage(page);
  await page.getByLabel("Your name").fill("Ben");
  await page.getByRole("button", { name: "Take a seat" }).click();
  const link = await page.getByRole("dialog", { name: "Keep this link" }).getByLabel("private link").inputValue();
  await page.keyboard.press("Escape");
  const { token } = JSON.parse(await saveEverything(page)).items[`minster:online-seat:${host.id}`].data;
  expect(link).toBe(`${server.url}#/online/${host.id}/${token}`);
  expect((await server.get(`/api/games/${host.id}/seat`, token)).status).toBe(200);
});
