// An online seat beyond its plain turns: rematches, a second device, and decisions outside a turn's two steps.
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { replay } from "../../src/record/replay.ts";
import { gameWith } from "../../src/review/turns.ts";
import { conformanceGames } from "../conformance-games.ts";
import { eventually } from "../server/client.ts";
import { serveHere, spawnServer } from "../server/servers.ts";
import { useSite } from "./harness.ts";
import { nextState, playTurn, tilesLaid } from "./play.ts";

const site = useSite({ plain: true });
const CLOCK = { minutes: 20, incrementSeconds: 0 };

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).last();
const rowsOf = (page: Page) => page.getByRole("region", { name: "Your online games" }).getByRole("listitem");
const expectRow = (page: Page, row: RegExp) =>
  eventually(async () => expect(await rowsOf(page).allTextContents()).toEqual([expect.stringMatching(row)]));
const runningClocks = (page: Page) =>
  page.$$eval(".game-scores [role=timer]", (clocks) => clocks.map(({ dataset }) => dataset.running === "true"));

async function seated(server, game, seat: number, visit = {}): Promise<Page> {
  const page = await site.open(`#/online/${game.id}/${game.tokens[seat]}`, { url: server.url, ...visit });
  await page.locator(".game").waitFor();
  return page;
}

/** A move with which the first points of a game can be scored. */
function firstPoints({ record, legal }) {
  const canScore = (game) =>
    game.scores.some(Boolean) ||
    (game.phase === "figure" && game.legalMoves().some((move) => canScore(gameWith(game, [move]))));
  return legal.find((move) => canScore(replay({ ...record, tile: undefined, moves: [...record.moves, move] })));
}

/** Plays the move that `prefer` finds, or else any, until `wanted` or the end. */
async function playUntil(server, game, wanted, prefer = () => undefined) {
  let view = await server.read(game);
  while (!view.over && !wanted(view)) {
    const move = prefer(view);
    const answer = await server.play(game, view, move && [move]);
    expect(answer.status).toBe(200);
    view = answer.body;
  }
  return view;
}

test("a resigner's row gets the final scores, and an offer goes when it is withdrawn or a computer has the seat", async () => {
  // Only the built server has threads for its computers.
  const server = await spawnServer();
  const game = await server.startGame({ seats: 3, starter: 0, house: { tiles: 12 } });
  const resigner = await seated(server, game, 1, { phone: true });
  await server.playOn(game, 6);
  await button(resigner, "Menu").click();
  await button(resigner, "Resign").click();
  await resigner.getByRole("dialog", { name: "Resign this game?" }).getByRole("button", { name: "Resign" }).click();
  await eventually(async () => expect((await server.read(game)).record.forfeits).toHaveLength(1));
  await resigner.goto(`${server.url}#/`);
  await expectRow(resigner, /You have left; the others play on/);
  const { scores, record } = await eventually(async () => {
    let view = await server.read(game);
    while (!view.over && view.toMove !== 1) view = (await server.play(game, view, [view.legal.at(-1)])).body;
    expect(view.over).toBe(true);
    return view;
  });
  const final = record.players.map((name, seat) => `${name}\\D*${scores[seat]}`).join("\\D*");
  await expectRow(resigner, new RegExp(`${final}\\D.*Finished`));

  const host = await seated(server, game, 0);
  await button(host, "Rematch").click();
  await expectRow(resigner, /You are offered a rematch/);
  await button(host, "Withdraw from the rematch").click();
  await expectRow(resigner, /Finished/);

  await button(host, "Rematch").click();
  await expectRow(resigner, /You are offered a rematch/);
  const seat = host.getByRole("listitem").filter({ hasText: record.players[1] });
  await seat.getByRole("button", { name: "Seat a computer" }).click();
  await expectRow(resigner, /Finished/);
  await rowsOf(resigner).getByRole("link").last().click();
  await resigner.getByRole("link", { name: "Watch the rematch" }).waitFor();
  expect(await button(resigner, "Accept the rematch").count()).toBe(0);
});

