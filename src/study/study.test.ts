import fc from "fast-check";
import { deflateSync } from "fflate";
import { describe, expect, test } from "vitest";
import { anyOptions, drawTile, randomGame } from "../../test/random-games.ts";
import { Random } from "../engine/random.ts";
import { makeMove, parseMove } from "../record/notation.ts";
import { readRecord } from "../record/read.ts";
import { newRecord } from "../record/record.ts";
import { replay } from "../record/replay.ts";
import { arrangeableExpansions } from "../rules/options.ts";
import { EXPANSIONS } from "../rules/types.ts";
import { copiesLeft, tilesFitting, withCopiesLeft, withTile } from "./arranging.ts";
import { makeCode, parseCode } from "./link.ts";
import { arrangementOf, makePosition } from "./position.ts";
import { gameAt, makeStudy, parseStudy, readStudy, tileDrawnAt, withRoot } from "./study.ts";
import {
  LIMITS,
  makeCursor,
  movesOf,
  parseCursor,
  promoted,
  pruned,
  toLineEnd,
  withComment,
  withMoves,
} from "./tree.ts";

const MAIN = ["place E 0,-1 180", "meeple 0,-1 city:S", "place U 1,0 0", "pass"];
const RECORD = { ...newRecord({ players: ["Anna", "Ben"] }), moves: MAIN };
const POSITION = {
  format: "minster-position",
  version: 1,
  players: ["Anna", "Ben"],
  tiles: ["U 1,0 0", "D 0,0 0"],
  figures: [["meeple 0,0 city:N"], []],
  scores: [12, 7],
  toMove: 1,
  gone: ["C"],
};

const noted = (analysis) => ({ ...RECORD, analysis: { version: 1, ...analysis } });
const fileOf = (data) => new Blob([typeof data === "string" ? data : JSON.stringify(data)]);
const recordFor = ({ players, ...rules }) => newRecord({ players: [..."ABCDEF".slice(0, players)], ...rules });
const textsAt = (study, cursor) => movesOf(parseCursor(study.root, cursor)).map(makeMove);

async function refusalOf(data) {
  const error = await readStudy(fileOf(data)).catch((thrown) => thrown);
  return error.fault ?? error.problem ?? { ...error.refusal, square: error.square };
}

describe("an analysis", () => {
  test("comes back whole from its file and its link after any edits, and its main line is a plain record", async () => {
    const property = fc.asyncProperty(anyOptions(EXPANSIONS), fc.nat(), async (options, seed) => {
      const random = new Random(seed);
      let study = parseStudy(recordFor(options));
      let trail = [study.root];
      for (let edit = 0; edit < 30; edit++) {
        const game = gameAt(study, trail);
        const legal = game.legalMoves(game.decision.draws ? drawTile(game, random) : undefined);
        trail = withMoves(trail, game, [legal[random.below(legal.length)]]);
        if (edit % 7 === 0) trail = withComment(trail, `<b>${edit}</b>`);
        if (edit % 11 === 0) trail = promoted(trail);
        if (gameAt(study, trail).decision.opensTurn && random.below(3) === 0)
          trail = trail.slice(0, 1 + random.below(trail.length));
        expect(parseCursor(trail[0], makeCursor(trail))).toEqual(trail);
        study = withRoot(study, trail[0]);
      }
      const file = makeStudy(study);
      expect(makeStudy(await readStudy(fileOf(file)))).toEqual(file);
      expect(makeStudy(parseStudy(parseCode(makeCode(file))))).toEqual(file);
      const played = replay(await readRecord(fileOf(file))).history.map(({ move }) => move);
      expect(played).toEqual(movesOf(toLineEnd([study.root])));
    });
    await fc.assert(property, { seed: 1, numRuns: 10 });
  });

  test("takes a variation that begins with the figure, in any spelling", () => {
    const study = parseStudy({
      ...RECORD,
      " Analysis": { Version: 1, variations: [{ AT: 1, moves: ["PASS"], comments: [{ at: 2, text: "Weak" }] }] },
    });
    expect(textsAt(study, "2-0.1")).toEqual([MAIN[0], "pass"]);
    expect(makeStudy(study).analysis.variations).toEqual([
      { at: 0, moves: [MAIN[0], "pass"], comments: [{ at: 2, text: "Weak" }] },
    ]);
  });

  test("follows a known turn, and keeps a record's tile and forfeits only while its moves stand", () => {
    const forfeits = [{ player: 0, at: 4, reason: "resigned" }];
    const study = parseStudy({ ...RECORD, tile: "V", forfeits });
    const play = (texts) => withMoves([study.root], gameAt(study), texts.map(parseMove));
    expect(play(MAIN)[0]).toEqual(study.root);
    expect([0, 2, 4].map((at) => tileDrawnAt(study, parseCursor(study.root, `${at}`)))).toEqual(["E", "U", "V"]);
    const other = play([MAIN[0], "pass"]);
    expect(withRoot(study, other[0]).record).toEqual({ ...RECORD, tile: "V", forfeits });
    expect(withRoot(study, promoted(other)[0]).record).toEqual({ ...RECORD, moves: [MAIN[0], "pass"] });
    expect(pruned(other)).toEqual([study.root]);
  });

  test("may be nested as deep as the limit, and no deeper", async () => {
    const game = randomGame({ players: 2 }, 3);
    const moves = game.history.map(({ move }) => makeMove(move));
    // At each level the first continuation ends the game, so that playing on is a variation.
    const level = (at, left) => ({
      at,
      moves: [...moves.slice(at, at + 2), "end"],
      ...(left > 1 && { variations: [level(at + 2, left - 1)] }),
    });
    const nested = (depth) => ({ ...noted({ variations: [level(0, depth)] }), moves: ["end"] });
    const deepest = makeStudy(await readStudy(fileOf(nested(LIMITS.nesting))));
    expect(deepest).toEqual(nested(LIMITS.nesting));
    expect(await refusalOf(nested(LIMITS.nesting + 1))).toEqual({ code: "too-nested", limit: LIMITS.nesting });
  });
});

