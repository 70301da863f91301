// Events on the built server, in processes that get killed.
import { expect, test } from "vitest";
import { replay } from "../../src/record/replay.ts";
import { connect, eventually } from "./client.ts";
import { organise, send } from "./organiser.ts";
import { postgresForThisFile } from "./postgres.ts";
import { newSqliteFile, spawnServer } from "./servers.ts";

const postgres = postgresForThisFile();
const namesFor = (count) => Array.from({ length: count }, (_, index) => `Player ${index + 1}`);

test("a kill in mid-round loses no result that was acknowledged", async () => {
  const database = newSqliteFile();
  const server = await spawnServer({ database });
  const { path, token, call } = await organise(server, namesFor(24));
  const { tables } = (await call("POST", "/rounds")).body;
  const acknowledged = [];
  async function enter(_, table) {
    expect((await call("PUT", `/rounds/1/tables/${table + 1}`, { scores: [table, 50] })).status).toBe(200);
    if (acknowledged.push(table) === 5) await server.kill();
  }
  await Promise.allSettled(tables.map(enter));
  expect(acknowledged.length).toBeGreaterThanOrEqual(5);

  const again = await spawnServer({ database });
  const results = (await again.get(path)).body.rounds[0].tables.map(({ games }) => games[0]?.result);
  expect(acknowledged.map((table) => results[table]?.scores)).toEqual(acknowledged.map((table) => [table, 50]));
  const { log } = (await again.get(`${path}/log`)).body;
  expect(log.filter(({ kind }) => kind === "result")).toHaveLength(results.filter(Boolean).length);
  expect((await send(again, "PUT", `${path}/rounds/1/tables/12`, { scores: [1, 2] }, token)).status).toBe(200);
});

test("64 scripted players play six rounds and a knockout on two nodes, of which one is killed", {
  timeout: 600_000,
}, async () => {
  const database = await postgres.newDatabase();
  const processes = [await spawnServer({ database }), await spawnServer({ database })];
  const nodes = processes.map(({ url }) => connect(url));
  const settings = { tables: "online", rounds: 6, cut: 8, automatic: true, house: { tiles: 2 } };
  const { id, tokens, call, read } = await organise(nodes[0], namesFor(64), settings);
  const wall = await nodes[0].subscribe(`event:${id}`);
  const shown = () => wall.latest(`event:${id}`);

  /** The starter is on one node and the other on the second. Each places a meeple where they can. */
  async function play({ players, games: [game] }) {
    const path = `/api/games/${game.id}`;
    await nodes[0].get(path, tokens[players[0]]);
    let { body: view } = await nodes[1].get(path, tokens[players[1]]);
    while (!view.over) {
      const move = view.legal.find((legal) => legal.startsWith("meeple")) ?? view.legal[0];
      const body = { at: view.record.moves.length, moves: [move] };
      const answer = await nodes[view.toMove].post(`${path}/moves`, body, tokens[players[view.toMove]]);
      expect(answer.status).toBe(200);
      view = answer.body;
    }
  }

  await call("POST", "/rounds");
  for (let round = 0; round < 9; round++) {
    await eventually(() => expect(shown()?.rounds).toHaveLength(round + 1));
    await Promise.all(shown().rounds[round].tables.map(play));
    if (round !== 2) continue;
    // The last games have just ended, and their results may still be on the way to the event.
    await processes[1].kill();
    nodes[1] = await spawnServer({ database });
  }
  await eventually(() => expect(shown().finished).toBe(true));

  const { rounds, entrants, standings } = await read();
  const tables = rounds.flatMap((round) => round.tables);
  const { games } = await read("/games");
  const nameOf = (entrant) => entrants.find((other) => other.id === entrant).name;
  expect(games).toHaveLength(6 * 32 + 7);
  expect(games.map((record) => [record.players, replay(record).scores])).toEqual(
    tables.map(({ players, games }) => [players.map(nameOf), games[0].result.scores]),
  );
  const winnerOf = ({ players, games: [{ result }] }) => players[result.scores[0] > result.scores[1] ? 0 : 1];
  const swissWinners = tables.slice(0, 6 * 32).map(winnerOf);
  for (const { entrant, wins } of standings) expect(wins).toBe(swissWinners.filter((id) => id === entrant).length);
  expect(standings[0].entrant).toBe(winnerOf(tables.at(-1)));
});
