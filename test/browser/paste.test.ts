import { expect, test } from "vitest";
import { FIRST_TURN, logOf, points } from "../bga-log.ts";
import { expectAccessible, useSite } from "./harness.ts";
import { shownScores } from "./play.ts";

const site = useSite({ plain: true });

test("a pasted log is kept while it is refused, and opens with its other score told", async () => {
  const log = logOf(...FIRST_TURN, points(11, 5));
  const page = await site.open("", { phone: true });
  await page.getByRole("button", { name: "Paste a game" }).tap();
  const paste = async (text: string): Promise<void> => {
    await page.getByRole("textbox").fill(text);
    await page.getByRole("button", { name: "Open the game" }).tap();
  };
  await paste(log.slice(0, 80));
  await page.getByRole("dialog").getByText("cut off").waitFor();
  expect(await page.getByRole("textbox").inputValue()).toBe(log.slice(0, 80));
  await expectAccessible(page);

  await paste(log);
  await page.locator("[data-score]").first().waitFor();
  await page.getByRole("alert").getByText("says 5 : 0, and Minster counts 4 : 0").waitFor();
  expect(await shownScores(page)).toEqual([4, 0]);
});
