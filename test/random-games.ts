// Seeded random games through the public API, for property tests.
import fc from "fast-check";
import { Game } from "../src/rules/game.ts";
import { RULE_OPTIONS } from "../src/rules/options.ts";
import { Random } from "../src/rules/random.ts";
import { EXPANSIONS } from "../src/rules/types.ts";

const anyExpansions = fc.subarray([...EXPANSIONS]);

/** Any players and rules, with these expansions or else with any. */
export const anyOptions = (expansions) =>
  fc.record({
    players: fc.integer({ min: 2, max: 6 }),
    expansions: expansions ? fc.constant(expansions) : anyExpansions,
    rules: fc.record(
      Object.fromEntries(RULE_OPTIONS.map(({ name, values }) => [name, fc.constantFrom(values[0], ...values)])),
    ),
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
