import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { conformanceGames } from "../../test/conformance-games.ts";
import { anyOptions, randomGame } from "../../test/random-games.ts";
import { editsOf } from "../../test/score-sheets.ts";
import { makeMove, parseMove } from "../record/notation.ts";
import { gameOptions } from "../record/record.ts";
import { replay } from "../record/replay.ts";
import { Random } from "../rules/random.ts";
import { EXPANSIONS } from "../rules/types.ts";
import { picksAt, surveyPile } from "./fits.ts";
import { answer, ending, replaySheet } from "./replay-sheet.ts";
import { isDiscard, sheetOf } from "./score-sheet.ts";
import { editsOfVersion1, editsSchema } from "./stored-edits.ts";
import { beforeCorrection, undone } from "./undo.ts";

const BASE = { players: 2 };
const DRAGON = { players: 2, expansions: ["princess-and-dragon"] };
const BUILDERS = { players: 2, expansions: ["traders-and-builders"] };
const movesOf = ({ game }) => game.history.map(({ move }) => makeMove(move));
const lapsesOf = ({ outcomes }) =>
  outcomes.flatMap(({ lapses }, at) => lapses.map(({ kind, refusal }) => [at, refusal?.code ?? kind]));
const turnsOf = (edits) => sheetOf(edits).lines.filter((line) => !isDiscard(line)).length;

/** Enters moves as a player would, who is not asked for a forced pass. Anything but text is an edit. */
function enter(options, steps, edits = []) {
  for (const step of steps) {
    if (typeof step !== "string") edits = [...edits, step];
    else {
      const sheet = replaySheet(options, edits);
      if (step !== "pass" || sheet.question?.part === "action") edits = [...edits, ...answer(sheet, parseMove(step))];
    }
  }
  return edits;
}

/** Any answer that the screen would offer. */
function anyAnswer({ game, question }, pick) {
  if (question.part !== "tile" || game.turnKind === "last") return pick(game.legalMoves());
  const { squares, discards } = surveyPile(game);
  return pick([...discards, ...(squares.length > 0 ? picksAt(game, pick(squares)) : [])]).move;
}