test.each([
  [{ format: "chess" }, { code: "unknown-format" }],
  ["", { code: "empty" }],
  [" ".repeat(1_000_001), { code: "too-large" }],
  [noted({ version: 2 }), { code: "unknown-version", name: "2" }],
  [noted({ comments: [{ at: 5, text: "Late" }] }), { code: "wrong-shape", field: "analysis.comments[0].at" }],
  [noted({ comments: [{ at: 0, text: "x".repeat(2001) }] }), { code: "long-comment" }],
  [noted({ variations: [{ at: 4, moves: ["end"] }] }), { field: "analysis.variations[0].at" }],
  [noted({ variations: [{ at: 0, moves: Array(3000).fill("pass") }] }), { code: "too-many-moves" }],
  [noted({ variations: [{ at: 2, moves: ["pass"] }] }), { code: "in-variation", problem: { move: 3 } }],
  [{ ...POSITION, version: 2 }, { code: "unknown-version" }],
  [{ ...POSITION, tiles: ["D 0,0 45"] }, { field: "tiles[0]" }],
  [{ ...POSITION, scores: [1] }, { field: "scores" }],
  [{ ...POSITION, tile: "C" }, { code: "impossible-tile" }],
  [{ ...POSITION, gone: ["C", "C"] }, { code: "tile-used-up" }],
  [
    { ...POSITION, tiles: ["D 0,0 0", "B 1,0 0"] },
    { code: "edge-mismatch", square: { x: 1, y: 0 } },
  ],
])("refused file %#", async (data, refusal) => {
  expect(await refusalOf(data)).toMatchObject(refusal);
});

test("a link is refused by its cause, and a full stop after it does no harm", () => {
  const code = makeCode(RECORD);
  const huge = deflateSync(new TextEncoder().encode(`"${"a".repeat(5_000_000)}"`));
  expect(parseCode(`${code}).`)).toEqual(RECORD);
  expect(() => parseCode(code.slice(0, -9))).toThrow("damaged-link");
  expect(() => parseCode(`1${Buffer.from(huge).toString("base64url")}`)).toThrow("damaged-link");
  expect(() => parseCode(`2${code.slice(1)}`)).toThrow("newer-link");
  expect(() => parseCode("1".repeat(16_001))).toThrow("long-link");
});

describe("a position", () => {
  test("reads the same as people type it", async () => {
    const typed = `\uFEFF${JSON.stringify(POSITION, null, 1).toUpperCase().replaceAll("\n", "\r\n")}`;
    const game = gameAt(await readStudy(fileOf(typed)));
    expect(game.options.start).toEqual(parseStudy(POSITION).start);
    expect([game.scores, game.toMove, game.tilesLeft]).toEqual([[12, 7], 1, 69]);
  });

  test("taken from a game is that game, and the tiles offered for a square are the engine's", () => {
    const expansions = arrangeableExpansions();
    const property = fc.property(anyOptions(expansions), fc.nat(), (options, seed) => {
      const until = (game) => game.tiles.length > 20 && game.decision?.opensTurn;
      const game = randomGame(options, seed, { until });
      const setUp = { record: recordFor(options), start: arrangementOf(game) };
      const again = gameAt(parseStudy(makePosition(setUp)));
      expect([again.pile, again.toMove, again.scoresIfEnded()]).toEqual([game.pile, game.toMove, game.scoresIfEnded()]);
      const spell = (tiles) => tiles.map(({ tile, rotation }) => `${tile} ${rotation}`).sort();
      for (const square of game.openSquares.slice(0, 5)) {
        const offered = tilesFitting(setUp, square).filter(({ tile }) => game.drawable.has(tile));
        expect(spell(offered)).toEqual(spell(game.fitsAt(square)));
      }
    });
    fc.assert(property, { seed: 2, numRuns: 15 });
  });

  test("takes a tile from those that are gone when no other is left", () => {
    const setUp = withCopiesLeft(parseStudy(POSITION), (tile) => (tile === "V" ? 2 : 0));
    const laid = withTile(setUp, { tile: "E", x: 0, y: -1, rotation: 180 });
    expect([...copiesLeft(laid)].filter(([, count]) => count !== 0)).toEqual([["V", 2]]);
  });
});
