// Drives a `GameRunner`.
import { parseMove } from "../src/record/notation.ts";
import { Random } from "../src/rules/random.ts";

export const stacked =
  (...tiles) =>
  () =>
    tiles.shift() ?? "V";

export const play = (runner, ...texts) => runner.play(texts.map(parseMove));

export const drawsOf = (runner) => runner.game.history.flatMap(({ move }) => move.tile ?? []);

export function playOn(runner, seed, until = Number.POSITIVE_INFINITY, afterEach = () => {}) {
  const random = new Random(seed);
  while (!runner.over && runner.game.history.length < until) {
    const legal = runner.legalMoves();
    runner.play([legal[random.below(legal.length)]]);
    afterEach();
  }
  return runner;
}
