// Plays on the game screen as a person would.
import { readFile } from "node:fs/promises";
import type { Locator, Page } from "playwright-core";
import { readRecord } from "../../src/record/read.ts";
import type { GameRecord } from "../../src/record/record.ts";

export type Input = "mouse" | "touch" | "keyboard";

/** Waits until this screen has a move to make or the game is over, and says which. */
export async function nextState(page: Page): Promise<string> {
  const game = page.locator(".game[data-state]:not([data-state=waiting])");
  return (await game.getAttribute("data-state", { timeout: 60_000 })) as string;
}

export async function movesMade(page: Page): Promise<number> {
  return Number(await page.locator(".game").getAttribute("data-moves"));
}

/** With the start tile. After a random draw this is surer than `movesMade`, which also counts a discard. */
export function tilesLaid(page: Page): Promise<number> {
  return page.locator("[data-tile]").count();
}

export async function shownScores(page: Page): Promise<number[]> {
  return (await page.locator("[data-score]").allTextContents()).map(Number);
}

function press(control: Locator, input: Input): Promise<void> {
  return input === "touch" ? control.tap() : control.click();
}

/** Runs in the page. A browser takes a tap for one on a button nearby, so each needs some room around it. */
async function clearOffers(selector: string): Promise<number[][]> {
  // The board follows a change of its size in the next frame.
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  await Promise.allSettled(
    document
      .querySelector(".board-table")
      .getAnimations()
      .map(({ finished }) => finished),
  );
  return [...document.querySelectorAll(selector)].flatMap((offer) => {
    const { left, top, width, height } = offer.getBoundingClientRect();
    const [x, y] = [left + width / 2, top + height / 2];
    const around = [-12, 12].flatMap((dx) => [-12, 12].map((dy) => document.elementFromPoint(x + dx, y + dy)));
    const clear =
      offer.contains(document.elementFromPoint(x, y)) && around.every((at) => at?.closest(".board-surface"));
    return clear ? [[x, y]] : [];
  });
}

/** Presses one of the board's offers that nothing covers, and shows the whole board first if there is none. */
async function pressOffer(page: Page, selector: string, input: Input, pick: number): Promise<void> {
  if (input === "keyboard") {
    // The first key of all brings the focus to the board; from then on the screen keeps it there.
    if (!(await page.locator(`${selector}:focus`).count())) await page.keyboard.press("b");
    await page.locator(`${selector}:focus`).waitFor();
    for (let step = 0; step < pick % 3; step++) await page.keyboard.press("PageDown");
    return page.keyboard.press("Enter");
  }
  let points = await page.evaluate(clearOffers, selector);
  for (let tries = 0; points.length === 0; tries++) {
    if (tries === 10) throw new Error(`No ${selector} can be reached.`);
    await press(page.locator(".board-controls button").last(), input);
    points = await page.evaluate(clearOffers, selector);
  }
  const [x, y] = points[pick % points.length];
  await (input === "touch" ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
}

async function confirm(page: Page, input: Input): Promise<void> {
  const button = page.locator(".turn-confirm[aria-disabled=false]");
  if (input !== "keyboard") return press(button, input);
  await button.waitFor();
  await page.keyboard.press("c");
}

/** Previews the tile in hand on some square, and places it. */
async function placeTile(page: Page, input: Input = "mouse", pick = 0): Promise<void> {
  await pressOffer(page, "[data-square]", input, pick);
  if (pick % 4 === 1)
    await (input === "keyboard" ? page.keyboard.press("r") : press(page.locator("[data-preview]"), input));
  await confirm(page, input);
}

/** Takes one of the step's actions and options, if it has any, and confirms that unless it needs no confirming. */
async function chooseOption(page: Page, input: Input, pick: number): Promise<void> {
  const actions = await page.locator("[data-action]").count();
  if (actions > 0 && input !== "keyboard") await press(page.locator("[data-action]").nth(pick % actions), input);
  const instant = (await page.locator(".turn-confirm").count()) === 0;
  if (await page.locator("[data-choice]").count()) await pressOffer(page, "[data-choice]", input, pick);
  if (!instant) await confirm(page, input);
}

/** Plays until moves have been sent, taking some action whenever there is one. False if the game is over. */
export async function playTurn(page: Page, input: Input = "mouse"): Promise<boolean> {
  let state: string | undefined = await nextState(page);
  if (state === "over") return false;
  const before = await movesMade(page);
  const pick = (before * 7) >> 2;
  // A move that the server turns down leaves its step as it was, and is not tried again.
  const seen = new Set<string>();
  while (state && state !== "waiting" && state !== "over") {
    const step = `${state} ${await page.locator("[data-action^=ransom]").count()}`;
    if (seen.has(step)) break;
    seen.add(step);
    if (state === "covered") await confirm(page, input);
    else await (state === "place" ? placeTile : chooseOption)(page, input, pick);
    state = await page
      .locator(".game")
      .evaluate(({ dataset }, moves) => (dataset.moves === moves ? dataset.state : undefined), String(before));
  }
  await page.locator(`.game:not([data-moves="${before}"])`).waitFor();
  return true;
}

/** Plays until the game is over, and skips through the final scoring to the result. */
export async function playToEnd(page: Page, input: Input = "mouse"): Promise<void> {
  while (await playTurn(page, input));
  await page.locator(".ending").waitFor();
  const skip = page.locator("[data-skip]");
  if (await skip.count()) await (input === "keyboard" ? skip.press("Enter") : press(skip, input));
  await page.locator(".results").waitFor();
}

/** Gives the first page a file to import. */
export async function importFile(page: Page, content: string | object, name = "game.json"): Promise<void> {
  const buffer = Buffer.from(typeof content === "string" ? content : JSON.stringify(content));
  await page.locator("input[type=file]").setInputFiles({ name, mimeType: "application/json", buffer });
}

/** Presses an Export button, and reads the file that comes of it. */
export async function exported(page: Page): Promise<GameRecord> {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Export" }).last().click(),
  ]);
  return readRecord(await readFile(await download.path(), "utf8"));
}
