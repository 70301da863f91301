// What happens around an online game: seats that come and go, lost answers, offers, and the list on the first page.
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { eventually } from "../server/client.ts";
import { freePort, newSqliteFile, serveHere, spawnServer } from "../server/servers.ts";
import { expectAccessible, useSite } from "./harness.ts";
import { movesMade, nextState, playTurn } from "./play.ts";

const site = useSite({ plain: true });
const TOO_MANY = { status: 429, json: { error: { code: "rate-limited" } } };
const TURN_HERTZ = 784;
const LOW_TIME_HERTZ = 880;

const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).last().click();
const rowsOf = (page: Page) => page.getByRole("region", { name: "Your online games" }).getByRole("listitem");
const expectRows = (page: Page, ...rows: RegExp[]) =>
  eventually(async () =>
    expect(await rowsOf(page).allTextContents()).toEqual(rows.map((row) => expect.stringMatching(row))),
  );

/** A page that has a seat's private link open. */
async function seated(server, game, seat: number, visit = {}): Promise<Page> {
  const page = await site.open(`#/online/${game.id}/${game.tokens[seat]}`, { url: server.url, ...visit });
  await page.locator(".game").waitFor();
  return page;
}

test("a guest leaves, is unseated by the host, and sees the game called off", async () => {
  const server = await serveHere();
  const ann = await site.open("#/online", { url: server.url });
  await ann.getByLabel("Your name").fill("Ann");
  await ann.keyboard.press("Enter");
  await ann.getByRole("radio", { name: "3", exact: true }).check();
  await press(ann, "Create the game");
  const link = await ann.getByLabel("Link to this game").inputValue();
  const guest = await site.open("", { url: link, phone: true });
  await guest.getByLabel("Your name").fill("ann");
  await guest.getByText("Another player has this name.").waitFor();
  await guest.getByLabel("Your name").fill("Ben");
  await press(guest, "Take a seat");
  await ann.getByRole("heading", { name: "Waiting for one more player" }).waitFor();
  await press(guest, "Leave");
  await ann.getByRole("heading", { name: "Waiting for 2 more players" }).waitFor();

  await guest.getByRole("button", { name: "Play the computer" }).waitFor();
  await guest.goto(link);
  await press(guest, "Take a seat");
  await guest.getByRole("button", { name: "Leave" }).waitFor();
  await press(ann, "Free the seat of Ben");
  await guest.getByText("You no longer have a seat in this game.").waitFor();
  await press(ann, "Call the game off");
  await press(ann, "Call the game off");
  await guest.getByText("Ann called it off.").waitFor();
});

test("a seat whose answer was lost is the player's after a reload, and a move's error goes once it has arrived", async () => {
  const server = await serveHere();
  const { body: host } = await server.post("/api/games", { name: "Ann", seats: 2, starter: 1 });
  const game = { path: `/api/games/${host.id}` };
  const page = await site.open(`#/online/${host.id}`, { url: server.url });
  // With no player behind it, nothing but the request's key leads to the seat.
  await page.route("**/api/players", (route) => route.fulfill(TOO_MANY));
  await page.route("**/seats", (route) => route.fetch().then(() => route.abort()));
  await page.getByLabel("Your name").fill("Ben");
  await press(page, "Take a seat");
  await page.locator(".game").getByText("Taking your seat…").waitFor();
  await page.unrouteAll({ behavior: "ignoreErrors" });
  await page.reload();
  await nextState(page);

  await page.route("**/moves", (route) => route.fulfill(TOO_MANY));
  const sending = page.waitForRequest("**/moves");
  const turn = playTurn(page);
  const error = page.getByRole("alert").getByText("too many requests");
  await error.waitFor();
  await server.post(`${game.path}/moves`, (await sending).postDataJSON(), await seatToken(page, host.id));
  await turn;
  await error.waitFor({ state: "detached" });
  expect(await movesMade(page)).toBe((await server.read(game)).record.moves.length);
});

function seatToken(page: Page, id: string): Promise<string> {
  return page.evaluate((key) => JSON.parse(localStorage[key]).data.token, `minster:online-seat:${id}`);
}

