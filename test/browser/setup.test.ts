import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { expectAccessible, useSite } from "./harness.ts";
import { exported, nextState } from "./play.ts";

const site = useSite({ plain: true });

const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).last().click();
const chosenSetup = (page: Page) => page.getByLabel("Set-up", { exact: true }).locator("option:checked").textContent();

async function startedRecord(page: Page) {
  await press(page, "Start game");
  await nextState(page);
  await press(page, "Menu");
  return exported(page);
}

test("the form outlasts Enter, Back and a reload, warns of a repeated name, and its game is what it said", async () => {
  const page = await site.open("#/new", { phone: true });
  const name = (number: number) => page.getByLabel(`Name of player ${number}`);
  await page.getByLabel("Who plays seat 2").selectOption("person");
  await name(1).fill("Ada");
  await page.keyboard.press("Enter");
  await page.keyboard.type(" ADA\n");
  await page.getByText("Another player has this name.").waitFor();
  await name(2).fill("");
  await page.getByLabel("Set-up", { exact: true }).selectOption("Championship");
  await page.getByLabel("Who starts").selectOption("Blue");

  await page.getByRole("link", { name: "Study" }).click();
  await page.getByRole("heading", { name: "Review a game" }).waitFor();
  await page.goBack();
  await page.reload();
  expect([await name(1).inputValue(), await chosenSetup(page)]).toEqual(["Ada", "Championship"]);
  expect(await startedRecord(page)).toMatchObject({
    players: ["Blue", "Ada"],
    expansions: [],
    house: { ties: "starter-loses" },
  });
  await page.getByRole("radio", { name: "Deutsch" }).check();
  await page.locator(".scoreboard").getByText("Blau", { exact: true }).waitFor();
});

test("a page opens at its top, and stays where a quick player scrolls it", async () => {
  const page = await site.open("", { phone: true });
  await page.evaluate(() => {
    new MutationObserver((_, observer) => {
      if (!document.querySelector(".setup")) return;
      observer.disconnect();
      window.openedAt = scrollY;
      scrollTo(0, 200);
    }).observe(document.body, { childList: true, subtree: true });
  });
  await page.getByRole("link", { name: /Set up a game/ }).click();
  await page.locator("h1:focus", { hasText: "Set up a game" }).waitFor();
  expect(await page.evaluate(() => [window.openedAt, scrollY])).toEqual([0, 200]);
});

test("a set-up is saved by name, and its link starts the same game elsewhere", async () => {
  const page = await site.open("#/new");
  await page.getByRole("switch", { name: "Farmers" }).waitFor();
  const offered = () =>
    page
      .locator(".fold", { hasText: /^Rules/ })
      .locator("legend, .switch b")
      .allTextContents();
  const [first, usual] = [await offered(), await page.getByRole("switch", { checked: true }).count()];
  await page.getByLabel("Set-up", { exact: true }).selectOption("Everything");
  expect([first.length, (await offered()).length]).toEqual([3, 6]);
  expect(await page.getByRole("switch", { checked: true }).count()).toBe(usual + 9);
  await page.getByLabel("Set-up", { exact: true }).selectOption("German Cathedrals");
  await page.getByRole("switch", { name: "Farmers" }).uncheck();
  expect(await offered()).toHaveLength(2);
  await page.getByRole("radio", { name: "Draw ahead" }).check();
  await page.getByRole("switch", { name: "Short game" }).check();
  await page.getByLabel("Tiles to play").fill("999");
  await page.getByText("Give a number from 1 to 77.").waitFor();
  await page.getByLabel("Tiles to play").fill(" 20");
  expect(await chosenSetup(page)).toBe("Your own mix");
  await press(page, "Save this set-up");
  await page.getByLabel("Name of the set-up").fill("Omas <b>Regeln");
  await page.keyboard.press("Enter");
  await press(page, "Share this set-up");
  expect(await chosenSetup(page)).toBe("Omas <b>Regeln");

  const other = await site.open("", { url: await page.getByLabel("Link to this set-up").inputValue(), phone: true });
  await other.getByRole("heading", { name: "Omas <b>Regeln" }).waitFor();
  await expectAccessible(other);
  await press(other, "Play on this device");
  expect(await startedRecord(other)).toMatchObject({
    expansions: ["german-cathedrals"],
    rules: { farmers: false },
    house: { hand: "ahead", tiles: 20 },
  });
});

test("on a phone the other parts are one press away from a game, and the first page leads back to it", async () => {
  const page = await site.open("", { phone: true });
  await press(page, "Play the computer");
  await nextState(page);
  const game = page.url();
  await page.locator(".game").getByRole("link", { name: "Keep score" }).click();
  await page.waitForURL(/#\/scorekeeper$/);
  await page.getByRole("link", { name: "Play", exact: true }).click();
  const back = page.getByRole("link", { name: "Carry on" });
  expect((await back.boundingBox()).y).toBeLessThan((await page.locator(".home-hero").boundingBox()).y);
  await back.click();
  expect([await nextState(page), page.url()]).toEqual(["place", game]);
});
