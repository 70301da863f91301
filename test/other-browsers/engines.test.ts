// A short run through the product in each of the engines that test/browser does not use.
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { serveHere } from "../server/servers.ts";
import { launchFirefox } from "./firefox.ts";
import { personAt, until } from "./person.ts";
import type { Tab } from "./tab.ts";
import { launchWebKit } from "./webkit.ts";

const BUSY_MS = 300_000;

describe.each([
  ["Firefox", launchFirefox],
  ["WebKit", launchWebKit],
])("%s", { timeout: BUSY_MS }, (browser, launch) => {
  const stops = [];
  let tab: Tab;
  beforeAll(async () => {
    tab = await launch((stop) => stops.unshift(stop));
  }, BUSY_MS);
  afterAll(async () => {
    for (const stop of stops) await stop();
  });

  /** Each test has a server of its own, and so the storage of a new origin. */
  async function visit(width: number, height: number) {
    const server = await serveHere();
    const person = personAt(tab, browser);
    await tab.resize(width, height);
    onTestFinished(async ({ task }) => {
      if (task.result.state === "fail") await person.look("failed");
      expect(await person.errors()).toBeNull();
      await tab.goto("about:blank");
    });
    return { server, person };
  }

  test("a short game against the computer outlasts a reload, and is reviewed", async () => {
    const { server, person } = await visit(1440, 900);
    await person.open(server.url);
    await person.see("main button");
    await person.look("home");
    await person.press("a", "Set up a game");
    await person.press("label", "Short game");
    await person.fill("input[inputmode=numeric]", "4");
    await person.look("setup");
    await person.press("button", "Start game");
    await person.playTurn();
    await person.see("[data-state=place]");
    const before = await person.game();
    await person.reload();
    await until(async () => expect(await person.game()).toEqual(before));
    await person.see("[data-square]");
    await person.look("game");
    while (await person.playTurn());
    await person.see(".results");
    await person.look("results");
    // The start tile and four more, of which one may have fitted nowhere.
    expect((await person.texts("[data-tile]")).length).toBeOneOf([4, 5]);

    await person.press("a[href*=review]");
    await person.see("[data-review=done]");
    await person.look("review");
  });

  test("an online game gets its opponent's moves over the socket, and ends with the server's scores", async () => {
    const { server, person } = await visit(800, 640);
    const game = await server.startGame({ house: { tiles: 4 } });
    await person.open(`${server.url}#/online/${game.id}/${game.tokens[0]}`);
    for (let view = await server.read(game); !view.over; view = await server.read(game)) {
      if (view.toMove === 1) await server.playOn(game, 1);
      else {
        await person.see(`[data-moves="${view.record.moves.length}"]`);
        await person.look("online");
        await person.playTurn();
        await until(async () => expect((await server.read(game)).record.moves).not.toEqual(view.record.moves));
      }
    }
    await person.see(".results");
    expect(await person.scores()).toEqual((await server.read(game)).scores);
  });

  test("table mode scores an archbishop on a phone's screen", async () => {
    const { server, person } = await visit(360, 640);
    await person.open(`${server.url}#/scorekeeper`);
    await person.press("button", "Start scoring");
    await person.press('[data-square="1,0"]');
    await person.see("[data-pick]");
    await person.look("picker");
    await person.press('[data-pick="munich 0"]');
    await person.press('[data-spot="1,0 cathedral"]');
    await person.see('[data-moves="2"]');
    await person.look("table");
    expect(await tab.run(() => document.documentElement.scrollHeight - innerHeight)).toBe(0);
    await person.press("button", "End the game");
    await person.press("dialog button", "End and score");
    await person.see(".results");
    await person.look("table-results");
    expect(await person.scores()).toEqual([4, 0]);
  });

  test("markers that stand on their spots hide nothing, and a press beside a dialog closes it", async () => {
    const { server, person } = await visit(1440, 900);
    await person.open(`${server.url}#/scorekeeper`);
    await person.press("button", "Start scoring");
    await person.press('[data-square="0,1"]');
    await person.press('[data-pick="B 0"]');
    await person.see("[data-spot]");
    await person.look("markers");
    // WebKit scales the stroke of a line without length, even one that is said not to scale.
    const scaledWidth = () => {
      const leader = document.querySelector(".board-leader");
      return Number.parseFloat(getComputedStyle(leader).strokeWidth) * leader.ownerSVGElement.clientWidth;
    };
    await until(async () => expect(await tab.run(scaledWidth)).toBeCloseTo(2.5, 0));

    await person.press('[aria-label="Menu"]');
    await person.press("dialog[open] h2");
    expect(await person.texts("dialog[open]")).toHaveLength(1);
    await tab.click(20, 450);
    await until(async () => expect(await person.texts("dialog[open]")).toEqual([]));
  });
});
