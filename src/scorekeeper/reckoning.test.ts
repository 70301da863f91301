import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { anyOptions, drawTile, randomGame } from "../../test/random-games.ts";
import { makeMove, parseMove } from "../record/notation.ts";
import { Random } from "../rules/random.ts";
import { EXPANSIONS } from "../rules/types.ts";
import { answer, ending, reckon } from "./reckoning.ts";
import { beforeCorrection, isDiscard, PARTS, sheetOf, undone } from "./sheet.ts";

const BASE = { players: 2 };
const DRAGON = { players: 2, expansions: ["princess-and-dragon"] };
const movesOf = ({ game }) => game.history.map(({ move }) => makeMove(move));
const lapsesOf = ({ outcomes }) =>
  outcomes.flatMap(({ lapses }, at) => lapses.map(({ refusal }) => [at, refusal.code]));
const turnsOf = (edits) => sheetOf(edits).lines.filter((line) => !isDiscard(line)).length;

/** Enters moves as a player would, who is not asked for a forced pass. Anything but text is an edit. */
function enter(options, steps, edits = []) {
  for (const step of steps) {
    if (typeof step !== "string") edits = [...edits, step];
    else {
      const reckoning = reckon(options, edits);
      if (step !== "pass" || reckoning.question?.part === "action")
        edits = [...edits, ...answer(reckoning, parseMove(step))];
    }
  }
  return edits;
}

describe("a score sheet", () => {
  const ROAD = ["place U 1,0 0", "pass", "place U 2,0 0", "meeple 2,0 road:E", "place B 0,1 0", "meeple 0,1 monastery"];
  const road = enter(BASE, ROAD);

  test("undoes a turn at a time, down to none", () => {
    expect(movesOf(reckon(BASE, undone(road)))).toEqual(ROAD.slice(0, 4));
    expect(undone(undone(undone(undone(road))))).toEqual([]);
  });

  test("turns a meeple that is no longer legal into a pass, and brings it back when it is", () => {
    const taken = enter(BASE, [{ kind: "reopen", at: 0, part: "action" }, "meeple 1,0 road:E"], road);
    expect(movesOf(reckon(BASE, taken))).toEqual(ROAD.with(1, "meeple 1,0 road:E").with(3, "pass"));
    expect(lapsesOf(reckon(BASE, taken))).toEqual([[1, "feature-occupied"]]);
    const freed = enter(BASE, [{ kind: "reopen", at: 0, part: "action" }, "pass"], taken);
    expect(movesOf(reckon(BASE, freed))).toEqual(ROAD);
  });

  test("asks again for a tile that no longer fits, and keeps the turns after it", () => {
    const bent = enter(BASE, [{ kind: "reopen", at: 0, part: "tile" }, "place V 1,0 0", "pass"], road);
    const { question } = reckon(BASE, bent);
    expect(question).toMatchObject({ at: 1, part: "tile", repair: true, refusal: { code: "edge-mismatch" } });
    const mended = reckon(BASE, enter(BASE, ["place U 2,0 90", "meeple 2,0 road:N"], bent));
    expect(mended.game.figures.map(({ player, spot }) => [player, spot])).toEqual([
      [1, "road:N"],
      [0, "monastery"],
    ]);
    expect(beforeCorrection(bent)).toEqual(road);
  });

  test("hands later meeples to their true owners when a forgotten turn is put in", () => {
    const { game } = reckon(BASE, enter(BASE, [{ kind: "insert", at: 1 }, "place E 0,-1 180", "pass"], road));
    expect(game.figures.map(({ player, spot }) => [player, spot])).toEqual([
      [0, "road:E"],
      [1, "monastery"],
    ]);
  });

  test("ignores a discard that now fits, which moves no turn", () => {
    const edits = enter(BASE, ["place E 0,-1 180", "pass", "discard C", "place U 1,0 0", "meeple 1,0 road:E"]);
    const after = reckon(BASE, enter(BASE, [{ kind: "reopen", at: 0, part: "tile" }, "place B 0,1 0", "pass"], edits));
    expect(lapsesOf(after)).toEqual([[1, "tile-fits"]]);
    expect(after.game.figures).toMatchObject([{ player: 1 }]);
  });

  test("does not let a discard take the place of a turn that is asked for again", () => {
    const edits = enter(BASE, ["place E 0,-1 180", "pass", "place U 1,0 0", "pass"]);
    const after = reckon(BASE, enter(BASE, [{ kind: "reopen", at: 1, part: "tile" }, "discard C"], edits));
    expect(after.question).toMatchObject({ at: 2, part: "tile", repair: true });
  });

  const FLIGHT = ["place PD17 1,0 0", "pass", "place PD16 2,0 0", "pass", "dragon 0,0", "place B 0,1 0", "pass"];

  test("asks for the rest of a flight that is no longer in a dead end", () => {
    const longer = enter(DRAGON, [...FLIGHT, { kind: "insert", at: 1 }, "place U -1,0 0", "pass"]);
    expect(reckon(DRAGON, longer).question).toMatchObject({ at: 2, part: "flight", repair: true });
    expect(reckon(DRAGON, enter(DRAGON, ["dragon -1,0"], longer)).question).toMatchObject({ at: 4, repair: false });
  });

  test("reports a flight whose tile no longer wakes the dragon", () => {
    const edits = enter(DRAGON, [...FLIGHT, { kind: "reopen", at: 1, part: "tile" }, "place U 2,0 0", "pass"]);
    expect(lapsesOf(reckon(DRAGON, edits))).toEqual([[1, "expected-tile"]]);
  });

  test("ends in the middle of a turn, and stays ended through a correction", () => {
    const laid = enter(BASE, ["place U -1,0 0"], road);
    const ended = [...laid, ...ending(reckon(BASE, laid))];
    expect(reckon(BASE, ended).game.scores).toEqual([4, 4]);
    const corrected = reckon(BASE, enter(BASE, [{ kind: "reopen", at: 2, part: "action" }, "pass"], ended));
    expect([corrected.game.phase, corrected.game.scores]).toEqual(["over", [0, 4]]);
  });

  test("keeps a turn for which no tile is left", () => {
    const whole = enter(BASE, movesOf({ game: randomGame(BASE, 1) }));
    const { lines, question } = reckon(BASE, [...whole, { kind: "insert", at: sheetOf(whole).lines.length }]);
    expect(question).toMatchObject({ at: lines.length - 1, part: "surplus" });
  });
});

