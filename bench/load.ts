// The server under load, on loopback, against a bare Fastify route. After `npm run build`: `npm run bench:load`.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Random } from "../src/rules/random.ts";
import { Crowd } from "./load/crowd.ts";
import { measurePeak, measureSteady, percentile } from "./load/measure.ts";
import { type ServerProcess, startMinster, startProcess } from "./load/processes.ts";
import { liveGames, randomGame, storeGames } from "./load/seed.ts";

const LIVE_GAMES = 1000;
const STORED_GAMES = 100_000;

const folder = mkdtempSync(join(tmpdir(), "minster-load-"));
process.on("exit", () => rmSync(folder, { recursive: true }));
const random = new Random(1);
const live = liveGames(LIVE_GAMES, random);
const finished = Array.from({ length: 20 }, () => randomGame(Infinity, random));

async function minsterWith(stored: number) {
  const database = join(folder, `${stored}.sqlite`);
  const archive = Array.from({ length: stored }, (_, index) => finished[index % finished.length]);
  const ids = (await storeGames(database, [...archive, ...live])).slice(stored);
  const start = (): Promise<ServerProcess> => startMinster(database);
  const server = await start();
  const crowd = new Crowd(server, random);
  for (const id of ids) await crowd.enter(id);
  const name = `Minster, ${stored} finished games`;
  return { name, server, crowd, start, send: () => crowd.move(), startUps: [server.startUpMs] };
}

const minsters = [await minsterWith(0), await minsterWith(STORED_GAMES)];
const bare = await startProcess([
  "--import",
  "tsx",
  fileURLToPath(new URL("load/bare-server.ts", import.meta.url)),
  join(folder, "bare.sqlite"),
]);
const sendBare = (): Promise<unknown> => bare.call("/moves", { at: 0, moves: ["place V 1,0 90"] });
await measurePeak([{ name: "Bare Fastify", server: bare, send: sendBare }, ...minsters]);
await bare.kill();
await measureSteady(minsters);

console.log(`${LIVE_GAMES} live games on ${2 * LIVE_GAMES} sockets, checked after a kill -9:`);
for (const { name, server, crowd, start } of minsters) {
  const { peakMegabytes } = await server.usage();
  await server.kill();
  const restarted = await start();
  const lost = await crowd.gamesWithLosses(restarted);
  await restarted.kill();
  const traffic = `${crowd.moves} moves, ${crowd.socketMessages} socket messages, ${lost} games with a move lost`;
  console.log(`  ${name}: peak memory ${peakMegabytes.toFixed(0)} MB; ${traffic}`);
  if (lost > 0) process.exitCode = 1;
}

for (let round = 0; round < 4; round++) {
  for (const { start, startUps } of minsters) {
    const server = await start();
    startUps.push(server.startUpMs);
    await server.kill();
  }
}
console.log("Start-up, median of 5:");
for (const { name, startUps } of minsters) console.log(`  ${name}: ${percentile(startUps, 0.5).toFixed(0)} ms`);