describe("a score sheet", () => {
  const ROAD = ["place U 1,0 0", "pass", "place U 2,0 0", "meeple 2,0 road:E", "place B 0,1 0", "meeple 0,1 monastery"];
  const road = enter(BASE, ROAD);

  test("undoes a turn at a time, down to none", () => {
    expect(movesOf(replaySheet(BASE, undone(BASE, road)))).toEqual(ROAD.slice(0, 4));
    expect([1, 2, 3].reduce((edits) => undone(BASE, edits), road)).toEqual([]);
  });

  test("turns a meeple that is no longer legal into a pass, and brings it back when it is", () => {
    const taken = enter(BASE, [{ kind: "reopen", at: 0, part: "action" }, "meeple 1,0 road:E"], road);
    expect(movesOf(replaySheet(BASE, taken))).toEqual(ROAD.with(1, "meeple 1,0 road:E").with(3, "pass"));
    expect(lapsesOf(replaySheet(BASE, taken))).toEqual([[1, "feature-occupied"]]);
    const freed = enter(BASE, [{ kind: "reopen", at: 0, part: "action" }, "pass"], taken);
    expect(movesOf(replaySheet(BASE, freed))).toEqual(ROAD);
  });

  test("asks again for a tile that no longer fits, and keeps the turns after it", () => {
    const bent = enter(BASE, [{ kind: "reopen", at: 0, part: "tile" }, "place V 1,0 0", "pass"], road);
    const { question } = replaySheet(BASE, bent);
    expect(question).toMatchObject({ at: 1, part: "tile", repair: true, refusal: { code: "edge-mismatch" } });
    const mended = replaySheet(BASE, enter(BASE, ["place U 2,0 90", "meeple 2,0 road:N"], bent));
    expect(mended.game.figures.map(({ player, spot }) => [player, spot])).toEqual([
      [1, "road:N"],
      [0, "monastery"],
    ]);
    expect(beforeCorrection(BASE, bent)).toEqual(road);
  });

  test("hands later meeples to their true owners when a forgotten turn is put in", () => {
    const { game } = replaySheet(BASE, enter(BASE, [{ kind: "insert", at: 1 }, "place E 0,-1 180", "pass"], road));
    expect(game.figures.map(({ player, spot }) => [player, spot])).toEqual([
      [0, "road:E"],
      [1, "monastery"],
    ]);
  });

  test("asks for a meeple that was skipped for lack of one, once the turn is another player's", () => {
    const onlyMoverLacks = (game) =>
      game.phase === "figure" &&
      game.check({ kind: "meeple", ...game.tiles.at(-1), spot: "monastery" })?.code === "no-figure-left" &&
      [0, 1].every((player) => (game.inventory(player)[0].count === 0) === (player === game.toMove));
    const games = [1, 2, 3, 4, 5, 6, 7, 8].map((seed) => randomGame(BASE, seed, { until: onlyMoverLacks }));
    const edits = editsOf(games.find(onlyMoverLacks));
    const at = sheetOf(edits).lines.length - 1;
    expect(replaySheet(BASE, edits).question).toMatchObject({ at: at + 1, part: "tile" });
    const spared = enter(BASE, [{ kind: "insert", at }], edits);
    const [far] = surveyPile(replaySheet(BASE, spared).game).squares;
    const mended = enter(BASE, [makeMove(picksAt(replaySheet(BASE, spared).game, far)[0].move)], spared);
    expect(replaySheet(BASE, mended).question).toMatchObject({ at: at + 1, part: "action" });
  });

  test("keeps a forgotten turn that begins with a discard", () => {
    const edits = enter(BASE, ["place E 0,-1 180", "pass", "place U 1,0 0", "pass"]);
    const begun = enter(BASE, [{ kind: "insert", at: 1 }, "discard C"], edits);
    expect(replaySheet(BASE, begun).question).toMatchObject({ at: 2, part: "tile", repair: true });
    const { game } = replaySheet(BASE, enter(BASE, ["place B 0,1 0", "pass"], begun));
    expect(movesOf({ game }).slice(2)).toEqual(["discard C", "place B 0,1 0", "pass", "place U 1,0 0", "pass"]);
  });

  test("undoes a finished correction whole, and one under way an answer at a time", () => {
    const begun = enter(BASE, [{ kind: "reopen", at: 0, part: "tile" }, "place V 1,0 0", "pass"], road);
    expect(undone(BASE, begun)).toEqual(begun.slice(0, -1));
    expect(undone(BASE, enter(BASE, ["place U 2,0 90", "pass"], begun))).toEqual(road);
  });

  test("tells when a correction takes an extra turn away, as the turns then change hands", () => {
    const built = [
      "place U 1,0 0",
      "meeple 1,0 road:E",
      "place B 0,1 0",
      "pass",
      "place U 2,0 0",
      "builder 2,0 road:E",
    ];
    const edits = enter(BUILDERS, [
      ...built,
      "place B 1,1 0",
      "pass",
      "place U 3,0 0",
      "pass",
      "place E 0,-1 180",
      "pass",
    ]);
    const players = (sheet) => sheet.outcomes.map(({ player }) => player);
    expect([players(replaySheet(BUILDERS, edits)), lapsesOf(replaySheet(BUILDERS, edits))]).toEqual([
      [0, 1, 0, 1, 0, 0],
      [],
    ]);
    const without = replaySheet(BUILDERS, enter(BUILDERS, [{ kind: "reopen", at: 2, part: "action" }, "pass"], edits));
    expect([players(without), lapsesOf(without)]).toEqual([[0, 1, 0, 1, 0, 1], [[5, "usual"]]]);
  });

  test("of version 1 gives the game that it gave then", () => {
    const stored = [
      ...[
        ["tile", 0, "place PD17 1,0 0"],
        ["action", 0, "pass"],
        ["tile", 1, "place PD16 2,0 0"],
        ["action", 1, "pass"],
      ].map(([kind, at, move]) => ({ kind, at, move })),
      { kind: "flight", at: 1, step: 0, move: "dragon 0,0" },
      { kind: "reopen", at: 1, part: "flight" },
      { kind: "flight", at: 1, step: 0, move: "dragon 2,0" },
      { kind: "insert", at: 1 },
      { kind: "discard", at: 1, move: "discard C" },
    ];
    const sheet = replaySheet(DRAGON, editsSchema.parse(editsOfVersion1(stored)));
    expect([movesOf(sheet).slice(2), sheet.question]).toEqual([
      ["place PD16 2,0 0", "pass", "dragon 2,0"],
      { at: 3, part: "tile", repair: false },
    ]);
  });

  test("ignores a discard that now fits, which moves no turn", () => {
    const edits = enter(BASE, ["place E 0,-1 180", "pass", "discard C", "place U 1,0 0", "meeple 1,0 road:E"]);
    const after = replaySheet(
      BASE,
      enter(BASE, [{ kind: "reopen", at: 0, part: "tile" }, "place B 0,1 0", "pass"], edits),
    );
    expect(lapsesOf(after)).toEqual([[1, "tile-fits"]]);
    expect(after.game.figures).toMatchObject([{ player: 1 }]);
  });

  test("does not let a discard take the place of a turn that is asked for again", () => {
    const edits = enter(BASE, ["place E 0,-1 180", "pass", "place U 1,0 0", "pass"]);
    const after = replaySheet(BASE, enter(BASE, [{ kind: "reopen", at: 1, part: "tile" }, "discard C"], edits));
    expect(after.question).toMatchObject({ at: 2, part: "tile", repair: true });
  });

  const FLIGHT = ["place PD17 1,0 0", "pass", "place PD16 2,0 0", "pass", "dragon 0,0", "place B 0,1 0", "pass"];

  test("asks for the rest of a flight that is no longer in a dead end", () => {
    const longer = enter(DRAGON, [...FLIGHT, { kind: "insert", at: 1 }, "place U -1,0 0", "pass"]);
    expect(replaySheet(DRAGON, longer).question).toMatchObject({ at: 2, part: "steps", repair: true });
    expect(replaySheet(DRAGON, enter(DRAGON, ["dragon -1,0"], longer)).question).toMatchObject({
      at: 4,
      repair: false,
    });
  });

  test("reports a flight whose tile no longer wakes the dragon", () => {
    const edits = enter(DRAGON, [...FLIGHT, { kind: "reopen", at: 1, part: "tile" }, "place U 2,0 0", "pass"]);
    expect(lapsesOf(replaySheet(DRAGON, edits))).toEqual([[1, "expected-tile"]]);
  });

  test("ends in the middle of a turn, and stays ended through a correction", () => {
    const laid = enter(BASE, ["place U -1,0 0"], road);
    const ended = [...laid, ...ending(replaySheet(BASE, laid))];
    expect(replaySheet(BASE, ended).game.scores).toEqual([4, 4]);
    const corrected = replaySheet(BASE, enter(BASE, [{ kind: "reopen", at: 2, part: "action" }, "pass"], ended));
    expect([corrected.game.phase, corrected.game.scores]).toEqual(["over", [0, 4]]);
  });

  test("keeps a turn for which no tile is left", () => {
    const whole = editsOf(randomGame(BASE, 1));
    const { lines, question } = replaySheet(BASE, [...whole, { kind: "insert", at: sheetOf(whole).lines.length }]);
    expect(question).toMatchObject({ at: lines.length - 1, part: "surplus" });
  });
});

