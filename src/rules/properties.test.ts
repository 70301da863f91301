import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { anyOptions, EXPANSION_SUBSETS, randomGame } from "../../test/random-games.ts";
import { makeMove, parseMove } from "../record/notation.ts";
import { Game } from "./game.ts";
import { Position } from "./position.ts";
import { judge } from "./refusals.ts";
import { kindIndex, spotsOf, tileKind } from "./tiles.ts";
import { play } from "./turn.ts";
import { HALF_SIDES, SIDES } from "./types.ts";

const stateOf = (game) => {
  const { phase, toMove, scores, tiles, figures, dragon, fairy, pile, openSquares } = game;
  return { phase, toMove, scores, tiles, figures, dragon, fairy, pile, openSquares };
};

function expectFiguresConserved(game) {
  const owned = {
    meeple: 7,
    large: Number(game.expansions.includes("inns-and-cathedrals")),
    abbot: Number(game.expansions.includes("abbot")),
  };
  const counted = game.scores.map((_, player) => game.supply(player));
  for (const { player, figure } of game.figures) counted[player][figure]++;
  expect(counted).toEqual(game.scores.map(() => owned));
}

function expectReportsAddUp(game) {
  const totals = game.scores.map(() => 0);
  for (const event of game.history.flatMap(({ events }) => events)) {
    if (event.kind !== "scoring") continue;
    for (const player of event.players) totals[player] += event.points;
    if (event.feature)
      expect(event.feature.terms.reduce((sum, term) => sum + term.count * term.rate, 0)).toBe(event.points);
  }
  expect(totals).toEqual(game.scores);
}

function quarterTurned(move) {
  if (move.x === undefined) return move;
  const turned = { ...move, x: 0 - move.y, y: move.x };
  if (move.kind === "place") turned.rotation = (move.rotation + 90) % 360;
  const [kind, edge] = move.spot?.split(":") ?? [];
  const edges = kind === "field" ? HALF_SIDES : SIDES;
  if (edges.includes(edge)) turned.spot = `${kind}:${edges[(edges.indexOf(edge) + edges.length / 4) % edges.length]}`;
  return turned;
}

/** The API always lays the start tile upright, so this turns it in the engine itself. */
function scoresWhenTurned(game) {
  const position = new Position(game.options);
  position.board.clear();
  position.features.attach(position.board.lay(kindIndex(game.tiles[0].tile) * 4 + 1, 0));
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
  const onTiles = game.tiles.flatMap(({ x, y, tile, rotation }) => {
    const spots = tileKind(tile).segments.flatMap((segment) => spotsOf(segment, rotation).slice(-1));
    const kinds = ["meeple", "large", "abbot", "fairy", "princess"];
    return [{ kind: "dragon", x, y }, ...spots.flatMap((spot) => kinds.map((kind) => ({ kind, x, y, spot })))];
  });
  return [{ kind: "pass" }, { kind: "recall" }, ...onTiles];
}

describe.each(EXPANSION_SUBSETS.map((expansions, seed) => ({ expansions, seed })))(
  "with $expansions",
  ({ expansions, seed }) => {
    const forRandomGames = (check) =>
      fc.assert(fc.property(anyOptions(expansions), fc.nat(), check), { seed, numRuns: 2, endOnFailure: true });

    test("figures are conserved, reports add up, and turning the board changes no score", () => {
      forRandomGames((options, gameSeed) => {
        const game = randomGame(options, gameSeed, { beforeMove: expectFiguresConserved });
        expectReportsAddUp(game);
        expect(scoresWhenTurned(game)).toEqual(game.scores);
      });
    });

    test("a game replays from its notation, and is taken back, through the same states", () => {
      forRandomGames((options, gameSeed) => {
        const states = [];
        const snapshot = (game) => (game.history.length % 9 === 0 ? JSON.stringify(stateOf(game)) : game.scores.join());
        const game = randomGame(options, gameSeed, { beforeMove: (game) => states.push(snapshot(game)) });
        const again = new Game(options);
        for (const { move } of game.history) again.play(parseMove(makeMove(move)));
        expect(stateOf(again)).toEqual(stateOf(game));
        while (game.undo()) expect(snapshot(game)).toBe(states.pop());
        expect(game.pile).toEqual(new Game(options).pile);
      });
    });

    test("the referee accepts the listed moves and no others", () => {
      forRandomGames((options, gameSeed) => {
        const beforeMove = (game, legal, tile) => {
          if ((game.history.length + gameSeed) % 13 !== 0) return;
          const accepted = everyConceivableMove(game, tile).filter((move) => !game.check(move));
          const plain = accepted.map((move) => {
            game.play(move);
            return makeMove(game.undo().move);
          });
          expect(new Set(plain)).toEqual(new Set(legal.map(makeMove)));
          expect(new Set(plain).size).toBe(legal.length);
        };
        randomGame(options, gameSeed, { beforeMove });
      });
    });
  },
);
