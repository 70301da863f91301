// Uses the page as a person would, in any browser.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, vi } from "vitest";
import type { Tab } from "./tab.ts";

export const until = (check) => vi.waitFor(check, { timeout: 90_000, interval: 50 });

/** Runs in the page. The middle of the first match that is at rest and that nothing covers. */
async function pointOf(selector: string, text: string): Promise<number[] | null> {
  const matches = [...document.querySelectorAll(selector)].filter((match) => match.textContent.includes(text));
  // The board moves by being dragged; all else by scrolling.
  if (!matches[0]?.closest(".board-surface")) matches[0]?.scrollIntoView({ block: "center", behavior: "instant" });
  const middles = () =>
    matches.map((match) => {
      const { left, top, width, height } = match.getBoundingClientRect();
      return [Math.round(left + width / 2), Math.round(top + height / 2)];
    });
  const before = middles();
  await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  const moving = document
    .getAnimations()
    .some(
      ({ playState, effect }) =>
        playState === "running" &&
        matches.some((m) => effect.target?.contains(m)) &&
        effect.getTiming().iterations === 1,
    );
  const ready = ([x, y], index) =>
    String([x, y]) === String(before[index]) && matches[index].contains(document.elementFromPoint(x, y));
  return (!moving && middles().find(ready)) || null;
}

/** Runs in the page. */
function noteErrors(): void {
  const note = (error) => sessionStorage.setItem("errors", `${sessionStorage.getItem("errors") ?? ""}${error}\n`);
  addEventListener("error", ({ message }) => note(message));
  addEventListener("unhandledrejection", ({ reason }) => note(reason));
}

export function personAt(tab: Tab, browser: string) {
  const texts = (selector: string) =>
    tab.run((all) => [...document.querySelectorAll(all)].map((match) => match.textContent), selector);
  const see = (selector: string) => until(async () => expect(await texts(selector), selector).not.toEqual([]));
  const game = () => tab.run(() => ({ ...document.querySelector(".game")?.dataset }));

  async function press(selector: string, text = ""): Promise<void> {
    const [x, y] = await until(async () => {
      const point = await tab.run(pointOf, selector, text);
      if (!point) throw new Error(`Nothing to press: ${selector} ${text}`);
      return point;
    });
    await tab.click(x, y);
  }

  const confirm = () => press(".turn-confirm[aria-disabled=false]");

  return {
    texts,
    see,
    game,
    press,
    scores: async () => (await texts("[data-score]")).map(Number),
    errors: () => tab.run(() => sessionStorage.getItem("errors")),
    async open(url: string) {
      await tab.goto(url);
      await tab.run(noteErrors);
    },
    async reload() {
      await tab.reload();
      await tab.run(noteErrors);
    },
    async fill(selector: string, text: string) {
      await press(selector);
      await tab.run(() => document.activeElement.select());
      await tab.type(text);
    },
    /** Places a tile, and a meeple if there is room. False if the game is over. */
    async playTurn() {
      await see(".game[data-state]:not([data-state=waiting])");
      const { state, moves } = await game();
      if (state === "over") return false;
      await press("[data-square]");
      await confirm();
      const sent = `.game:not([data-moves="${moves}"])`;
      await see(`${sent}, [data-state=figure]`);
      if ((await game()).moves === moves) {
        await press("[data-choice]");
        await confirm();
      }
      await see(sent);
      return true;
    },
    /** Checks that the page fits its window. With SCREENSHOTS set to a folder, also leaves a picture there. */
    async look(name: string) {
      const folder = process.env.SCREENSHOTS;
      if (folder) writeFileSync(join(folder, `${browser}-${name}.png`), await tab.screenshot(), "base64");
      expect(await tab.run(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
    },
  };
}
