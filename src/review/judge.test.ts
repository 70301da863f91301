import fc from "fast-check";
import { expect, test } from "vitest";
import { conformanceGames } from "../../test/conformance-games.ts";
import { anyOptions, randomGame } from "../../test/random-games.ts";
import { decide } from "../ai/decide.ts";
import { think } from "../ai/think.ts";
import { makeMove, parseMove } from "../record/notation.ts";
import { newRecord } from "../record/record.ts";
import { replay } from "../record/replay.ts";
import { EXPANSIONS } from "../rules/types.ts";
import { glanceAt, judgeTurn, lookCloser } from "./judge.ts";
import { mistakesOf, summarise } from "./summary.ts";
import { gameAfter, gameWith, labelOf, turnsOf } from "./turns.ts";

function recordOf(moves: string[], { players = 2, ...options } = {}) {
  return { ...newRecord({ players: [..."ABCDEF".slice(0, players)], ...options }), moves };
}

const randomRecord = (options, seed) =>
  recordOf(
    randomGame(options, seed).history.map(({ move }) => makeMove(move)),
    options,
  );

/** A holds a city of three tiles and a pennant, which an E on 0,-3 would finish for 10. */
const OPEN_CITY = ["place F 0,-1 90", "meeple 0,-1 city:N", "place G 0,-2 90", "pass"];

test("in any game, every turn has a legal best turn and a loss that is never negative", () => {
  const games = fc.subarray([...EXPANSIONS]).chain(anyOptions);
  const holds = (options, seed, length) => {
    const whole = randomRecord(options, seed);
    const record = { ...whole, moves: whole.moves.slice(0, length) };
    const { turns, chances } = glanceAt(record);
    const places = record.moves.flatMap((move, at) => (move.startsWith("place") ? [at + 1] : []));
    expect(turns.flatMap(({ move, moves }) => (moves[0].kind === "place" ? [move] : []))).toEqual(places);
    expect(chances).toHaveLength(turns.length + 2);
    for (const all of chances) expect(all.reduce((sum, chance) => sum + chance)).toBeCloseTo(1);

    const closer = turns.slice(-3).map((turn) => lookCloser(record, turn));
    for (const { move, player, moves, best, loss, mark, luck = 0 } of [...turns, ...closer]) {
      const game = gameAfter(record, move - 1);
      expect(game.toMove).toBe(player);
      expect(best[0].tile).toBe(moves[0].tile);
      for (const step of best) game.play(step);
      expect(loss).toBeGreaterThanOrEqual(0);
      expect(luck).not.toBeNaN();
      expect(`${best.slice(0, moves.length).map(makeMove)}` === `${moves.map(makeMove)}`).toBe(mark === "best");
      if (mark === "best") expect(loss).toBe(0);
    }
  };
  holds({ players: 3, expansions: ["german-cathedrals"] }, 1, Infinity);
  fc.assert(fc.property(games, fc.nat(), fc.integer({ min: 30, max: 70 }), holds), {
    numRuns: 4,
    seed: 1,
    endOnFailure: true,
  });
});

test("not finishing one's own city is an error, and finishing it is the best turn", () => {
  const record = recordOf([...OPEN_CITY, "place E 0,1 180", "pass"]);
  const turn = lookCloser(record, glanceAt(record).turns[2]);
  expect(makeMove(turn.best[0])).toBe("place E 0,-3 180");
  expect(turn.loss).toBeGreaterThan(2);
  expect(judgeTurn(record, { move: 5, moves: turn.best })).toMatchObject({ mark: "best", loss: 0 });
});

test("a turn that only a longer search prefers is not blamed", async () => {
  const game = randomGame({ players: 2 }, 19, { until: ({ tiles, phase }) => tiles.length >= 20 && phase === "tile" });
  const before = game.history.map(({ move }) => move);
  const choiceWith = (nodes) =>
    decide({ options: game.options, moves: before, tile: "J", level: "architect", nodes, seed: 1 }, [think]);
  const moves = await choiceWith(30_000);
  expect(await choiceWith(1000)).not.toEqual(moves);
  const verdict = judgeTurn(recordOf(before.map(makeMove)), { move: before.length + 1, moves });
  expect(verdict).toMatchObject({ mark: "best", best: moves, loss: 0 });
});

test("luck is the tile's and not the turn's, and evens out over all draws", () => {
  const game = gameAfter(recordOf(OPEN_CITY), 4);
  const luckWith = (placement) => {
    const record = recordOf([...OPEN_CITY, makeMove(placement), "pass"]);
    return lookCloser(record, glanceAt(record).turns[2]).luck;
  };
  const lucks = [...game.drawable].map(([tile, copies]) => copies * luckWith(game.legalMoves(tile)[0]));
  expect(lucks.reduce((sum, luck) => sum + luck)).toBeCloseTo(0);
  expect(luckWith(parseMove("place E 0,1 180"))).toBeGreaterThan(0.5);
  expect(luckWith(parseMove("place E 0,1 180"))).toBe(luckWith(parseMove("place E 0,-3 180")));
});

test("the last turn's loss is the exact number of points given up", () => {
  const record = randomRecord({ players: 2 }, 4);
  const turn = lookCloser(record, glanceAt(record).turns.at(-1));
  const game = gameAfter(record, turn.move - 1);
  const leadAfter = (moves) => {
    const end = game.clone();
    for (const move of moves) end.play(move);
    return end.scores[turn.player] - end.scores[1 - turn.player];
  };
  const leads = game.legalMoves(turn.moves[0].tile).flatMap((placement) => {
    const placed = game.clone();
    placed.play(placement);
    return placed.legalMoves().map((stepTwo) => leadAfter([placement, stepTwo]));
  });
  expect(turn.loss).toBe(Math.max(...leads) - leadAfter(turn.moves));
  expect(turn.luck).toBe(0);
});

