// What a training thread does. Each job's result depends on its own seed alone, and not on which thread ran it.
import { Evaluator } from "../src/ai/evaluation/evaluator.ts";
import { Network } from "../src/ai/evaluation/network.ts";
import { mixSeed, Random } from "../src/engine/random.ts";
import { newPosition, RULE_OPTIONS } from "../src/rules/options.ts";
import { EXPANSIONS, type GameOptions } from "../src/rules/types.ts";
import { type Lesson, playEachOther, selfPlay } from "./self-play.ts";

export const TRIALS = {
  cathedrals: { players: 2, expansions: ["german-cathedrals"] },
  "all ten": { players: 2, expansions: EXPANSIONS },
} satisfies Record<string, GameOptions>;

export type Job =
  | { kind: "learn"; weights: Float32Array; seed: number; games: number; trace: number; isMixed: boolean }
  | {
      kind: "try";
      weights: Float32Array;
      seed: number;
      decks: number;
      against: Float32Array;
      trial: keyof typeof TRIALS;
    };

const networks = [new Network([]), new Network([])];

/**
 * A game with all ten expansions takes fifty times as long as a base game. So nine games in ten are the two that most
 * people play, and the others, with more players, any expansions and any options, still get half of the time.
 */
function pickOptions(random: Random, isMixed: boolean): GameOptions {
  const roll = isMixed ? random.next() : 0;
  const plain = random.next() < 0.5 ? [] : TRIALS.cathedrals.expansions;
  if (roll < 0.88) return { players: 2, expansions: plain };
  if (roll < 0.915) return { players: 3 + Math.floor(4 * random.next() ** 1.5), expansions: plain };
  const share = roll < 0.975 ? 0.25 : roll < 0.992 ? 0.5 : 1;
  const changed = RULE_OPTIONS.filter(() => random.next() < 0.1);
  return {
    players: random.next() < 0.9 ? 2 : 3 + Math.floor(4 * random.next() ** 2),
    expansions: EXPANSIONS.filter(() => random.next() < share),
    rules: Object.fromEntries(changed.map(({ name, values }) => [name, values[1]])),
  };
}

/** The commonest games keep their evaluator, which takes about as long to make as a game to play. */
const kept = new Map<string, Evaluator>();

function evaluatorFor(options: GameOptions): Evaluator {
  const key = JSON.stringify(options);
  const evaluator = kept.get(key) ?? new Evaluator(newPosition(options), networks[0]);
  if (!options.rules) kept.set(key, evaluator);
  return evaluator;
}

function learn({ seed, games, trace, isMixed }: Job & { kind: "learn" }): Lesson[] {
  const random = new Random(seed);
  return Array.from({ length: games }, () => selfPlay(evaluatorFor(pickOptions(random, isMixed)), random, trace));
}

/** The margin in each game, with each deck played from both seats. */
function tryOut({ seed, decks, against, trial }: Job & { kind: "try" }): number[] {
  networks[1].floats.set(against);
  const position = newPosition(TRIALS[trial]);
  const seats = networks.map((network) => new Evaluator(position, network));
  return Array.from({ length: decks }, (_, deck) => {
    const first = playEachOther(seats, new Random(mixSeed(seed, deck)));
    const second = playEachOther(seats.toReversed(), new Random(mixSeed(seed, deck)));
    return [first[0] - first[1], second[1] - second[0]];
  }).flat();
}

export default function run(job: Job): Lesson[] | number[] {
  networks[0].floats.set(job.weights);
  return job.kind === "learn" ? learn(job) : tryOut(job);
}
