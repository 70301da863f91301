import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { eventually } from "../server/client.ts";
import { newSqliteFile, serveHere, spawnServer } from "../server/servers.ts";
import { expectAccessible, INSECURE_HOST, useSite } from "./harness.ts";
import { exported, movesMade, playToEnd, playTurn, shownScores } from "./play.ts";

const site = useSite({ plain: true });

const press = (page: Page, name: string) => page.getByRole("button", { name }).last().click();
const handOf = (page: Page) => page.locator(".game").getAttribute("data-hand");
const gameOf = (link: string) => ({ path: `/api/games/${link.split("/").at(-1)}` });

async function create(page: Page, name: string): Promise<string> {
  await page.getByLabel("Your name").fill(name);
  await press(page, "Create the game");
  return page.getByLabel("Link to this game").inputValue();
}

test("two browsers play a whole game, over a lost network and a restart", { timeout: 900_000 }, async () => {
  const database = newSqliteFile();
  const server = await spawnServer({ database });
  const ann = await site.open("", { url: server.url, small: true });
  await ann.getByRole("link", { name: /online/i }).click();
  const link = await create(ann, "Ann");
  await ann.getByText("minster serve --host 0.0.0.0").waitFor();

  const ben = await site.open("", { url: link.replace("127.0.0.1", INSECURE_HOST), phone: true });
  expect(await ben.evaluate(() => isSecureContext)).toBe(false);
  await ben.getByLabel("Your name").fill("<i>Ben</i>");
  await press(ben, "Take a seat");
  await ann.locator(".scoreboard").getByText("<i>Ben</i>").waitFor();

  const read = () => server.read(gameOf(link));
  async function playUntil(done) {
    for (let view = await read(); !done(view); view = await read()) {
      await (view.record.players[view.toMove] === "Ann" ? playTurn(ann, "mouse") : playTurn(ben, "touch"));
    }
  }
  await playUntil(({ record, toMove }) => record.moves.length > 20 && record.players[toMove] === "Ann");

  await ben.context().setOffline(true);
  await ben.getByText("Not connected. Trying again").waitFor();
  await ann.locator(".scoreboard").getByText("Not connected").waitFor({ timeout: 60_000 });
  await playTurn(ann);
  const { record, tile } = await read();
  expect(await movesMade(ben)).toBeLessThan(record.moves.length);
  await ben.context().setOffline(false);
  await eventually(async () => expect(await ben.title()).toContain("Your turn"));
  expect(await ann.title()).not.toContain("Your turn");
  expect(await handOf(ben)).toBe(tile);

  await server.kill();
  await ann.getByText("Not connected. Trying again").waitFor();
  await spawnServer({ database, port: new URL(link).port });
  await ben.reload();
  expect(await handOf(ben)).toBe(tile);

  await playUntil(({ over }) => over);
  const end = await read();
  for (const page of [ann, ben]) {
    await playToEnd(page);
    expect(await shownScores(page)).toEqual(end.scores);
  }
  expect(await exported(ann)).toEqual(end.record);
});

test("a clock, a spectator, a private link, resigning, a rematch and the list of games", {
  timeout: 600_000,
}, async () => {
  const server = await serveHere();
  const ann = await site.open("#/online", { url: server.url });
  await ann.getByRole("radio", { name: "Minutes" }).check();
  await expectAccessible(ann);
  const link = await create(ann, "Ann");
  await expectAccessible(ann);
  const watcher = await site.open("", { url: link, phone: true, locale: "de" });
  await watcher.getByRole("heading", { name: "Ann lädt dich zu einer Partie ein" }).waitFor();
  await expectAccessible(watcher);
  const { body: ben } = await server.post(`${gameOf(link).path}/seats`, { name: "Ben" });
  await watcher.getByText("Du schaust zu").waitFor();
  expect(await watcher.locator(".game").getAttribute("data-state")).toBe("waiting");
  const clock = watcher.locator(".online-clock[data-running=true]");
  const shown = await clock.textContent();
  await eventually(async () => expect(await clock.textContent()).not.toBe(shown));
  await expectAccessible(watcher);

  await press(ann, "Menu");
  await press(ann, "Play on another device");
  const phone = await site.open("", { url: await ann.getByLabel("Your private link").inputValue(), phone: true });
  await press(phone, "Menu");
  expect(phone.url()).toBe(link);
  await press(phone, "Resign");
  await press(phone, "Resign");
  await watcher.getByText("Ann hat aufgegeben.").first().waitFor();
  await phone.locator(".results").waitFor();
  expect(await phone.locator("dialog[open] h2").allTextContents()).toEqual(["Ben wins"]);

  const { body: rematch } = await server.post(`${gameOf(link).path}/rematch`, undefined, ben.token);
  await press(phone, "Accept the rematch");
  await phone.waitForURL(`**/online/${rematch.id}`);
  const next = { path: `/api/games/${rematch.id}`, tokens: [ben.token] };
  if (rematch.seat === 0) await server.playOn(next, 2);

  await phone.goto(`${server.url}#/`);
  const rows = phone.getByRole("region", { name: "Your online games" }).getByRole("listitem");
  await eventually(async () =>
    expect(await rows.allTextContents()).toEqual([
      expect.stringContaining("Your turn"),
      expect.stringContaining("Finished"),
    ]),
  );
  expect(await phone.title()).toContain("Your turn");
  await expectAccessible(phone);
});

test("the host gives the empty seat to a computer, which plays; a wrong link says so", async () => {
  const server = await spawnServer({ flags: ["--public-url", `http://${INSECURE_HOST}/games`] });
  const ann = await site.open("#/online", { url: server.url });
  await create(ann, "Ann");
  await eventually(async () =>
    expect(await ann.getByLabel("Link to this game").inputValue()).toContain(`http://${INSECURE_HOST}/games/#/online/`),
  );
  await press(ann, "Seat a computer");
  await playTurn(ann);
  await playTurn(ann);
  expect(await movesMade(ann)).toBeGreaterThanOrEqual(6);

  await ann.goto(`${server.url}#/online/nosuchgame22`);
  await ann.getByText("The server knows no such game").waitFor();
});
