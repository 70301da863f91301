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
  | { kind: "learn"; weights: Float32Array; seed: number; games: number; trace: number }
  | {
      kind: "try";
      weights: Float32Array;
      seed: number;
      decks: number;
      against: Float32Array;
      trial: keyof typeof TRIALS;
    };

const networks = [new Network([]), new Network([])];

/** Half the games are the two that most people play. The others have a few expansions, or many, and any options. */
function pickOptions(random: Random): GameOptions {
  const roll = random.next();
  if (roll < 0.25) return { players: 2 };
  if (roll < 0.5) return { players: 2, expansions: ["german-cathedrals"] };
  const share = roll < 0.85 ? 0.2 : roll < 0.95 ? 0.5 : 1;
  const changed = RULE_OPTIONS.filter(() => random.next() < 0.1);
  return {
    players: random.next() < 0.75 ? 2 : 3 + Math.floor(4 * random.next() ** 2),
    expansions: EXPANSIONS.filter(() => random.next() < share),
    rules: Object.fromEntries(changed.map(({ name, values }) => [name, values[1]])),
  };
}

function learn({ seed, games, trace }: Job & { kind: "learn" }): Lesson[] {
  const random = new Random(seed);
  return Array.from({ length: games }, () =>
    selfPlay(new Evaluator(newPosition(pickOptions(random)), networks[0]), random, trace),
  );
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
