// What a training thread does. Each job's result depends on its own seed alone, and not on which thread ran it.
import { marginOf } from "../src/ai/chances.ts";
import { Evaluator } from "../src/ai/evaluation/evaluator.ts";
import { Network } from "../src/ai/evaluation/network.ts";
import { mixSeed, Random } from "../src/engine/random.ts";
import { newPosition } from "../src/rules/options.ts";
import type { GameOptions } from "../src/rules/types.ts";
import { lucklessPlay } from "./luckless-play.ts";
import { type Mix, pickOptions } from "./mix.ts";
import { type Lesson, playEachOther, selfPlay } from "./self-play.ts";

export type Job =
  | { kind: "learn"; weights: Float32Array; seed: number; games: number; trace: number; mix: Mix }
  | { kind: "try"; weights: Float32Array; seed: number; decks: number; against: Float32Array; options: GameOptions };

const network = new Network([]);

/** The commonest games keep their evaluator, which takes about as long to make as a game to play. */
const kept = new Map<string, Evaluator>();

function evaluatorFor(options: GameOptions): Evaluator {
  const key = JSON.stringify(options);
  const evaluator = kept.get(key) ?? new Evaluator(newPosition(options), network);
  if (!options.rules) kept.set(key, evaluator);
  return evaluator;
}

function learn({ weights, seed, games, trace, mix }: Job & { kind: "learn" }): Lesson[] {
  network.floats.set(weights);
  network.readsDetails = mix.withDetails ?? false;
  const random = new Random(seed);
  const playOne = mix.isLuckless ? lucklessPlay : selfPlay;
  return Array.from({ length: games }, () => playOne(evaluatorFor(pickOptions(random, mix)), random, trace));
}

/** The lead over the best other player in each game, with each deck played from every seat. */
function tryOut({ weights, seed, decks, against, options }: Job & { kind: "try" }): number[] {
  const position = newPosition(options);
  const [learner, rival] = [weights, against].map((each) => new Evaluator(position, new Network(each)));
  const rivals: Evaluator[] = Array(options.players).fill(rival);
  return Array.from({ length: decks }, (_, deck) =>
    rivals.map((_, seat) =>
      marginOf(position, playEachOther(rivals.with(seat, learner), new Random(mixSeed(seed, deck))), seat),
    ),
  ).flat();
}

export default function run(job: Job): Lesson[] | number[] {
  return job.kind === "learn" ? learn(job) : tryOut(job);
}
