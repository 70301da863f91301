import fc from "fast-check";
import { expect, test } from "vitest";
import { drawTile, randomGame } from "../../test/random-games.ts";
import { makeMove } from "../record/notation.ts";
import { Game } from "./game.ts";
import { arrangeableExpansions } from "./options.ts";
import { Random } from "./random.ts";

const at = (tile, x, y, rotation = 0) => ({ tile, x, y, rotation });
const meeple = (x, y, spot, player = 0) => ({ x, y, spot, player, figure: "meeple" });

test("a game's position, set up in any order, plays on as the game does", () => {
  const expansions = fc.subarray(arrangeableExpansions());
  fc.assert(
    fc.property(expansions, fc.nat(), fc.integer({ min: 14, max: 70 }), (expansions, seed, laid) => {
      const game = randomGame({ players: 3, expansions }, seed, {
        until: (game) => game.tiles.length >= laid && game.phase === "tile",
      });
      const { figures, scores, toMove, history } = game;
      const gone = history.flatMap(({ move }) => (move.kind === "discard" ? [move.tile] : []));
      const tiles = game.tiles.toSorted((one, other) => other.x - one.x);
      const copy = new Game({ players: 3, expansions, start: { tiles, figures, scores, toMove, gone } }).clone();
      const random = new Random(seed);
      while (game.phase !== "over") {
        const tile = drawTile(game, random);
        const legal = game.legalMoves(tile);
        expect(copy.legalMoves(tile).map(makeMove).sort()).toEqual(legal.map(makeMove).sort());
        const move = legal[random.below(legal.length)];
        game.play(move);
        copy.play(move);
      }
      expect([copy.phase, copy.scores]).toEqual(["over", game.scores]);
    }),
    { seed: 1, numRuns: 12 },
  );
});

test.each([
  ["no-tile-there", { tiles: [] }],
  ["no-neighbour", { tiles: [at("D", 0, 0), at("U", 2, 0, 90)] }, { x: 2, y: 0 }],
  ["square-taken", { tiles: [at("B", 0, 0), at("B", 0, 0)] }, { x: 0, y: 0 }],
  ["edge-mismatch", { tiles: [at("D", 5, 5), at("B", 6, 5)] }, { x: 6, y: 5 }],
  ["tile-used-up", { tiles: [at("C", 0, 0)], gone: ["C"] }],
  ["tile-not-in-game", { tiles: [at("ulm", 0, 0)] }, { x: 0, y: 0 }],
  ["no-such-spot", { tiles: [at("B", 0, 0)], figures: [meeple(0, 0, "city:N")] }, { x: 0, y: 0 }],
  [
    "feature-occupied",
    { tiles: [at("B", 0, 0)], figures: [meeple(0, 0, "monastery"), meeple(0, 0, "monastery", 1)] },
    { x: 0, y: 0 },
  ],
  [
    "feature-finished",
    { tiles: [at("E", 0, 0), at("E", 0, -1, 180)], figures: [meeple(0, 0, "city:N")] },
    { x: 0, y: 0 },
  ],
  ["impossible-standing", { tiles: [at("D", 0, 0)], scores: [-1, 0] }],
  ["impossible-standing", { tiles: [at("D", 0, 0)], toMove: 2 }],
  ["opening-unfinished", { tiles: [at("source", 0, 0)] }, undefined, ["river"]],
  ["not-arrangeable", { tiles: [at("D", 0, 0)] }, undefined, ["tower"]],
])("an impossible position is refused with %s", (code, start, square = undefined, expansions = []) => {
  const refusal = expect.objectContaining({ code });
  expect(() => new Game({ players: 2, expansions, start })).toThrow(
    expect.objectContaining({ refusal, ...(square && { square }) }),
  );
});
