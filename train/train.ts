// Learns the computer's weights by self-play, on every core. The same settings give the same weights, whatever the
// number of threads and however often the run is stopped and started again.
import { readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { setImmediate } from "node:timers/promises";
import { parseArgs } from "node:util";
import { Piscina } from "piscina";
import { SPREAD_TERMS, spreadOf } from "../src/ai/chances.ts";
import { Network, WEIGHT_COUNT } from "../src/ai/evaluation/network.ts";
import { packChanges, packWeights, type StoredWeights, unpackWeights } from "../src/ai/evaluation/weights.ts";
import { mixSeed, Random, shuffled } from "../src/engine/random.ts";
import { loadCheckpoint, saveCheckpoint } from "./checkpoint.ts";
import { Learner, untrainedWeights } from "./learner.ts";
import { MIXES, type Mix, PLAIN_PAIRS } from "./mix.ts";
import type { Lesson } from "./self-play.ts";
import type { Job } from "./worker.ts";

const { values } = parseArgs({
  options: {
    games: { type: "string", default: "150000" },
    seed: { type: "string", default: "1" },
    rate: { type: "string", default: "0.003" },
    from: { type: "string" },
    changes: { type: "boolean" },
    mix: { type: "string", default: "any" },
    out: { type: "string", default: "src/ai/weights/network.json" },
    checkpoint: { type: "string", default: "train/run.checkpoint" },
    threads: { type: "string", default: String(availableParallelism()) },
    epoch: { type: "string", default: "5000" },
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

if (!Object.hasOwn(MIXES, values.mix)) throw new RangeError(`--mix is one of ${Object.keys(MIXES).join(", ")}.`);
const mix: Mix = MIXES[values.mix as keyof typeof MIXES];

/** An epoch ends in a checkpoint. A round is played with one set of weights. */
const GAMES_AN_EPOCH = Number(values.epoch);
const JOBS_A_ROUND = 20;
const GAMES_A_JOB = Math.min(mix.isLuckless ? 100 : 10, Math.ceil(GAMES_AN_EPOCH / JOBS_A_ROUND));
const BATCH = 512;
/** How many times a round's examples are studied. Those without luck are dear, and bear more study. */
const PASSES = mix.isLuckless ? 4 : 2;
const LUCKLESS_TRACE = 0.75;
/** From this share of a run on, the weights mostly jitter, so the result is their mean, the later counting for more. */
const SETTLED = 0.6;
const WEIGHT_STEP = 1 / 2048;
const CHANGE_STEP = 1 / 128;

const from: StoredWeights | undefined = values.from ? JSON.parse(readFileSync(values.from, "utf8")) : undefined;
if (values.changes && !from) throw new RangeError("--changes needs --from.");
const firstWeights = from ? unpackWeights(from) : untrainedWeights(new Random(seed));
const firstSpread: Record<string, number> = from?.spread ?? { bias: 1.7, swing: 0.5 };
const run = JSON.stringify({ games, seed, firstRate, from: values.from, mix: values.mix, epoch: GAMES_AN_EPOCH });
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
  const trace = mix.isLuckless ? LUCKLESS_TRACE : from ? 0.6 : 0.5 + 0.3 * (1 - played / games) ** 4;
  const isMixed = from !== undefined || played >= games / 16;
  const jobs = Array.from(
    { length: JOBS_A_ROUND },
    (_, job): Job => ({
      kind: "learn",
      weights,
      seed: mixSeed(seed, played + job),
      games: GAMES_A_JOB,
      trace,
      mix: isMixed ? mix : PLAIN_PAIRS,
    }),
  );
  return (await Promise.all(jobs.map((job) => pool.run(job)))).flat();
}

/** Gives the mean of the squared errors, and of the best hunches' losses. */
async function studyRound(lessons: readonly Lesson[], random: Random, rate: number): Promise<[number, number]> {
  const examples = shuffled(
    lessons.flatMap((lesson) => lesson.examples),
    random,
  );
  const choices = shuffled(
    lessons.flatMap((lesson) => lesson.choices),
    random,
  );
  const batches = Math.ceil(examples.length / BATCH);
  let [squares, losses] = [0, 0];
  for (let batch = 0; batch < batches; batch++) {
    for (let at = batch; at < examples.length; at += batches) squares += learner.study(examples[at]) ** 2;
    for (let at = batch; at < choices.length; at += batches) losses += learner.studyChoice(choices[at]);
    learner.step(rate);
    // The pool hands out its jobs between batches.
    await setImmediate();
  }
  return [squares / examples.length, losses / choices.length];
}

/** Gives the root of the mean squared error, and the mean loss of the best hunch, in points. */
async function runEpoch(start: number): Promise<{ error: number; loss: number }> {
  const random = new Random(mixSeed(seed, -start - 2));
  const gamesARound = JOBS_A_ROUND * GAMES_A_JOB;
  const rounds = Math.ceil(GAMES_AN_EPOCH / gamesARound);
  let [squares, losses] = [0, 0];
  let next = playRound(start);
  for (let played = start; played < start + GAMES_AN_EPOCH; played += gamesARound) {
    const remaining = Math.max(0, 1 - played / games);
    const round = next;
    // The next round is played while this one is studied.
    if (played + gamesARound < start + GAMES_AN_EPOCH) next = playRound(played + gamesARound);
    const lessons = await round;
    for (const lesson of lessons) learnSpread(lesson.forecasts, 0.001 + 0.02 * remaining ** 2);
    for (let pass = 0; pass < PASSES; pass++) {
      const [square, loss] = await studyRound(lessons, random, firstRate * (0.05 + 0.95 * remaining ** 2));
      if (pass === 0) [squares, losses] = [squares + square, losses + loss];
    }
    const settledRounds = Math.round((played - SETTLED * games) / gamesARound);
    const share = settledRounds < 0 ? 0.15 : 2 / (settledRounds + 2);
    for (let at = 0; at < WEIGHT_COUNT; at++) average[at] += share * (network.floats[at] - average[at]);
  }
  return { error: Math.sqrt(squares / rounds), loss: losses / rounds };
}

/** Against the weights that the run began with, neither searching. */
async function strength(played: number): Promise<string> {
  const reports = Object.entries(mix.trials).map(async ([name, options]) => {
    const job: Job = { kind: "try", weights: average, against: firstWeights, seed: played, decks, options };
    const margins: number[] = await pool.run(job);
    const mean = margins.reduce((sum, margin) => sum + margin) / margins.length;
    return `${name}: won ${margins.filter((margin) => margin > 0).length} of ${margins.length}, mean margin ${mean.toFixed(1)}`;
  });
  return (await Promise.all(reports)).join("; ");
}

function storedWeights(): StoredWeights {
  const terms = Object.fromEntries(SPREAD_TERMS.map((term, at) => [term, Number(spread[at].toFixed(3))]));
  if (from && values.changes) return packChanges(average, terms, from, CHANGE_STEP);
  return { spread: terms, step: WEIGHT_STEP, lines: packWeights(average, WEIGHT_STEP) };
}

for (let played = resumed?.games ?? 0; played < games; ) {
  const { error, loss } = await runEpoch(played);
  played += GAMES_AN_EPOCH;
  writeFileSync(values.out, `${JSON.stringify(storedWeights())}\n`);
  saveCheckpoint(values.checkpoint, {
    run,
    games: played,
    weights: network.floats.slice(0, WEIGHT_COUNT),
    average,
    spread,
    learner: learner.state,
  });
  const hunches = mix.isLuckless ? "" : `best hunch loses ${loss.toFixed(2)}, `;
  console.log(
    `${played} games, error ${error.toFixed(2)} points, ${hunches}${Math.round(process.uptime())} s. ${decks > 0 ? await strength(played) : ""}`,
  );
}
await pool.destroy();