describe("on random games with every expansion", () => {
  const games = [anyOptions([...EXPANSIONS]), fc.nat()];

  test("entering a game move by move gives that game", () => {
    const property = fc.property(...games, (options, seed) => {
      const moves = movesOf({ game: randomGame(options, seed) });
      expect(movesOf(reckon(options, enter(options, moves)))).toEqual(moves);
    });
    fc.assert(property, { seed: 1, numRuns: 2 });
  });

  test("no correction loses a turn or changes a move in silence, whenever the sheet is stored and read", () => {
    const property = fc.property(...games, (options, seed) => {
      const random = new Random(seed);
      const pick = (list) => list[random.below(list.length)];
      const start = randomGame(options, seed, { until: (game) => game.tiles.length > 30 && game.phase === "tile" });
      const original = enter(options, movesOf({ game: start }));
      let edits = original;
      let turns = turnsOf(edits);
      for (let round = 0; round < 3; round++) {
        const { lines } = sheetOf(edits);
        const at = pick([...lines.keys()].filter((line) => !isDiscard(lines[line])));
        const edit = pick([
          { kind: "insert", at },
          { kind: "remove", at },
          { kind: "reopen", at, part: pick(PARTS) },
        ]);
        turns += { insert: 1, remove: -1, reopen: 0 }[edit.kind];
        const before = edits;
        edits = [...edits, edit];
        let now = reckon(options, edits);
        while (now.question.at < now.lines.length) {
          const legal = now.game.legalMoves(drawTile(now.game, random));
          const blank = now.lines[now.question.at].tile === undefined && !now.lines[now.question.at].was;
          if (blank && legal[0].kind === "discard") turns--;
          edits = JSON.parse(JSON.stringify([...edits, ...answer(now, pick(legal))]));
          expect(turnsOf(edits)).toBe(turns);
          now = reckon(options, edits);
        }
        expect(beforeCorrection(edits)).toEqual(before);

        const players = now.outcomes.filter((_, line) => !isDiscard(now.lines[line])).map(({ player }) => player);
        expect(players).toEqual(Array.from({ length: turns }, (_, turn) => turn % options.players));
        for (const [line, { tile, action, flight }] of now.lines.entries()) {
          const written = [tile, action, ...flight].filter(Boolean);
          const { played, lapses } = now.outcomes[line];
          if (lapses.length === 0)
            expect(played.map(({ move }) => move.kind)).toEqual(written.map((text) => parseMove(text).kind));
          if (!isDiscard(now.lines[line])) expect(makeMove(played[0].move)).toBe(tile);
        }
      }
      while (edits.length > original.length) edits = undone(edits);
      expect(edits).toEqual(original);
    });
    fc.assert(property, { seed: 2, numRuns: 20 });
  });
});
