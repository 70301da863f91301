import { expect, test } from "vitest";
import { randomGame } from "../../test/random-games.ts";
import { Board, gridSpan } from "../engine/board.ts";
import { playRandomGames } from "../engine/playout.ts";
import { RuleSet } from "../engine/rule-set.ts";
import { makeMove, parseMove } from "../record/notation.ts";
import { Game, IllegalMoveError } from "./game.ts";
import { DEFAULT_RULES, newPosition } from "./options.ts";
import { EXPANSIONS, HALF_SIDES } from "./types.ts";

function gameOf(expansions, moves) {
  const game = new Game({ players: 2, expansions });
  for (const move of moves.split(/;\s*/).filter(Boolean)) game.play(parseMove(move));
  return game;
}

const VOLCANO = "place PD17 1,0 0; pass;";

test.each([
  ["expected-tile", [], "", "pass"],
  ["expected-figure", [], "place U 1,0 0", "end"],
  ["game-over", [], "end", "place U 1,0 0"],
  ["no-neighbour", [], "", "place U 16385,0 0"],
  ["no-neighbour", [], "", "place U -126,1 0"],
  ["no-tile-there", [], "place U 1,0 0", "meeple -126,1 road:E"],
  ["figure-not-in-game", [], "place U 1,0 0", "large 1,0 road:E"],
  ["figure-not-in-game", [], "place U 1,0 0", "recall"],
  ["abbot-only", ["abbot"], "place Ug 1,0 0", "meeple 1,0 garden"],
  ["abbot-not-placed", ["abbot"], "place U 1,0 0", "recall"],
  ["river-first", ["river"], "", "place B -1,0 0"],
  ["lake-last", ["river"], "", "place lake 1,0 0"],
  ["river-not-joined", ["river"], "", "place RV5 0,1 0"],
  ["river-same-bend", ["river"], "place RV8 1,0 0; pass; place RV5 1,1 90; pass", "place RV8 1,2 90"],
  ["no-princess", [], "place U 1,0 0", "princess 0,0 city:N"],
  ["expected-figure", [], "place U 1,0 0", "dragon 0,0"],
  ["tile-not-in-game", [], "", "place TB1 1,0 0"],
  ["no-princess", ["princess-and-dragon"], "place U 1,0 0", "princess 0,0 city:N"],
  ["not-your-figure", ["princess-and-dragon"], "place U 1,0 0; meeple 1,0 road:E; place U 2,0 0", "fairy 1,0 road:E"],
  ["dragon-not-adjacent", ["princess-and-dragon"], `${VOLCANO} place PD16 -1,0 0; pass`, "dragon -1,0"],
  ["dragon-visited", ["princess-and-dragon"], `${VOLCANO} place PD16 -1,0 0; pass; dragon 0,0`, "dragon 1,0"],
])("refuses with %s, and changes nothing", (code, expansions, moves, move) => {
  const game = gameOf(expansions, moves);
  const { history, tiles, scores } = game;
  expect(game.check(parseMove(move))).toEqual({ code });
  expect(() => game.play(parseMove(move))).toThrow(IllegalMoveError);
  expect([game.history, game.tiles, game.scores]).toEqual([history, tiles, scores]);
});

test("a mismatch names the side and both edges", () => {
  expect(gameOf([], "").check(parseMove("place B 1,0 0")).edge).toEqual({ side: "W", shows: "field", meets: "road" });
});

test("an illegal move's error says why", () => {
  expect(() => gameOf([], "place B 1,0 0")).toThrow("The move is illegal. To the west, a field would meet a road.");
});

test.each([
  { players: 1 },
  { players: 7 },
  { players: 2, expansions: ["towers"] },
  { players: 2, rules: { dragonMoves: "never" } },
  { players: 2, rules: { farmer: false } },
  { players: 2, rules: { farmers: "false" } },
])("cannot be made with %o", (options) => expect(() => new Game(options)).toThrow(RangeError));

test("history has each move in its plain spelling", () => {
  const game = gameOf([], "place U 1,0 180; meeple 1,0 road:W");
  expect(game.history.map(({ move }) => makeMove(move))).toEqual(["place U 1,0 0", "meeple 1,0 road:E"]);
});

test("a cathedral tells which of its roads are open", () => {
  const game = gameOf(["german-cathedrals"], "place munich 1,0 0; meeple 1,0 cathedral; place A -1,0 270; pass");
  const cathedral = game.featureAt({ x: 1, y: 0, spot: "cathedral" });
  expect(cathedral).toMatchObject({ cathedral: "munich", finished: false, holders: [0], points: 5 });
  expect(cathedral.roads.map(({ finished }) => finished)).toEqual([false, false, true]);
  expect(cathedral.openSquares).toEqual([
    { x: 2, y: 0 },
    { x: 1, y: 1 },
  ]);
  expect([game.scoresIfEnded(), game.scores]).toEqual([
    [5, 0],
    [0, 0],
  ]);
});

