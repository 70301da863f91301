import { appendFileSync, cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { afterAll, expect, test } from "vitest";
import { firstPageScripts } from "../../bench/first-page.ts";
import { BUILT_PAGE, useSite } from "./harness.ts";
import { movesMade, nextState, playTurn } from "./play.ts";

// A copy, as one test publishes a new version.
const root = mkdtempSync(join(tmpdir(), "minster-page-"));
cpSync(BUILT_PAGE, root, { recursive: true });
afterAll(() => rmSync(root, { recursive: true }));
const site = useSite({ root });

async function visitOnce(): Promise<Page> {
  const page = await site.open("", { offline: true });
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  return page;
}

test("on a static host, under a path, everything loads and online play is hidden", async () => {
  const page = await site.open("", { url: "about:blank" });
  const answers: [string, number][] = [];
  page.on("response", (response) => answers.push([response.url(), response.status()]));
  await page.goto(site.url, { waitUntil: "networkidle" });
  await page.getByRole("link", { name: /Set up a game/ }).waitFor();
  expect(await page.getByRole("link", { name: /online/ }).count()).toBe(0);
  const strays = answers.filter(
    ([url, status]) => url.startsWith("http") && (status !== 200 || !url.startsWith(site.url)),
  );
  expect(strays).toEqual([]);

  const manifest = await (await page.request.get(`${site.url}manifest.webmanifest`)).json();
  expect(manifest).toMatchObject({ start_url: "./", scope: "./", display: "standalone" });
  for (const { src } of manifest.icons) expect((await page.request.get(site.url + src)).status(), src).toBe(200);
});

test("the first page loads at most 200 kB of compressed script", async () => {
  const scripts = await firstPageScripts(await site.open("", { url: "about:blank" }), site.url);
  expect(scripts.length).toBeGreaterThan(0);
  expect(scripts.reduce((sum, { bytes }) => sum + bytes, 0)).toBeLessThan(200_000);
});

test("after one visit, the computer can be played with no network", async () => {
  const page = await visitOnce();
  await page.context().setOffline(true);
  await page.reload();
  await page.getByRole("button", { name: "Play the computer" }).click();
  await playTurn(page);
  await nextState(page);
  expect(await movesMade(page)).toBeGreaterThanOrEqual(4);
});

test("an expansion's art is fetched only once it is chosen, and is then kept", async () => {
  const page = await visitOnce();
  const keptArt = () =>
    page.evaluate(async () => {
      const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
      const requests = await Promise.all(stores.map((store) => store.keys()));
      return requests.flat().filter(({ url }) => url.includes("/paintings-")).length;
    });
  await page.getByRole("link", { name: /Set up a game/ }).click();
  const tower = page.getByRole("switch", { name: "The Tower" });
  await tower.waitFor();
  expect(await keptArt()).toBe(0);
  await tower.check();
  await expect.poll(keptArt, { timeout: 30_000 }).toBe(1);

  await page.context().setOffline(true);
  const art = page.waitForResponse(/\/paintings-/, { timeout: 90_000 });
  await page.reload();
  await page.getByRole("button", { name: "Start game" }).click();
  expect((await art).ok()).toBe(true);
  await playTurn(page);
});

test("a new version waits, and leaves the game alone", async () => {
  const page = await visitOnce();
  await page.getByRole("button", { name: "Play the computer" }).click();
  await nextState(page);
  const loadedAt = await page.evaluate(() => performance.timeOrigin);
  appendFileSync(join(root, "sw.js"), "\n// A new version");
  const update = async () => (await (await navigator.serviceWorker.ready).update()).waiting?.state;
  await expect.poll(() => page.evaluate(update), { timeout: 30_000 }).toBe("installed");
  await playTurn(page);
  expect(await page.evaluate(update)).toBe("installed");
  expect(await page.evaluate(() => performance.timeOrigin)).toBe(loadedAt);
});