test("the first page follows its games without asking, through a restart, to the result and a rematch", async () => {
  const place = { database: newSqliteFile(), port: await freePort() };
  let server = await serveHere(place);
  const game = await server.startGame({ starter: 0, clock: { minutes: 20, incrementSeconds: 0 } });
  const page = await seated(server, game, 1, { phone: true });
  await page.goto(`${server.url}#/`);
  await expectRows(page, /Waiting for Ann.*Time left: \d+:\d\d/);
  const asked: string[] = [];
  page.on("request", (request) => request.url().includes("/api/games") && asked.push(request.url()));

  await server.stop();
  await page.getByText("This is how your games last stood").waitFor();
  await expectRows(page, /Waiting for Ann/);
  server = await serveHere(place);
  await server.playOn(game, 2);
  await expectRows(page, /Your turn/);
  expect(await page.getByText("This is how your games last stood").count()).toBe(0);
  const { y, height } = await rowsOf(page).boundingBox();
  expect(y + height).toBeLessThan(640);

  await server.post(`${game.path}/resignation`, {}, game.tokens[0]);
  await expectRows(page, /Finished · You won/);
  const { body: offer } = await server.post(`${game.path}/rematch`, {}, game.tokens[0]);
  await expectRows(page, /You are offered a rematch/);
  expect(asked).toEqual([]);
  await expectAccessible(page);
  await press(page, "Decline the rematch");
  await expectRows(page, /Finished · You won/);
  expect((await server.get(`/api/games/${offer.id}`)).body.calledOff.reason).toBe("declined");
});

test("a hand is shown to its seat alone, and the host's aids hold for everybody", async () => {
  const server = await serveHere();
  const game = await server.startGame({ house: { hand: 3 }, aids: { tilesLeft: false } });
  const page = await seated(server, game, 0);
  const { hand } = (await server.get(game.path, game.tokens[0])).body;
  const handOn = (screen: Page) =>
    screen.$$eval("[data-hand-tile]", (tiles) => tiles.map((tile) => tile.dataset.handTile));
  await eventually(async () => expect((await handOn(page)).sort()).toEqual(hand.toSorted()));
  await playTurn(page);

  const watcher = await site.open(`#/online/${game.id}`, { url: server.url });
  await watcher.getByText("You are watching").waitFor();
  expect(await handOn(watcher)).toEqual([]);
  await press(page, "Menu");
  const aid = page.getByRole("switch", { name: "Tiles still to come" });
  expect([await aid.isChecked(), await aid.isDisabled()]).toEqual([false, true]);
});

test("a seat hears its turn come and its time run low, and a notice is heard while a dialog is open", async () => {
  const server = await spawnServer();
  const game = await server.startGame({ seats: 3, starter: 0, clock: { minutes: 10, incrementSeconds: 0 } });
  const page = await site.open("", { url: "about:blank" });
  await page.clock.install();
  await page.addInitScript(() => {
    window.pitches = [];
    OscillatorNode.prototype.start = function () {
      window.pitches.push(this.frequency.value);
    };
    OscillatorNode.prototype.stop = () => {};
  });
  const heard = (hertz) => eventually(async () => expect(await page.evaluate(() => window.pitches)).toContain(hertz));
  await page.goto(`${server.url}#/online/${game.id}/${game.tokens[1]}`);
  await press(page, "Menu");
  await server.playOn(game, 2);
  await heard(TURN_HERTZ);
  await server.post(`${game.path}/resignation`, {}, game.tokens[2]);
  await page.getByRole("dialog").getByRole("log").getByText("has resigned.").waitFor();
  await page.clock.fastForward("09:45");
  await heard(LOW_TIME_HERTZ);
});

test("a rated game offers no export, review or hint until it is over", async () => {
  const server = await serveHere();
  const { body: rival } = await server.post("/api/players", { name: "Ann" });
  const { body: seek } = await server.post("/api/seeks", { pool: "base" }, rival.token);
  const page = await site.open("#/lobby/seek/base", { url: server.url });
  const { id } = await eventually(async () => {
    const { game } = (await server.get(`/api/seeks/${seek.id}`, rival.token)).body;
    expect(game).toBeDefined();
    return game;
  });
  await press(page, "Menu");
  await page.getByRole("button", { name: "Resign" }).waitFor();
  const helps = page.locator("a, button").filter({ hasText: /Export|Review|Analys|Hint/ });
  expect(await helps.or(page.getByRole("button", { name: "Hint", includeHidden: true })).count()).toBe(0);
  await server.post(`/api/games/${id}/resignation`, {}, rival.token);
  await page.getByRole("link", { name: "Review" }).last().waitFor();
});
