import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { anyOptions, randomGame } from "../../test/random-games.ts";
import { kindOfShape, shapeOf } from "../engine/ids.ts";
import { judge } from "../engine/referee.ts";
import { play } from "../engine/turn.ts";
import { makeMove, parseMove } from "../record/notation.ts";
import { Game } from "./game.ts";
import { newPosition } from "./options.ts";
import { spotsOf, tileKind } from "./tiles.ts";
import { EXPANSIONS, FIGURE_KINDS, HALF_SIDES, MOVE_FORMS, SIDES } from "./types.ts";

const stateOf = (game) => {
  const { decision, turnNumber, turnKind, scores, tiles, pieces, pile, openSquares } = game;
  const inventories = scores.map((_, player) => game.inventory(player));
  return { decision, turnNumber, turnKind, scores, tiles, pieces, pile: [...pile], openSquares, inventories };
};

/** By player and kind: at home, on the table or held prisoner. */
function countFigures(game) {
  const counted = game.scores.map((_, player) => game.supply(player));
  for (const { player, figure } of game.figures) counted[player][figure]++;
  for (const { role, owner, kind, count } of game.scores.flatMap((_, player) => game.inventory(player))) {
    if (role === "prisoner") counted[owner][kind] += count;
  }
  return counted;
}

function expectReportsAddUp(game) {
  const totals = game.scores.map(() => 0);
  for (const event of game.history.flatMap(({ events }) => events)) {
    if (event.kind !== "scoring") continue;
    for (const player of event.players) totals[player] += event.points;
    expect(event.terms.reduce((sum, term) => sum + term.count * term.rate, 0)).toBe(event.points);
    if (event.feature) expect(event.feature).toMatchObject({ terms: event.terms, points: event.points });
  }
  expect(totals).toEqual(game.scores);
}

function quarterTurned(move) {
  if (move.x === undefined) return move;
  const turned = { ...move, x: 0 - move.y, y: move.x };
  if (MOVE_FORMS[move.kind] === "corner") turned.x++;
  if (move.kind === "place") turned.rotation = (move.rotation + 90) % 360;
  const [kind, edge] = move.spot?.split(":") ?? [];
  const edges = kind === "field" ? HALF_SIDES : SIDES;
  if (edges.includes(edge)) turned.spot = `${kind}:${edges[(edges.indexOf(edge) + edges.length / 4) % edges.length]}`;
  return turned;
}

/** The API always lays the start tile upright, so this turns it in the engine itself. */
function scoresWhenTurned(game) {
  const position = newPosition(game.options);
  position.restart(shapeOf(kindOfShape(position.board.shapeOf[0]), 1));
  for (const { move } of game.history) {
    const packed = judge(position, quarterTurned(move));
    expect(packed).toBeTypeOf("number");
    play(position, packed);
  }
  return [...position.scores.subarray(0, game.players)];
}

function everyConceivableMove(game, tile) {
  if (game.phase === "tile") {
    const rotations = [0, 90, 180, 270];
    const places = game.openSquares.flatMap((square) => rotations.map((rotation) => ({ ...square, tile, rotation })));
    return [{ kind: "discard", tile }, ...places.map((place) => ({ kind: "place", ...place }))];
  }
  const places = game.tiles.flatMap(({ x, y, tile, rotation }) =>
    tileKind(tile)
      .segments.flatMap((segment) => spotsOf(segment, rotation).slice(-1))
      .map((spot) => ({ x, y, spot })),
  );
  const squares = [...game.tiles, ...game.openSquares].map(({ x, y }) => ({ x, y }));
  const figures = FIGURE_KINDS.map((figure) => ({ figure }));
  const byForm = {
    bare: [{}],
    spot: places,
    square: squares,
    corner: squares,
    figure: figures,
    "player-and-figure": [-1, 0, 1, 2, 3, 4, 5, 6].flatMap((player) =>
      figures.map((figure) => ({ ...figure, player })),
    ),
  };
  const kinds = Object.entries(MOVE_FORMS).filter(([kind]) => kind !== "end");
  return kinds.flatMap(([kind, form]) => byForm[form].map((rest) => ({ kind, ...rest })));
}

describe.each([
  ["no expansion", [], 2],
  ...EXPANSIONS.map((expansion) => [expansion, [expansion], 1]),
  ["random mixes", undefined, 12],
  ["all ten", EXPANSIONS, 2],
])("with %s", (name, expansions, numRuns) => {
  const forRandomGames = (check) =>
    fc.assert(fc.property(anyOptions(expansions), fc.nat(), check), { seed: name.length, numRuns, endOnFailure: true });

  test("figures are conserved, reports add up, and turning the board changes no score", () => {
    forRandomGames((options, seed) => {
      const owned = JSON.stringify(countFigures(new Game(options)));
      const game = randomGame(options, seed, {
        beforeMove: (game) => expect(JSON.stringify(countFigures(game))).toBe(owned),
      });
      expectReportsAddUp(game);
      expect(scoresWhenTurned(game)).toEqual(game.scores);
    });
  });

  test("a game replays from its notation, and is taken back, through the same states", () => {
    forRandomGames((options, seed) => {
      const states = [];
      const snapshot = (game) => (game.history.length % 5 === 0 ? JSON.stringify(stateOf(game)) : game.scores.join());
      const game = randomGame(options, seed, { beforeMove: (game) => states.push(snapshot(game)) });
      const again = new Game(options);
      for (const { move } of game.history) again.play(parseMove(makeMove(move)));
      expect(stateOf(again)).toEqual(stateOf(game));
      while (game.undo()) expect(snapshot(game)).toBe(states.pop());
      expect(stateOf(game)).toEqual(stateOf(new Game(options)));
    });
  });

  test("the referee accepts the listed moves and no others", () => {
    forRandomGames((options, seed) => {
      const seen = new Set();
      const beforeMove = (game, legal, tile) => {
        // Every kind of decision is tried at least once.
        if ((game.history.length + seed) % 23 !== 0 && seen.has(game.phase)) return;
        seen.add(game.phase);
        const accepted = everyConceivableMove(game, tile).filter((move) => !game.check(move));
        const plain = accepted.map((move) => {
          game.play(move);
          return makeMove(game.undo().move);
        });
        expect(new Set(plain)).toEqual(new Set(legal.map(makeMove)));
        expect(new Set(plain).size).toBe(legal.length);
        expect(game.choices(tile).map(({ move }) => move)).toEqual(legal);
      };
      randomGame(options, seed, { beforeMove });
    });
  });
});