test.each(["all-ten", "editions", "tower", "abbey-mayor"])(
  "the %s games can be entered, and come out the same",
  (name) => {
    for (const record of conformanceGames(name).slice(0, 3)) {
      const sheet = replaySheet(gameOptions(record), editsSchema.parse(editsOf(replay(record))));
      expect([sheet.game.scores, sheet.question, lapsesOf(sheet)]).toEqual([record.expected.scores, undefined, []]);
      expect(movesOf(sheet).filter((move) => move !== "keep")).toEqual(record.moves.filter((move) => move !== "keep"));
    }
  },
);

test("with every expansion, no correction loses a turn or changes a move in silence, and undo takes it back", () => {
  const property = fc.property(anyOptions([...EXPANSIONS]), fc.nat(), (options, seed) => {
    const random = new Random(seed);
    const pick = (list) => list[random.below(list.length)];
    let edits = editsOf(
      randomGame(options, seed, { until: (game) => game.tiles.length > 40 && game.decision.opensTurn }),
    );
    for (let round = 0; round < 2; round++) {
      const before = edits;
      const { lines, outcomes } = replaySheet(options, before);
      const at = pick(
        [...lines.keys()].filter((line) => line > 20 && line < lines.length - 1 && !isDiscard(lines[line])),
      );
      const edit = pick([
        { kind: "insert", at },
        { kind: "remove", at },
        { kind: "reopen", at, part: pick(outcomes[at].chosen) },
      ]);
      edits = [...edits, edit];
      let now = replaySheet(options, edits);
      while (now.question.repair) {
        edits = editsSchema.parse(JSON.parse(JSON.stringify([...edits, ...answer(now, anyAnswer(now, pick))])));
        now = replaySheet(options, edits);
      }
      expect(turnsOf(edits)).toBe(turnsOf(before) + { insert: 1, remove: -1, reopen: 0 }[edit.kind]);
      expect(undone(options, edits)).toEqual(before);
      for (const [line, { tile, prelude, action = "pass", steps }] of now.lines.entries()) {
        const { played, lapses } = now.outcomes[line];
        const kinds = (moves) =>
          moves
            .map(({ kind }) => kind)
            .filter((kind) => kind !== "pass")
            .sort();
        const written = [tile, ...prelude, action, ...steps.map(({ move }) => move)].map(parseMove);
        if (lapses.length === 0) expect(kinds(played.map(({ move }) => move))).toEqual(kinds(written));
        if (!isDiscard(now.lines[line])) expect(makeMove(played[0].move)).toBe(tile);
      }
      for (; now.question.at < now.lines.length; now = replaySheet(options, edits))
        edits = [...edits, ...answer(now, anyAnswer(now, pick))];
    }
  });
  fc.assert(property, { seed: 2, numRuns: 8 });
});
