import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { TILE_KINDS } from "../../src/rules/tiles.ts";
import { movesOf } from "../../src/web/guide/script.ts";
import { GUIDES } from "../../src/web/screens/rules/guides.ts";
import { CHAPTERS } from "../../src/web/screens/tutorial/lessons.ts";
import en from "../../src/web/screens/tutorial/locales/en.ts";
import { expectAccessible, useSite } from "./harness.ts";
import { exported, movesMade, nextState, shownScores } from "./play.ts";
import { makeTurn } from "./positions.ts";

const site = useSite({ plain: true });

const confirm = (page: Page) => page.locator(".turn-confirm[aria-disabled=false]").press("Enter");

const coach = (page: Page, text) => page.locator(".tutorial-coach").getByText(text.en).waitFor();

async function playLesson(page: Page, { tasks, done }): Promise<void> {
  for (const { text, turn } of tasks) {
    await coach(page, text);
    await page.locator("[data-square]").first().press("Enter");
    await confirm(page);
    if (!turn.includes(";")) continue;
    await page.locator("[data-spot]").press("Enter");
    await confirm(page);
  }
  await coach(page, done);
}

async function expectGameWith(page: Page, expansions: string[]): Promise<void> {
  await page.getByRole("button", { name: en.play }).click();
  await page.waitForURL(/play/);
  await page.getByRole("button", { name: "Menu" }).click();
  expect(await exported(page)).toMatchObject({ expansions, seats: [{}, { level: "novice" }] });
}

test("the tutorial is played to its end by keyboard, keeps its place in the address, and leads to a game", async () => {
  const page = await site.open("#/tutorial");
  const course = CHAPTERS.slice(0, 2).flatMap(({ lessons }) => lessons);
  for (const lesson of course) {
    await playLesson(page, lesson);
    if (lesson.id === "archbishop") expect(await shownScores(page)).toEqual([8, 6]);
    if (lesson !== course.at(-1)) await page.locator("[data-next]").press("Enter");
    if (lesson.id !== "city") continue;
    await page.waitForURL(/basics\/monastery$/);
    await page.goBack();
    await page.reload();
    await coach(page, lesson.tasks[0].text);
    await page.goForward();
  }
  expect(await shownScores(page)).toEqual([6, 3]);
  await expectAccessible(page);
  await expectGameWith(page, ["german-cathedrals"]);
}, 240_000);

test("the basics lead to a game without the cathedrals", async () => {
  const page = await site.open("#/tutorial/basics/farmer");
  await playLesson(page, CHAPTERS[0].lessons.at(-1));
  await expectGameWith(page, []);
});

test.each(CHAPTERS.slice(2))("the lessons of $slug can be played", async ({ slug, lessons }) => {
  const page = await site.open(`#/tutorial/${slug}`);
  for (const lesson of lessons) {
    for (const { text, turn } of lesson.tasks) {
      await coach(page, text);
      await makeTurn(
        page,
        movesOf([turn]).map((move) => ({ move })),
      );
    }
    await coach(page, lesson.done);
    if (lesson !== lessons.at(-1)) await page.locator("[data-next]").click();
  }
  await expectGameWith(page, [slug]);
});

test("the cathedrals can be learned first, on a phone in German, and a wrong pass is no dead end", async () => {
  const page = await site.open("#/tutorial/cathedrals", { phone: true, locale: "de-DE" });
  await page.getByRole("heading", { name: "Die Straße zur Kathedrale" }).waitFor();
  await expectAccessible(page);
  await page.locator("[data-square]").tap();
  await confirm(page);
  await page.locator(".game[data-state=figure]").waitFor();
  await confirm(page);
  await page.locator(".tutorial-coach").getByText("Hier brauchst du die Figur").waitFor();
  await page.locator("[data-spot]").tap();
  await confirm(page);
  await page.locator("[data-square]").waitFor();
  expect([await nextState(page), await movesMade(page)]).toEqual(["place", 8]);
});

test("the rules show the engine's sums, the rulings and every tile", async () => {
  const page = await site.open("#/rules", { phone: true, plain: false });
  await page.getByRole("button", { name: "German Cathedrals", exact: true }).tap();
  expect(await page.locator(":focus").textContent()).toBe("German Cathedrals");
  const example = page.locator("[data-example=archbishop]");
  await example.scrollIntoViewIfNeeded();
  await example.locator("[data-tile=munich]").waitFor();
  expect(await example.textContent()).toContain("Frauenkirche Munich: roads of 5 + 3 tiles = 8");
  expect(await page.locator(".rules-chapter .rules-ruling").count()).toBe(
    GUIDES.flatMap(([, { topics, withCathedrals = {} }]) =>
      [...topics, withCathedrals].flatMap(({ rulings = [] }) => rulings),
    ).length,
  );
  expect(await page.locator("[data-kind]").count()).toBe(TILE_KINDS.length);
  expect(await page.getByRole("heading", { name: "The base game 72 tiles" }).count()).toBe(1);
  await expectAccessible(page);
});
