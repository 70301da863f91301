// The built command, as a process that is killed, stopped and starved of disk.
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { Random } from "../../src/rules/random.ts";
import { EXPANSIONS } from "../../src/rules/types.ts";
import { eventually, refusal } from "./client.ts";
import { newSqliteFile, spawnServer } from "./servers.ts";

test("20 kill -9s during play lose no acknowledged move, and change no drawn tile", { timeout: 600_000 }, async () => {
  const database = newSqliteFile();
  const random = new Random(9);
  const players = Array.from({ length: 4 }, () => ({ game: undefined, acknowledged: undefined }));
  let acknowledgedMoves = 0;

  async function checkNothingIsLost(server, { game, acknowledged: { record, tile } }) {
    const { moves, tile: tileNow } = (await server.read(game)).record;
    expect(moves.slice(0, record.moves.length)).toEqual(record.moves);
    // A move may have been stored with its answer lost, and must then be with the tile that was in hand.
    if (tile) expect(moves[record.moves.length]?.split(" ")[1] ?? tileNow).toBe(tile);
  }

  async function playUntilKilled(server, player, onMove) {
    for (;;) {
      if (!player.game || player.acknowledged.over) {
        const game = await server.startGame();
        Object.assign(player, { acknowledged: await server.read(game), game });
      }
      player.acknowledged = await server.playOn(player.game, 1);
      acknowledgedMoves++;
      onMove();
    }
  }

  let server = await spawnServer({ database });
  for (let kill = 0; kill < 20; kill++) {
    let playing: Promise<PromiseSettledResult<never>[]>;
    await new Promise((onMove, fail) => {
      playing = Promise.allSettled(players.map((player) => playUntilKilled(server, player, onMove)));
      playing.then(fail);
    });
    await sleep(random.below(60));
    await server.kill();
    for (const { reason } of await playing) expect(reason).toBeInstanceOf(TypeError);
    server = await spawnServer({ database });
    await Promise.all(players.filter(({ game }) => game).map((player) => checkNothingIsLost(server, player)));
  }
  expect(acknowledgedMoves).toBeGreaterThanOrEqual(20);
});

test("a full disk refuses the move, tells nobody of it and loses nothing", async () => {
  const database = newSqliteFile();
  const cramped = await spawnServer({ database, shell: "ulimit -f 3000" });
  // There is room for the tables and the first moves, but not for a game this long.
  const game = await cramped.startGame({ expansions: EXPANSIONS });
  const watcher = await cramped.watch(game);
  let view = await cramped.read(game);
  let answer = await cramped.play(game, view);
  for (; answer.status === 200; answer = await cramped.play(game, view)) view = answer.body;

  expect(answer).toMatchObject(refusal(503, "storage-unavailable"));
  expect(view.record.moves.length).toBeGreaterThan(0);
  expect(await cramped.read(game)).toEqual(view);
  await cramped.kill("SIGTERM");
  await watcher.closed;
  expect(watcher.latest("game")).toEqual(view);

  const roomy = await spawnServer({ database });
  expect(await roomy.read(game)).toEqual(view);
  expect((await roomy.play(game, view)).status).toBe(200);
});

test("tokens are in no log, no view and no stored byte, and SIGTERM stops cleanly", async () => {
  const database = newSqliteFile();
  const server = await spawnServer({ database, flags: ["--log-level", "trace"] });
  const game = await server.startGame();
  const watcher = await server.watch(game);
  const player = await server.watch(game, game.tokens[0]);
  const view = await server.playOn(game, 3);
  await server.get(`${game.path}?token=${game.tokens[0]}`);
  await server.get(`/online/${game.id}/${game.tokens[0]}`);
  await server.post(`${game.path}/moves`, `{"token":"${game.tokens[1]}`, game.tokens[1]);
  await expect(server.watch({ path: `/${game.tokens[1]}` })).rejects.toThrow("404");

  expect(await server.kill("SIGTERM")).toBe(0);
  expect(await player.closed).toBe(1001);
  const logged = server.output.stderr
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(logged).toContainEqual(expect.objectContaining({ route: "/api/games/:id/moves", status: 200 }));
  const stored = readFileSync(database, "latin1");
  expect(stored).toContain(JSON.stringify(view.record.moves));
  const everything = JSON.stringify([server.output, view, watcher.messages, stored]);
  for (const token of game.tokens) expect(everything).not.toContain(token);
});

test("the host gives an empty seat to a computer, and another takes over from a player who resigns", async () => {
  const server = await spawnServer();
  const { body: host } = await server.post("/api/games", { name: "Ann", seats: 3 });
  const game = { path: `/api/games/${host.id}`, tokens: { [host.seat]: host.token } };
  const { body: guest } = await server.post(`${game.path}/seats`, { name: "Ben" });
  const seatComputer = (token) => server.post(`${game.path}/computers`, { level: "novice" }, token);
  expect(await seatComputer(guest.token)).toMatchObject(refusal(403, "not-host"));
  expect((await seatComputer(host.token)).body.started).toBe(true);
  expect(await seatComputer(host.token)).toMatchObject(refusal(409, "full"));

  expect((await server.post(`${game.path}/resignation`, undefined, guest.token)).body.over).toBe(false);
  const hostsTurn = () => eventually(async () => expect((await server.read(game)).toMove).toBe(host.seat));
  await hostsTurn();
  const { record } = await server.playOn(game, 2);
  await hostsTurn();
  const view = await server.read(game);
  expect(view.record.moves.length).toBeGreaterThanOrEqual(record.moves.length + 4);
  expect(await server.play({ ...game, tokens: { [host.seat]: guest.token } }, view)).toMatchObject(
    refusal(403, "forfeited"),
  );
  expect(await server.kill("SIGTERM")).toBe(0);
});

test("the page is served compressed, and only its hashed files are cached for good", async () => {
  const { url, output } = await spawnServer();
  const page = await fetch(url);
  expect(page.headers.get("cache-control")).toBe("no-cache");
  expect(page.headers.get("content-security-policy")).not.toContain("upgrade-insecure-requests");
  const script = await fetch(new URL(/assets\/[^"]+\.js/.exec(await page.text())[0], url));
  expect(script.headers.get("cache-control")).toContain("immutable");
  expect(script.headers.get("content-encoding")).toMatch(/br|gzip/);
  expect(output.stdout).toContain("--host 0.0.0.0");
});

test("a port in use is refused in words", async () => {
  const { url } = await spawnServer();
  await expect(spawnServer({ port: new URL(url).port })).rejects.toThrow(/status 1: .*another program is using/);
});
