import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { TILE_KINDS } from "../../src/rules/tiles.ts";
import { LESSONS, type Lesson } from "../../src/web/screens/tutorial/lessons.ts";
import en from "../../src/web/screens/tutorial/locales/en.ts";
import { expectAccessible, useSite } from "./harness.ts";
import { exported, movesMade, nextState, shownScores } from "./play.ts";

const site = useSite();

const confirm = (page: Page) => page.locator(".turn-confirm[aria-disabled=false]").press("Enter");

async function playLesson(page: Page, { id, tasks }: Lesson): Promise<void> {
  const texts: Record<string, string> = en.lessons[id];
  for (const [index, { meeple }] of tasks.entries()) {
    await page
      .locator(".tutorial-coach")
      .getByText(texts[`task${index + 1}`])
      .waitFor();
    await page.locator("[data-square]").first().press("Enter");
    await confirm(page);
    if (!meeple) continue;
    await page.locator("[data-spot]").press("Enter");
    await confirm(page);
  }
  await page.locator(".tutorial-coach").getByText(texts.done).waitFor();
}

test("the tutorial is played to its end by keyboard, remembers its place, and leads to a game", async () => {
  const page = await site.open("#/tutorial");
  for (const lesson of LESSONS) {
    await playLesson(page, lesson);
    if (lesson.id === "archbishop") expect(await shownScores(page)).toEqual([8, 6]);
    if (lesson.id === "city") await page.reload();
    else if (lesson !== LESSONS.at(-1)) await page.locator("[data-next]").press("Enter");
  }
  expect(await shownScores(page)).toEqual([6, 3]);
  await expectAccessible(page);
  await page.getByRole("button", { name: en.play }).click();
  await page.waitForURL(/play/);
  await page.getByRole("button", { name: "Menu" }).click();
  expect(await exported(page)).toMatchObject({ expansions: ["german-cathedrals"], seats: [{}, { level: "novice" }] });
}, 240_000);

test("the cathedrals can be learned first, on a phone in German, and a wrong pass is no dead end", async () => {
  const page = await site.open("#/tutorial/cathedrals", { phone: true, locale: "de-DE" });
  await page.getByRole("heading", { name: "Die Straße zur Kathedrale" }).waitFor();
  await expectAccessible(page);
  await page.locator("[data-square]").tap();
  await confirm(page);
  await page.locator(".game[data-state=figure]").waitFor();
  await confirm(page);
  await page.locator(".tutorial-coach").getByText("Hier brauchst du den Meeple").waitFor();
  await page.locator("[data-spot]").tap();
  await confirm(page);
  await page.locator("[data-square]").waitFor();
  expect([await nextState(page), await movesMade(page)]).toEqual(["place", 8]);
});

test("the rules show the engine's sums, the rulings and every tile", async () => {
  const page = await site.open("#/rules", { phone: true });
  await page.getByRole("button", { name: "German Cathedrals" }).tap();
  expect(await page.locator(":focus").textContent()).toBe("German Cathedrals");
  const example = page.locator("[data-example=archbishop]");
  await example.scrollIntoViewIfNeeded();
  await example.locator("[data-tile=munich]").waitFor();
  expect(await example.textContent()).toContain("Frauenkirche Munich: roads of 5 + 3 tiles = 8");
  expect(await page.locator(".rules-chapter .rules-ruling").count()).toBe(7);
  expect(await page.locator("[data-kind]").count()).toBe(TILE_KINDS.length);
  expect(await page.getByRole("heading", { name: "The base game 72 tiles" }).count()).toBe(1);
  await expectAccessible(page);
});
