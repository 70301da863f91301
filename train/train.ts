// Learns the computer's weights from nothing, by self-play on one thread. The same seed gives the same weights.
import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { spreadOf } from "../src/ai/chances.ts";
import { Evaluator } from "../src/ai/evaluation/evaluator.ts";
import { WEIGHT_COUNT } from "../src/ai/evaluation/network.ts";
import { Position } from "../src/rules/position.ts";
import { Random } from "../src/rules/random.ts";
import { EXPANSIONS, type GameOptions } from "../src/rules/types.ts";
import { type Example, Learner, untrainedNetwork } from "./learner.ts";
import { type Lesson, selfPlay } from "./self-play.ts";

const { values } = parseArgs({
  options: {
    games: { type: "string", default: "40000" },
    seed: { type: "string", default: "1" },
    out: { type: "string", default: "src/ai/weights/network.json" },
  },
});
const games = Number(values.games);

const MEMORY = 120_000;
const BATCH = 128;
/** How many times an example is studied, on average. */
const REPLAYS = 4;
const REPORT_EVERY = 2000;
/** Weights are stored as whole multiples of this. */
const WEIGHT_STEP = 1 / 2048;

const random = new Random(Number(values.seed));
const network = untrainedNetwork(random);
const learner = new Learner(network);
const spread = [1.8, 0.4, 0, 0, 0, 0, 0, 0];
const memory: Example[] = [];
const evaluators = new Map<string, Evaluator>();

/** Mostly two players with the base game or the cathedrals, which are quick; now and then anything. */
function pickOptions(): GameOptions {
  const roll = random.next();
  if (roll < 0.5) return { players: 2 };
  if (roll < 0.9) return { players: 2, expansions: ["german-cathedrals"] };
  if (roll < 0.93) return { players: 3 + random.below(2), expansions: ["german-cathedrals"] };
  const expansions = EXPANSIONS.filter(() => random.next() < 0.55);
  return { players: random.next() < 0.85 ? 2 : 3, expansions, rules: { farmers: random.next() < 0.85 } };
}

function evaluatorFor(options: GameOptions): Evaluator {
  const key = JSON.stringify(options);
  const evaluator = evaluators.get(key) ?? new Evaluator(new Position(options), network);
  evaluators.set(key, evaluator);
  return evaluator;
}

function learnSpread(forecasts: Lesson["forecasts"], rate: number): void {
  for (const { terms, lead, result } of forecasts) {
    const odds = lead / spreadOf(terms, spread);
    const slope = (result - 1 / (1 + Math.exp(-odds))) * odds;
    terms.forEach((term, at) => {
      spread[at] -= (rate * slope * term) / forecasts.length;
    });
  }
}

function save(average: Float64Array): void {
  const weights = Array.from(average, (weight) => Math.round(weight / WEIGHT_STEP));
  const rounded = spread.map((weight) => Number(weight.toFixed(3)));
  writeFileSync(values.out, `${JSON.stringify({ spread: rounded, step: WEIGHT_STEP, weights })}\n`);
}

// What is saved is a running mean of the weights, which is steadier than their last value.
const average = Float64Array.from(network.floats.subarray(0, WEIGHT_COUNT));
let stored = 0;
let owed = 0;
let squares = 0;
let studied = 0;
for (let game = 1; game <= games; game++) {
  const remaining = 1 - game / games;
  const { examples, forecasts } = selfPlay(evaluatorFor(pickOptions()), network, random, 0.5 + 0.3 * remaining ** 4);
  for (const example of examples) memory[stored++ % MEMORY] = example;
  learnSpread(forecasts, 0.001 + 0.02 * remaining);
  for (owed += examples.length * REPLAYS; owed >= BATCH; owed -= BATCH, studied += BATCH) {
    for (let at = 0; at < BATCH; at++) squares += learner.study(memory[random.below(memory.length)]) ** 2;
    learner.step(0.0001 + 0.0012 * remaining ** 2);
  }
  if (game % 10 === 0)
    for (let at = 0; at < WEIGHT_COUNT; at++) average[at] += 0.02 * (network.floats[at] - average[at]);
  if (game % REPORT_EVERY === 0 || game === games) {
    save(average);
    console.log(
      `${game} games, error ${Math.sqrt(squares / studied).toFixed(3)} points, ${Math.round(process.uptime())} s`,
    );
    squares = studied = 0;
  }
}
