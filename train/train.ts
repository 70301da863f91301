// Learns the computer's weights by self-play, on every core. The same settings give the same weights, whatever the
// number of threads and however often the run is stopped and started again.
import { readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { setImmediate } from "node:timers/promises";
import { parseArgs } from "node:util";
import { Piscina } from "piscina";
import { SPREAD_TERMS, spreadOf } from "../src/ai/chances.ts";
import { Network, WEIGHT_COUNT } from "../src/ai/evaluation/network.ts";
import { packWeights, type StoredWeights, unpackWeights } from "../src/ai/evaluation/weights.ts";
import { mixSeed, Random } from "../src/engine/random.ts";
import { loadCheckpoint, saveCheckpoint } from "./checkpoint.ts";
import { type Choice, type Example, Learner, untrainedWeights } from "./learner.ts";
import type { Lesson } from "./self-play.ts";
import { type Job, TRIALS } from "./worker.ts";

const { values } = parseArgs({
  options: {
    games: { type: "string", default: "80000" },
    seed: { type: "string", default: "1" },
    rate: { type: "string", default: "0.0015" },
    from: { type: "string" },
    out: { type: "string", default: "src/ai/weights/network.json" },
    checkpoint: { type: "string", default: "train/run.checkpoint" },
    threads: { type: "string", default: String(availableParallelism()) },
    epoch: { type: "string", default: "2000" },
    decks: { type: "string", default: "4" },
  },
});
const [games, seed, firstRate, threads, decks] = [
  values.games,
  values.seed,
  values.rate,
  values.threads,
  values.decks,
].map(Number);

/** An epoch ends in a checkpoint, and its examples are then forgotten. A round is played with one set of weights. */
const GAMES_AN_EPOCH = Number(values.epoch);
const JOBS_A_ROUND = 20;
const GAMES_A_JOB = Math.min(10, Math.ceil(GAMES_AN_EPOCH / JOBS_A_ROUND));
const BATCH = 256;
const CHOICES_A_BATCH = 8;
/** How many times an example is studied, on average. */
const REPLAYS = 4;
/** From this share of a run on, the weights mostly jitter, so the result is their mean, the later counting for more. */
const SETTLED = 0.7;
const WEIGHT_STEP = 1 / 2048;

const from: StoredWeights | undefined = values.from ? JSON.parse(readFileSync(values.from, "utf8")) : undefined;
const firstWeights = from ? unpackWeights(from) : untrainedWeights(new Random(seed));
const firstSpread: Record<string, number> = from?.spread ?? { bias: 1.8, time: 0.4 };
const run = JSON.stringify({ games, seed, firstRate, from: values.from, epoch: GAMES_AN_EPOCH });
const resumed = loadCheckpoint(values.checkpoint, run);

const network = new Network(resumed?.weights ?? firstWeights);
const learner = new Learner(network, resumed?.learner);
const average = resumed?.average ?? firstWeights.slice();
const spread = resumed?.spread ?? SPREAD_TERMS.map((term) => firstSpread[term] ?? 0);
const pool = new Piscina<Job>({
  filename: new URL("thread.js", import.meta.url).href,
  minThreads: threads,
  maxThreads: threads,
});

function learnSpread(forecasts: Lesson["forecasts"], rate: number): void {
  for (const { terms, lead, result } of forecasts) {
    const odds = lead / spreadOf(terms, spread);
    const slope = (result - 1 / (1 + Math.exp(-odds))) * odds;
    terms.forEach((term, at) => {
      spread[at] -= (rate * slope * term) / forecasts.length;
    });
  }
}

async function playRound(played: number): Promise<Lesson[]> {
  const weights = network.floats.slice(0, WEIGHT_COUNT);
  const trace = from ? 0.6 : 0.5 + 0.3 * (1 - played / games) ** 4;
  // The quick games teach the basics first.
  const isMixed = from !== undefined || played >= games / 8;
  const jobs = Array.from(
    { length: JOBS_A_ROUND },
    (_, job): Job => ({
      kind: "learn",
      weights,
      seed: mixSeed(seed, played + job),
      games: GAMES_A_JOB,
      trace,
      isMixed,
    }),
  );
  return (await Promise.all(jobs.map((job) => pool.run(job)))).flat();
}

/** Gives the root of the mean squared error, and the mean loss of the best hunch, in points. */
async function runEpoch(start: number): Promise<{ error: number; loss: number }> {
  const random = new Random(mixSeed(seed, -start - 2));
  const memory: Example[] = [];
  const choices: Choice[] = [];
  const gamesARound = JOBS_A_ROUND * GAMES_A_JOB;
  let [squares, losses, studied] = [0, 0, 0];
  let round = playRound(start);
  for (let played = start; played < start + GAMES_AN_EPOCH; played += gamesARound) {
    const remaining = Math.max(0, 1 - played / games);
    const lessons = await round;
    // The next round is played while this one is studied.
    if (played + gamesARound < start + GAMES_AN_EPOCH) round = playRound(played + gamesARound);
    for (const lesson of lessons) {
      memory.push(...lesson.examples);
      choices.push(...lesson.choices);
      learnSpread(lesson.forecasts, 0.002 + 0.02 * remaining);
    }
    for (; studied < memory.length * REPLAYS; studied += BATCH) {
      for (let at = 0; at < BATCH; at++) squares += learner.study(memory[random.below(memory.length)]) ** 2;
      for (let at = 0; at < Math.min(CHOICES_A_BATCH, choices.length); at++)
        losses += learner.studyChoice(choices[random.below(choices.length)]);
      learner.step(firstRate * (0.05 + 0.95 * remaining ** 2));
      // The pool hands out its jobs between batches.
      await setImmediate();
    }
    const settledRounds = Math.round((played - SETTLED * games) / gamesARound);
    const share = settledRounds < 0 ? 0.15 : 2 / (settledRounds + 2);
    for (let at = 0; at < WEIGHT_COUNT; at++) average[at] += share * (network.floats[at] - average[at]);
  }
  return { error: Math.sqrt(squares / studied), loss: (losses * BATCH) / studied / CHOICES_A_BATCH };
}

/** Against the weights that the run began with, neither searching. */
async function strength(played: number): Promise<string> {
  const trials = Object.keys(TRIALS) as (keyof typeof TRIALS)[];
  const results: number[][] = await Promise.all(
    trials.map((trial) =>
      pool.run({ kind: "try", weights: average, against: firstWeights, seed: played, decks, trial }),
    ),
  );
  const mean = (margins: number[]): string =>
    (margins.reduce((sum, margin) => sum + margin, 0) / margins.length).toFixed(1);
  return trials
    .map(
      (trial, at) =>
        `${trial}: won ${results[at].filter((margin) => margin > 0).length} of ${2 * decks}, mean margin ${mean(results[at])}`,
    )
    .join("; ");
}

for (let played = resumed?.games ?? 0; played < games; ) {
  const { error, loss } = await runEpoch(played);
  played += GAMES_AN_EPOCH;
  const stored: StoredWeights = {
    spread: Object.fromEntries(SPREAD_TERMS.map((term, at) => [term, Number(spread[at].toFixed(3))])),
    step: WEIGHT_STEP,
    lines: packWeights(average, WEIGHT_STEP),
  };
  writeFileSync(values.out, `${JSON.stringify(stored)}\n`);
  saveCheckpoint(values.checkpoint, {
    run,
    games: played,
    weights: network.floats.slice(0, WEIGHT_COUNT),
    average,
    spread,
    learner: learner.state,
  });
  console.log(
    `${played} games, error ${error.toFixed(2)} points, best hunch loses ${loss.toFixed(2)}, ${Math.round(process.uptime())} s. ${decks > 0 ? await strength(played) : ""}`,
  );
}
await pool.destroy();
