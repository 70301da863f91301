// The server under load, on loopback, against a bare Fastify route. After `npm run build`: `npm run bench:load`.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { Random } from "../src/rules/random.ts";
import { Crowd } from "./load/crowd.ts";
import { type ServerProcess, startProcess } from "./load/processes.ts";
import { randomGame, storeGames } from "./load/seed.ts";

const LIVE_GAMES = 1000;
const STORED_GAMES = 100_000;
/** Live games start anywhere up to this move of their 154, which leaves room for all the rounds. */
const LATEST_START = 135;
const ROUNDS = 4;
const MOVES_PER_ROUND = 3000;
const SENDERS = 50;
/** Each of the games moves every five seconds. */
const STEADY_MOVES_PER_SECOND = 200;
const STEADY_MOVES = 2000;

const fromHere = (path: string): string => fileURLToPath(new URL(path, import.meta.url));
const percentile = (values: number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)];
const latency = (ms: number[]): string =>
  `median ${percentile(ms, 0.5).toFixed(1)} ms, 99th percentile ${percentile(ms, 0.99).toFixed(1)} ms`;

interface Subject {
  name: string;
  server: ServerProcess;
  send(): Promise<unknown>;
}

async function timed(send: () => Promise<unknown>, latencies: number[]): Promise<void> {
  const sentAt = performance.now();
  await send();
  latencies.push(performance.now() - sentAt);
}

/** The subjects take turns, so that whatever else the machine does weighs on all of them. */
async function measurePeak(subjects: Subject[]): Promise<void> {
  const results = subjects.map(() => ({ rate: 0, cpuMs: 0, latencies: [] as number[] }));
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, { server, send }] of subjects.entries()) {
      const result = results[index];
      result.cpuMs -= (await server.usage()).cpuMs;
      const startedAt = performance.now();
      const sender = async (): Promise<void> => {
        for (let sent = 0; sent < MOVES_PER_ROUND / SENDERS; sent++) await timed(send, result.latencies);
      };
      await Promise.all(Array.from({ length: SENDERS }, sender));
      result.rate = Math.max(result.rate, (MOVES_PER_ROUND * 1000) / (performance.now() - startedAt));
      result.cpuMs += (await server.usage()).cpuMs;
    }
  }
  console.log(`Peak, with ${SENDERS} requests in flight and one move in each (best of ${ROUNDS} rounds):`);
  for (const [index, { rate, cpuMs, latencies }] of results.entries()) {
    const share = `${rate.toFixed(0)} a second, ${(rate / results[0].rate).toFixed(2)} of bare`;
    const cpu = `${(cpuMs / latencies.length).toFixed(2)} ms of processor each`;
    console.log(`  ${subjects[index].name}: ${share}; ${latency(latencies)}; ${cpu}`);
  }
}

/** Moves are sent on time, whether or not the earlier ones have been answered. */
async function measureSteady(subjects: Subject[]): Promise<void> {
  const latencies = subjects.map((): number[] => []);
  const sent: Promise<void>[] = [];
  const startedAt = performance.now();
  for (let tick = 0; tick < STEADY_MOVES * subjects.length; tick++) {
    const wait = startedAt + (tick * 1000) / STEADY_MOVES_PER_SECOND / subjects.length - performance.now();
    if (wait > 0) await sleep(wait);
    sent.push(timed(subjects[tick % subjects.length].send, latencies[tick % subjects.length]));
  }
  await Promise.all(sent);
  console.log(`Steady, at ${STEADY_MOVES_PER_SECOND} moves a second:`);
  for (const [index, { name }] of subjects.entries()) console.log(`  ${name}: ${latency(latencies[index])}`);
}

const folder = mkdtempSync(join(tmpdir(), "minster-load-"));
process.on("exit", () => rmSync(folder, { recursive: true }));
const random = new Random(1);
const live = Array.from({ length: LIVE_GAMES }, () => randomGame(random.below(LATEST_START), random));
const finished = Array.from({ length: 20 }, () => randomGame(Infinity, random));

async function minsterWith(stored: number) {
  const database = join(folder, `${stored}.sqlite`);
  const archive = Array.from({ length: stored }, (_, index) => finished[index % finished.length]);
  const ids = (await storeGames(database, [...archive, ...live])).slice(stored);
  const flags = [
    "--port",
    "0",
    "--database",
    database,
    "--log-level",
    "warn",
    "--limit",
    "requests-per-minute=1000000",
  ];
  const start = (): Promise<ServerProcess> => startProcess([fromHere("../dist/cli/main.js"), "serve", ...flags]);
  const server = await start();
  const crowd = new Crowd(server, random);
  for (const id of ids) await crowd.enter(id);
  const name = `Minster, ${stored} finished games`;
  return { name, server, crowd, start, send: () => crowd.move(), startUps: [server.startUpMs] };
}

const minsters = [await minsterWith(0), await minsterWith(STORED_GAMES)];
const bare = await startProcess(["--import", "tsx", fromHere("load/bare-server.ts"), join(folder, "bare.sqlite")]);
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
