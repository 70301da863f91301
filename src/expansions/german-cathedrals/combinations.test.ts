// The rulings on the German Cathedrals with each of the later expansions. The conformance scenarios have the scores.
import { expect, test } from "vitest";
import { makeMove, parseMove } from "../../record/notation.ts";
import { Game } from "../../rules/game.ts";

function gameOf(expansion, moves) {
  const game = new Game({ players: 2, expansions: ["german-cathedrals", expansion] });
  for (const move of moves.split("; ")) game.play(parseMove(move));
  return game;
}

const onCathedral = (game) =>
  game
    .legalMoves()
    .map(makeMove)
    .filter((move) => move.endsWith("cathedral"));

test.each([
  ["inns-and-cathedrals", ["meeple", "large"]],
  ["abbot", ["meeple"]],
  ["traders-and-builders", ["meeple"]],
  ["abbey-and-mayor", ["meeple", "wagon"]],
  ["tower", ["meeple"]],
  ["german-monasteries", ["meeple"]],
])("with %s, an archbishop may be a %s", (expansion, kinds) => {
  expect(onCathedral(gameOf(expansion, "place munich 1,0 0"))).toEqual(kinds.map((kind) => `${kind} 1,0 cathedral`));
});

test("a road that ends at a German monastery pays double, and the cathedral's tile is in the prior's row", () => {
  const game = gameOf(
    "german-monasteries",
    "place munich 1,0 0; meeple 1,0 road:W; place GM5 -1,0 270; meeple -1,0 priory",
  );
  expect([game.scores, game.scoresIfEnded()]).toEqual([
    [6, 0],
    [6, 3],
  ]);
});

test("the robber goes by a cathedral road's tiles, and not by its points", () => {
  const game = gameOf("king-and-robber", "place munich 1,0 0; meeple 1,0 road:W; place A -1,0 270; pass");
  expect([game.scores, game.inventory(1).at(-1)]).toEqual([
    [6, 0],
    { kind: "robber", count: 1, role: "title", size: 3 },
  ]);
});

test("a road that forks counts once for the archbishop", () => {
  const game = gameOf("abbey-and-mayor", "place munich 1,0 0; meeple 1,0 cathedral; place AM11 -1,0 0; pass");
  expect(game.featureAt({ x: 1, y: 0, spot: "cathedral" }).terms.map(({ count }) => count)).toEqual([1, 1, 3]);
});
