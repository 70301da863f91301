import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { replay } from "../../src/record/replay.ts";
import { EXPANSIONS } from "../../src/rules/types.ts";
import { INSECURE_HOST, useSite } from "./harness.ts";
import { exported, type Input, playToEnd, shownScores } from "./play.ts";

const site = useSite({ plain: true, small: true });
const WHOLE_GAME_MS = 600_000;

/** Exports the finished game, and holds what the page shows against its replay. */
async function expectResultToReplay(page: Page) {
  const record = await exported(page);
  const game = replay(record);
  expect(game.phase).toBe("over");
  expect(await shownScores(page)).toEqual(game.scores);
  const totals = await page.locator(".totals tfoot td").allTextContents();
  expect(totals.map(Number)).toEqual(game.scores.toSorted((a, b) => b - a));
  return { record, game };
}

// The game with five expansions, below, is played by mouse.
test.each<[Input, string]>([
  ["touch", INSECURE_HOST],
  ["keyboard", "127.0.0.1"],
])(
  "a whole game against the computer, by %s on %s",
  async (input, host) => {
    const phone = input === "touch";
    const page = await site.open("", { phone, plain: !phone, url: site.url.replace("127.0.0.1", host) });
    expect(await page.evaluate(() => isSecureContext)).toBe(host !== INSECURE_HOST);
    await page.getByLabel("Level").selectOption("novice");
    const start = page.getByRole("button", { name: "Play the computer" });
    await (input === "keyboard" ? start.press("Enter") : start.click());
    await playToEnd(page, input);
    const { record, game } = await expectResultToReplay(page);
    expect(record.expansions).toEqual(["german-cathedrals"]);
    expect(game.history.some(({ move, player }) => move.kind === "meeple" && player === 0)).toBe(true);
  },
  WHOLE_GAME_MS,
);

test(
  "a whole game with five expansions, two people and a computer",
  async () => {
    const page = await site.open("#/new");
    await page.getByRole("button", { name: "Add a player" }).click();
    await page.getByLabel("Name of player 1").fill("  Ada ");
    await page.getByLabel("Name of player 3").fill("<b>{{x}}</b>");
    await page.getByLabel("Who plays seat 2").selectOption("novice");
    await page.getByRole("button", { name: "Colour of player 1" }).click();
    await page.getByRole("button", { name: "Green", exact: true }).click();
    await page.getByLabel("Who starts").selectOption({ label: "Novice" });
    for (const name of ["Inns & Cathedrals", "The Princess & the Dragon", "The River", "The Abbot"]) {
      await page.getByRole("switch", { name }).check();
    }
    await page.getByText("3 players, 137 tiles").waitFor();
    await page.getByRole("button", { name: "Start game" }).click();
    await playToEnd(page);

    const { record, game } = await expectResultToReplay(page);
    expect(record.players).toEqual(["Novice", "<b>{{x}}</b>", "Ada"]);
    expect(record.seats).toEqual([{ colour: "blue", level: "novice" }, { colour: "red" }, { colour: "green" }]);
    expect(record.expansions).toEqual(EXPANSIONS.slice(0, 5));
    expect(game.history.some(({ move, player }) => move.kind === "dragon" && player > 0)).toBe(true);
    expect(await page.locator(".podium").textContent()).toContain("<b>{{x}}</b>");
  },
  WHOLE_GAME_MS,
);
