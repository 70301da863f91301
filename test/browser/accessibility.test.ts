import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { makeMove } from "../../src/record/notation.ts";
import { expectAccessible, useSite } from "./harness.ts";
import { nextState } from "./play.ts";
import { enterTurn, openRecord, turnWith } from "./positions.ts";

const site = useSite();
const SCREENS = [
  { name: "desktop", phone: false, locale: "en-GB" },
  { name: "phone in German", phone: true, locale: "de-DE" },
];
const princess = turnWith("everything", ({ move }) => move.kind === "princess", 6);

const openMenu = (page: Page) => page.locator(".game-head button").last().click();

test.each(SCREENS)("the first page, the set-up and a wrong address, on a $name", async (visit) => {
  const page = await site.open("", visit);
  await openRecord(page, princess.record);
  await page.evaluate(() => localStorage.setItem("minster:game:broken", "{"));
  await page.goto(site.url);
  await page.locator(".storage-report").waitFor();
  await expectAccessible(page);
  await page.locator('a[href="#/new"]').click();
  await page.locator(".setup-add").click();
  await page.getByRole("switch").nth(2).check();
  await expectAccessible(page);
  await page.locator("[aria-haspopup=dialog]").first().click();
  await expectAccessible(page);
  await page.goto(`${site.url}#/nowhere`);
  await page.locator(".mishap").waitFor();
  await expectAccessible(page);
});

test.each(SCREENS)("every step of a game, on a $name", async (visit) => {
  const page = await site.open("", visit);
  const flight = turnWith("everything", ({ events }) => events.some(({ cause }) => cause === "dragon"), 3);
  await openRecord(page, flight.record);
  await expectAccessible(page);
  await enterTurn(page, flight.turn.slice(0, 2));
  if (visit.phone) await page.locator(".game-head [aria-pressed]").last().click();
  await page.locator(".game-panels input").nth(1).check();
  await expectAccessible(page);
  await page.locator(".turn-confirm").click();
  await page.locator(".game-panels input").nth(2).check();
  expect(await nextState(page)).toBe("dragon");
  await expectAccessible(page);
  await openMenu(page);
  await expectAccessible(page);
});

test.each(SCREENS)("the end of a game, on a $name", async (visit) => {
  const page = await site.open("", visit);
  const { record, turn } = turnWith("scenarios", ({ events }) => events.some(({ cause }) => cause === "final"));
  await openRecord(page, {
    ...record,
    tile: undefined,
    moves: [...record.moves, ...turn.map(({ move }) => makeMove(move))],
  });
  await page.locator(".ending button").nth(1).click();
  await expectAccessible(page);
  await page.locator("[data-skip]").click();
  await expectAccessible(page);
});

test("the language follows the browser, can be switched, and is remembered", async () => {
  const page = await site.open("", { locale: "de-AT" });
  await openRecord(page, princess.record);
  expect(await page.locator("html").getAttribute("lang")).toBe("de");
  expect(await page.locator(".log").textContent()).toMatch(/Stadt: \d+ Plättchen/);
  await openMenu(page);
  await page.getByRole("radio", { name: "English" }).check();
  expect(await page.locator(".log").textContent()).toMatch(/City: \d+ tiles/);
  await page.reload();
  await page.getByText("Choose a marked square.", { exact: true }).waitFor();
});

test.each(SCREENS)("text at 200% fits, and a turn can still be played, on a $name", async (visit) => {
  const page = await site.open("", visit);
  await page.addStyleTag({ content: "html { font-size: 200% }" });
  const overflow = () =>
    page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);
  await page.locator(".home-window svg").first().waitFor();
  expect(await overflow()).toBe(0);
  await page.locator('a[href="#/new"]').click();
  await page.locator(".setup-add").click();
  expect(await overflow()).toBe(0);
  await page.goBack();
  await openRecord(page, princess.record);
  await enterTurn(page, princess.turn);
  expect(await overflow()).toBe(0);
  await page.locator(".turn-confirm").click();
  await page.locator(`.game:not([data-moves="${princess.record.moves.length}"])`).waitFor();
});

test("on every device the board has its room, and six scores and the other parts are in view", async () => {
  const page = await site.open("", { phone: true, locale: "de-DE", plain: true });
  await openRecord(page, princess.record);
  const resize = async (width, height) => {
    await page.setViewportSize({ width, height });
    await page.locator(width > 1000 ? ".game-roomy" : ".game-compact").waitFor();
  };
  for (const [width, height, share] of [
    [360, 640, 0.55],
    [640, 360, 0.45],
    [768, 1024, 0.6],
    [1024, 768, 0.6],
    [1440, 900, 0.6],
  ]) {
    await resize(width, height);
    const board = await page.locator(".game-board").boundingBox();
    expect((board.width * board.height) / (width * height), `${width} × ${height}`).toBeGreaterThan(share);
  }

  // This step has the longest prompt.
  await enterTurn(page, princess.turn);
  for (const [width, height] of [
    [320, 568],
    [640, 360],
    [1366, 650],
  ]) {
    await resize(width, height);
    const inView = await page.$$eval(".seat, .main-nav a, .turn-confirm", (parts) =>
      parts.map((part) => {
        const { x, y, width, height } = part.getBoundingClientRect();
        return [y + 3, y + height - 3].every((at) => part.contains(document.elementFromPoint(x + width / 2, at)));
      }),
    );
    // Events need a server.
    expect(inView, `${width} × ${height}`).toEqual(Array(6 + 3 + 1).fill(true));
  }
});
