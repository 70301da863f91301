// Times the moves of several servers in one run.
import { setTimeout as sleep } from "node:timers/promises";
import type { ServerProcess } from "./processes.ts";

const ROUNDS = 4;
const MOVES_PER_ROUND = 3000;
const SENDERS = 50;
/** Each of the games moves every five seconds. */
const STEADY_MOVES_PER_SECOND = 200;
const STEADY_MOVES = 2000;

export const percentile = (values: number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)];
export const latency = (ms: number[]): string =>
  `median ${percentile(ms, 0.5).toFixed(1)} ms, 99th percentile ${percentile(ms, 0.99).toFixed(1)} ms`;

interface Contender {
  name: string;
  server: ServerProcess;
  send(): Promise<unknown>;
}

export async function timed(send: () => Promise<unknown>, latencies: number[]): Promise<void> {
  const sentAt = performance.now();
  await send();
  latencies.push(performance.now() - sentAt);
}

/** The contenders take turns, so that whatever else the machine does weighs on all of them. */
export async function measurePeak(contenders: Contender[]): Promise<void> {
  const results = contenders.map(() => ({ rate: 0, cpuMs: 0, latencies: [] as number[] }));
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, { server, send }] of contenders.entries()) {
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
    const share = `${rate.toFixed(0)} a second, ${(rate / results[0].rate).toFixed(2)} of the first`;
    const cpu = `${(cpuMs / latencies.length).toFixed(2)} ms of processor each`;
    console.log(`  ${contenders[index].name}: ${share}; ${latency(latencies)}; ${cpu}`);
  }
}

/** Moves are sent on time, whether or not the earlier ones have been answered. */
export async function measureSteady(contenders: Contender[]): Promise<void> {
  const latencies = contenders.map((): number[] => []);
  const sent: Promise<void>[] = [];
  const startedAt = performance.now();
  for (let tick = 0; tick < STEADY_MOVES * contenders.length; tick++) {
    const wait = startedAt + (tick * 1000) / STEADY_MOVES_PER_SECOND / contenders.length - performance.now();
    if (wait > 0) await sleep(wait);
    sent.push(timed(contenders[tick % contenders.length].send, latencies[tick % contenders.length]));
  }
  await Promise.all(sent);
  console.log(`Steady, at ${STEADY_MOVES_PER_SECOND} moves a second:`);
  for (const [index, { name }] of contenders.entries()) console.log(`  ${name}: ${latency(latencies[index])}`);
}