test("a flight tells whose step it is, and ends in a dead end", () => {
  const game = gameOf(["princess-and-dragon"], `${VOLCANO} place PD16 -1,0 0; meeple -1,0 road:E; dragon 0,0`);
  expect([game.turnPlayer, game.toMove, game.dragon.flight.stepsLeft]).toEqual([1, 0, 5]);
  expect(game.play(parseMove("dragon -1,0")).events).toMatchObject([{ cause: "dragon", figure: { player: 1 } }]);
  expect([game.phase, game.dragon]).toEqual(["tile", { x: -1, y: 0 }]);
});

test("a square is dead exactly when no tile left fits it", () => {
  const game = randomGame({ players: 2 }, 3, { until: (game) => game.tilesLeft < 10 && game.phase === "tile" });
  expect(game.deadSquares.length).toBeGreaterThan(0);
  expect(game.deadSquares).toEqual(game.openSquares.filter((square) => game.fitsAt(square).length === 0));
});

test("a clone goes its own way", () => {
  const game = gameOf([], "place U 1,0 0");
  const clone = game.clone();
  clone.play(parseMove("meeple 1,0 road:E"));
  expect([game.figures.length, clone.figures.length]).toEqual([0, 1]);
  clone.undo();
  clone.undo();
  expect([game.tiles.length, clone.tiles.length]).toEqual([2, 1]);
});

test.each([72, 124, 125, 209])("no two squares within reach of a board of %i tiles share a cell", (tiles) => {
  const board = new Board(newPosition({ players: 2 }).shapes, tiles);
  const reach = gridSpan(tiles) - 1;
  const clashes = [];
  for (let y = -reach; y <= reach; y++) {
    for (let x = Math.abs(y) - reach; x <= reach - Math.abs(y); x++)
      if (board.cellAt({ x, y }) === 0) clashes.push([x, y]);
  }
  expect(clashes).toEqual([[0, 0]]);
  expect(reach).toBeGreaterThan(tiles + 2);
});

const MEADOW = { id: "meadow", segments: [{ kind: "field", edges: HALF_SIDES }] };

test.each([
  ["cells", { tiles: [{ ...MEADOW, count: 181 }] }],
  ["shapes", { tiles: Array.from({ length: 240 }, (_, at) => ({ ...MEADOW, id: `meadow${at}`, count: 0 })) }],
  ["figures a player", { install: (ruleSet) => ruleSet.addFigure({ name: "sheep", count: 10 }) }],
  ["bits for marks", { install: (ruleSet) => [1, 2, 3, 4].map(() => ruleSet.addMark(() => 1)) }],
  ["phases", { install: (ruleSet) => Array.from({ length: 30 }, () => ruleSet.addStep({})) }],
  ["types of move", { install: (ruleSet) => Array.from({ length: 30 }, () => ruleSet.addMove({})) }],
])("a rule set with too many %s is refused, and does not wrap", (what, parts) => {
  const expansion = { id: "too-much", install() {}, ...parts };
  expect(() => new RuleSet(2, DEFAULT_RULES, [expansion], [expansion])).toThrow(` ${what}, and the engine has room`);
});

test("a board may run as far east as its tiles allow", () => {
  const game = new Game({ players: 6, expansions: EXPANSIONS });
  while (game.phase !== "over") {
    const options =
      game.phase === "tile" ? [...game.drawable.keys()].flatMap((tile) => game.legalMoves(tile)) : game.legalMoves();
    game.play(options.reduce((best, move) => (move.kind === "place" && !(best.x >= move.x) ? move : best)));
  }
  expect(Math.max(...game.tiles.map(({ x }) => x))).toBeGreaterThan(180);
  expect(game.clone().features()).toEqual(game.features());
  expect(new Set(game.tiles.map(({ x, y }) => `${x},${y}`)).size).toBe(game.tiles.length);
});

test("random base games score about 19.4 a player, and repeat with their seed", () => {
  expect(playRandomGames(newPosition({ players: 2 }), 5000, 1).meanScore).toBeCloseTo(19.4, 0);
  expect(playRandomGames(newPosition({ players: 2 }), 50, 2)).toEqual(
    playRandomGames(newPosition({ players: 2 }), 50, 2),
  );
});
