// Two servers on PostgreSQL, one of which is killed under load. After `npm run build`:
// `npm run bench:load-nodes -- URL_OF_AN_EMPTY_DATABASE`. It needs `ulimit -n` above 12,000.
import { setTimeout as sleep } from "node:timers/promises";
import pLimit from "p-limit";
import type { GameView } from "../src/protocol/games.ts";
import { Random } from "../src/rules/random.ts";
import { Cluster } from "./load/cluster.ts";
import { latency, timed } from "./load/measure.ts";
import { startMinster } from "./load/processes.ts";
import { liveGames, storeGames, TOKENS } from "./load/seed.ts";

const LIVE_GAMES = 5000;
const DIFFERENT_GAMES = 250;
const SEEKS = 1000;
const PATIENCE_MS = 60_000;
const LIFTED = ["sockets", "sockets-per-address", "seek-seconds", "first-move-seconds"];

interface Seeker {
  id: string;
  token: string;
  seek?: string;
}

const database = process.argv[2];
if (!database) throw new Error("Give the postgres:// URL of an empty database.");
const random = new Random(1);
const limit = pLimit(50);
const inFlight = <T, R>(items: T[], task: (item: T, index: number) => R | Promise<R>): Promise<R[]> =>
  Promise.all(items.map((item, index) => limit(() => task(item, index))));
const states = liveGames(DIFFERENT_GAMES, random);
const ids = await storeGames(
  database,
  Array.from({ length: LIVE_GAMES }, (_, index) => states[index % states.length]),
);
const cluster = new Cluster(await Promise.all([0, 1].map(() => startMinster(database, undefined, LIFTED))));

const read = (id: string, turn: number): Promise<GameView> => cluster.call(turn, `/api/games/${id}`);
/** As last acknowledged. */
const games = await inFlight(ids, async (id, index) => {
  await Promise.all(TOKENS.map((_, seat) => cluster.sit(id, seat)));
  return read(id, index);
});
const seekers = await inFlight(Array.from({ length: SEEKS }), (_, index) =>
  cluster.call<Seeker>(index, "/api/players", { name: `Seeker ${index}` }),
);

async function move(index: number): Promise<void> {
  const { id, record, legal, toMove } = games[index];
  const [seat, at, chosen] = [toMove ?? 0, record.moves.length, legal[random.below(legal.length)]];
  try {
    games[index] = await cluster.call(seat, `/api/games/${id}/moves`, { at, moves: [chosen] }, TOKENS[seat]);
  } catch (refusal) {
    // Right only if the killed node had stored this very move.
    games[index] = await read(id, seat);
    if (games[index].record.moves[at] !== chosen) throw refusal;
  }
}

/** The seek may have been made and paired with its answer lost, so it has a key. */
async function seek(seeker: Seeker, index: number): Promise<void> {
  const pool = index % 4 < 2 ? "base" : "cathedrals";
  seeker.seek = (await cluster.call<{ id: string }>(index, "/api/seeks", { pool }, seeker.token, seeker.id)).id;
}

/** Each game moves once. `beside` may add a task before a game's move. */
async function round(name: string, beside?: (index: number) => unknown): Promise<void> {
  const [latencies, startedAt] = [[] as number[], performance.now()];
  await inFlight(games, async (_, index) => {
    await beside?.(index);
    await timed(() => move(index), latencies);
  });
  const rate = (LIVE_GAMES * 1000) / (performance.now() - startedAt);
  console.log(`  ${name}: ${rate.toFixed(0)} moves a second; ${latency(latencies)}`);
}

console.log(`${LIVE_GAMES} live games on ${2 * LIVE_GAMES} sockets, with 50 requests in flight:`);
await round("Two nodes");
await round(`${SEEKS} seeks come in, and half way one node is killed`, async (index) => {
  if (index === LIVE_GAMES / 2) await cluster.killFirstNode();
  const place = index / (LIVE_GAMES / SEEKS);
  if (Number.isInteger(place)) await seek(seekers[place], place);
});
await cluster.reconnected();
await round("One node");

/** Counts what is still wrong once the server has had time to catch up. */
async function countWrong<T>(items: T[], isRight: (item: T) => boolean | Promise<boolean>): Promise<number> {
  let wrong = items;
  for (const giveUpAt = Date.now() + PATIENCE_MS; wrong.length > 0 && Date.now() < giveUpAt; await sleep(200)) {
    const right = await inFlight(wrong, isRight);
    wrong = wrong.filter((_, index) => !right[index]);
  }
  return wrong.length;
}

const faults = {
  "games with a move lost": await countWrong(
    games,
    async (game) => JSON.stringify(await read(game.id, 0)) === JSON.stringify(game),
  ),
  "games whose sockets are behind": await countWrong(games, (game) => cluster.hasHeard(game)),
  "seekers not in exactly the one game that they were told": await countWrong(seekers, async ({ id, token, seek }) => {
    const { game } = await cluster.call<{ game?: { id: string } }>(0, `/api/seeks/${seek}`, undefined, token);
    const { games: own } = await cluster.call<{ games: { id: string }[] }>(0, `/api/players/${id}/games`);
    return own.length === 1 && own[0].id === game?.id;
  }),
};
const { peakMegabytes } = await cluster.nodes[0].usage();
console.log(
  `${cluster.retries} requests were sent again. Peak memory of the node that stayed: ${peakMegabytes.toFixed(0)} MB.`,
);
for (const [what, count] of Object.entries(faults)) console.log(`  ${count} ${what}`);
await cluster.killFirstNode();
process.exitCode = Object.values(faults).some(Boolean) ? 1 : 0;