test("a seat is taken up on a second device, and notices there leave the clocks, scores and news free", async () => {
  // A computer stands in for the player who resigns, and only the built server can start its thread.
  const server = await spawnServer();
  const game = await server.startGame({ seats: 6, starter: 0, clock: CLOCK });
  const desktop = await seated(server, game, 0);
  await button(desktop, "Menu").click();
  await button(desktop, "Play on another device").click();
  const phone = await site.open("", { url: await desktop.getByLabel("Your private link").inputValue(), phone: true });
  await playTurn(phone, "touch");
  expect(phone.url()).toBe(`${server.url}#/online/${game.id}`);
  await eventually(async () => expect(await tilesLaid(desktop)).toBe(2));

  // Notices and news go after some seconds, which a busy machine may take to look at them.
  await phone.evaluate(() => {
    window.setTimeout = new Proxy(setTimeout, { apply: (set, _, args) => (args[1] >= 5000 ? 0 : set(...args)) });
  });
  await playUntil(server, game, ({ scores }) => scores.some(Boolean), firstPoints);
  await phone.locator(".news > *").first().waitFor();
  await server.post(`${game.path}/resignation`, {}, game.tokens[3]);
  const notice = await phone.locator(".notice").boundingBox();
  const news = await phone.locator(".news").boundingBox();
  expect(notice.y).toBeGreaterThanOrEqual(news.y + news.height);
  const scores = await phone.locator(".game-scores").boundingBox();
  expect(await phone.locator(".game-scores [role=timer]").count()).toBeGreaterThanOrEqual(5);
  expect(notice.y).toBeGreaterThanOrEqual(scores.y + scores.height);
});

test("with all ten, no tile is shown before the choice of an abbey", async () => {
  const server = await serveHere();
  const { expansions } = conformanceGames("all-ten")[0];
  const game = await server.startGame({ expansions, clock: CLOCK });
  const view = await playUntil(server, game, ({ legal }) => legal.includes("keep"));
  expect([view.over, view.tile ?? null]).toEqual([false, null]);
  const page = await seated(server, game, view.toMove, { phone: true });
  expect([await nextState(page), await page.locator(".game").getAttribute("data-hand")]).toEqual(["abbey", null]);
  await button(page, "Keep the abbey").tap();
  await page.locator("[data-state=place]").waitFor();
  expect(await page.locator(".game").getAttribute("data-hand")).toBe((await server.read(game)).tile);
});

test("while a wagon's owner decides in another's turn, the list calls them and their clock runs", async () => {
  const server = await serveHere();
  const outOfTurn = ({ record, toMove, legal }) => {
    if (!legal.some((move) => move.startsWith("wagon"))) return false;
    const game = replay(record);
    return game.phase === "wagon" && game.turnPlayer !== toMove;
  };
  const wagons = ({ legal }) =>
    legal.find((move) => /^wagon .*(road|city)/.test(move)) ?? legal.find((move) => move === "pass");
  // The server draws at random, so a game may end without such a decision.
  async function reach() {
    const game = await server.startGame({ seats: 4, expansions: ["abbey-and-mayor"], clock: CLOCK });
    const view = await playUntil(server, game, outOfTurn, wagons);
    return view.over ? reach() : { game, view };
  }
  const { game, view } = await reach();
  const owner = await seated(server, game, view.toMove, { phone: true });
  const other = await seated(server, game, replay(view.record).turnPlayer);
  for (const page of [owner, other]) {
    expect(await runningClocks(page)).toEqual(view.scores.map((_, seat) => seat === view.toMove));
    expect(await page.getByRole("button", { name: "Waiting…" }).count()).toBe(Number(page === other));
    await page.goto(`${server.url}#/`);
  }
  await expectRow(owner, /Your turn.*Time left/);
  await expectRow(other, new RegExp(`Waiting for ${view.record.players[view.toMove]}.*Time left`));
  await owner.goBack();
  await playTurn(owner, "touch");
  expect((await server.read(game)).record.moves.length).toBeGreaterThan(view.record.moves.length);
});
