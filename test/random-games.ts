// Seeded random games through the public API, for property tests.
import fc from "fast-check";
import { Game } from "../src/rules/game.ts";
import { Random } from "../src/rules/random.ts";
import { EXPANSIONS } from "../src/rules/types.ts";

export const EXPANSION_SUBSETS = Array.from({ length: 2 ** EXPANSIONS.length }, (_, bits) =>
  EXPANSIONS.filter((_, at) => bits & (1 << at)),
);

export const anyOptions = (expansions) =>
  fc.record({
    players: fc.integer({ min: 2, max: 6 }),
    expansions: fc.constant(expansions),
    rules: fc.record({ farmers: fc.boolean(), dragonMoves: fc.constantFrom("before-scoring", "after-scoring") }),
  });

export function drawTile(game, random) {
  const tiles = [...game.drawable].flatMap(([tile, count]) => Array(count).fill(tile));
  return game.phase === "tile" ? tiles[random.below(tiles.length)] : undefined;
}

/** Calls `beforeMove(game, legal, tile)` at each decision, and stops early once `until(game)`. */
export function randomGame(options, seed, { beforeMove = () => {}, until = () => false } = {}) {
  const game = new Game(options);
  const random = new Random(seed);
  while (game.phase !== "over" && !until(game)) {
    const tile = drawTile(game, random);
    const legal = game.legalMoves(tile);
    beforeMove(game, legal, tile);
    game.play(legal[random.below(legal.length)]);
  }
  return game;
}
