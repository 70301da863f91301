// How much longer a profile and the leaderboard take with a million stored games than with ten thousand.
// `tsx bench/profiles.ts [SMALL_URL LARGE_URL]` takes two empty PostgreSQL databases in place of SQLite files.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Leaderboard, Paged, PastGame, Profile } from "../src/protocol/players.ts";
import { type ServerProcess, startProcess } from "./load/processes.ts";
import { playerId, READER_TOKEN, storeRatedGames } from "./profiles/seed.ts";

const SIZES = [10_000, 1_000_000];
const WARM_UP = 30;
const ROUNDS = 200;
const MINSTER = join(import.meta.dirname, "../dist/cli/main.js");

/** Each does what the page does, and says whether it was given a full answer. */
const TASKS: Record<string, (server: ServerProcess, round: number) => Promise<boolean>> = {
  "The profile of one who plays every 20th game": (server) => readProfile(server, playerId(0)),
  "A different profile each time": (server, round) => readProfile(server, playerId(2 + round)),
  "The leaderboard": async (server) => (await server.call<Leaderboard>("/api/leaderboards/base")).players.length === 50,
};

async function readProfile({ call }: ServerProcess, id: string): Promise<boolean> {
  const { graphs, record } = await call<Profile>(`/api/players/${id}/profile`, undefined, READER_TOKEN);
  const { games } = await call<Paged<PastGame>>(`/api/players/${id}/history`);
  return graphs.cathedrals !== undefined && record !== undefined && games.length === 15;
}

const median = (times: number[]): number => times.toSorted((a, b) => a - b)[times.length >> 1];

const folder = mkdtempSync(join(tmpdir(), "minster-profiles-"));
process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
const servers: ServerProcess[] = [];
for (const [index, games] of SIZES.entries()) {
  const database = process.argv[2 + index] ?? join(folder, `${games}.sqlite`);
  await storeRatedGames(database, games);
  servers.push(await startProcess([MINSTER, "serve", "--port", "0", "--database", database, "--log-level", "warn"]));
}

console.log(`Medians of ${ROUNDS}, with ${SIZES.map((size) => size.toLocaleString("en")).join(" and ")} games:`);
for (const [name, task] of Object.entries(TASKS)) {
  const times: number[][] = [[], []];
  // In turns, so that the machine's other work falls on both alike.
  for (let round = 0; round < WARM_UP + ROUNDS; round++) {
    for (const [index, server] of servers.entries()) {
      const start = performance.now();
      if (!(await task(server, round))) throw new Error(`${name}: the answer was not full.`);
      if (round >= WARM_UP) times[index].push(performance.now() - start);
    }
  }
  const [small, large] = times.map(median);
  console.log(
    `  ${name}: ${small.toFixed(1)} ms and ${large.toFixed(1)} ms, ${(large / small).toFixed(2)} times as long`,
  );
}
await Promise.all(servers.map((server) => server.kill()));