test("a turn's verdict depends neither on what was judged before nor on the moves after it", () => {
  const record = randomRecord({ players: 2, expansions: ["german-cathedrals"] }, 2);
  const { turns } = glanceAt(record);
  const first = lookCloser(record, turns[20]);
  lookCloser(record, turns[50]);
  expect(lookCloser({ ...record, moves: record.moves.slice(0, turns[20].end) }, turns[20])).toEqual(first);
});

test("a placement without its figure or pass is judged as if the best one followed", () => {
  const [, , turn] = glanceAt(recordOf([...OPEN_CITY, "place E 0,-3 180"])).turns;
  expect(turn).toMatchObject({ move: 5, mark: "best", best: [{ kind: "place" }, {}] });
});

test("whoever has left has no chance, and is not blamed for the computer's turns", () => {
  const whole = randomRecord({ players: 3 }, 1);
  const record = { ...whole, moves: whole.moves.slice(0, 40), forfeits: [{ player: 0, at: 6, reason: "resigned" }] };
  const { turns, chances } = glanceAt(record);
  expect(chances.map(([first]) => first > 0).lastIndexOf(true)).toBe(3);
  expect(summarise(record, turns).map((summary) => summary.turns)).toEqual([1, 7, 6]);
  expect(mistakesOf(record, turns, 0).filter(({ move }) => move > 6)).toEqual([]);

  const resigned = { ...recordOf(OPEN_CITY), forfeits: [{ player: 0, at: 4, reason: "timeout" }] };
  expect(glanceAt(resigned).chances.at(-1)).toEqual([0, 1]);
});

test("every move that was a choice is in exactly one decision, which is its player's", () => {
  const phases = new Set();
  for (const record of conformanceGames("all-ten").slice(0, 3)) {
    const game = replay(record);
    const turns = turnsOf(game);
    const judged = turns.flatMap(({ move, moves, player }) => moves.map((it, at) => [move + at, makeMove(it), player]));
    const choices = game.history.flatMap(({ move, player, phase }, at) => {
      const isForced = ["dragon", "wagon"].includes(phase) && record.expected.trace[at][0] === 1;
      return isForced || ["discard", "end"].includes(move.kind) ? [] : [[at + 1, makeMove(move), player]];
    });
    expect(judged).toEqual(choices);
    expect(new Set(turns.map(labelOf)).size).toBe(turns.length);
    for (const { phase } of turns) phases.add(phase);
  }
  expect([...phases].sort()).toEqual(["abbey", "dragon", "tile", "wagon"]);
});

test.each([
  [1, 171],
  [13, 93],
])("flying the dragon onto one's own follower is a loss, and the better step spares it (game %i)", (at, move) => {
  const record = conformanceGames("dragon")[at];
  const game = gameAfter(record, move - 1);
  const eatsOwn = (step) =>
    gameWith(game, [step])
      .history.at(-1)
      .events.some(({ cause, figure }) => cause === "dragon" && figure.player === game.toMove);
  const { loss, best } = judgeTurn(record, { move, moves: [game.legalMoves().find(eatsOwn)] });
  expect(loss).toBeGreaterThan(3);
  expect(eatsOwn(best[0])).toBe(false);
});

test("with a hand of three, the better turn may be with another tile, and no tile is luck", () => {
  const dealt = ["E", "U", "V"].map((tile) => ({ at: 4, player: 0, tile }));
  const record = { ...recordOf([...OPEN_CITY, "place U 1,0 0", "pass"]), house: { hand: 3 }, dealt };
  const turn = lookCloser(record, glanceAt(record).turns[2]);
  expect([makeMove(turn.best[0]), turn.luck]).toEqual(["place E 0,-3 180", undefined]);
});

test("once the leader has left, the others play for the win", () => {
  const moves = [
    "place E 0,-1 180",
    "meeple 0,-1 city:S",
    "place U 1,0 0",
    "meeple 1,0 road:E",
    "place B 0,1 0",
    "pass",
    "end",
  ];
  const record = { ...recordOf(moves, { players: 3 }), house: { tiles: 3 } };
  const chanceLost = (at) =>
    glanceAt({ ...record, forfeits: [{ player: 0, at, reason: "resign" }] }).turns[2].chanceLost;
  // A monk would score 4, as much as the leader has.
  expect([chanceLost(2), chanceLost(6)]).toEqual([1, 0.5]);
});

test("a short game's last turn is judged by its final score, and its tie by the house's rule", () => {
  const moves = ["place U 1,0 0", "meeple 1,0 road:E", "place B 0,1 0", "pass", "end"];
  const record = { ...recordOf(moves), house: { tiles: 2, ties: "starter-loses" } };
  const { turns, chances } = glanceAt(record);
  expect(turns[1]).toMatchObject({ loss: 3, chanceLost: 1, best: [{ tile: "B" }, { spot: "monastery" }] });
  expect(chances.slice(2)).toEqual([
    [1, 0],
    [1, 0],
  ]);
  const tied = { ...recordOf(["place U 1,0 0", "pass", "end"]), house: { tiles: 1, ties: "starter-loses" } };
  expect(glanceAt(tied).chances.at(-1)).toEqual([0, 1]);
});
