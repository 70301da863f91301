import fc from "fast-check";
import { expect, test } from "vitest";
import { drawsOf, play, playOn, stacked } from "../../test/running.ts";
import { handsOf } from "../record/hands.ts";
import { newRecord } from "../record/record.ts";
import { readMove, replay } from "../record/replay.ts";
import { parseRecord } from "../record/schema.ts";
import { Game } from "../rules/game.ts";
import { Random } from "../rules/random.ts";
import { EXPANSIONS } from "../rules/types.ts";
import { dealable, randomDealer, seededDealer } from "./dealer.ts";
import { rankPlayers } from "./ranking.ts";
import { GameRunner } from "./runner.ts";

const two = (house, expansions = []) => newRecord({ players: ["Red", "Blue"], expansions, house });
const hands = (runner) => runner.players.map((_, player) => runner.handOf(player));
const stored = (value) => JSON.parse(JSON.stringify(value));
const reload = (runner, dealer) =>
  new GameRunner(parseRecord(stored(runner.toRecord())), dealer, stored(runner.secrets));

function unseeded(seed) {
  const random = new Random(seed);
  return randomDealer((limit) => random.below(limit));
}

const anyGame = fc
  .record({
    count: fc.integer({ min: 2, max: 6 }),
    expansions: fc.subarray([...EXPANSIONS]),
    hand: fc.constantFrom("ahead", 3),
  })
  .map(({ count, expansions, hand }) =>
    newRecord({ players: [..."ABCDEF"].slice(0, count), expansions, house: { hand } }),
  );

test("a tile drawn ahead comes as the turn ends, and is open to all once it is to be laid", () => {
  const runner = new GameRunner(two({ hand: "ahead" }), stacked("U", "B", "E"));
  expect(runner.viewFor()).toMatchObject({ tile: "U", handSizes: [1, 1] });
  play(runner, "place U 1,0 0");
  expect(hands(runner)).toEqual([[], ["B"]]);
  play(runner, "pass");
  expect(runner.viewFor(0)).toMatchObject({ tile: "B", hand: ["E"] });
});

test("of three tiles any that fits may be laid, and none discarded", () => {
  const runner = new GameRunner(two({ hand: 3 }), stacked("E", "C", "A", "U", "A", "B", "X"));
  play(runner, "place E 0,-1 180", "pass");
  expect(hands(runner)).toEqual([[..."AAX"], [..."CUB"]]);
  expect(new Set(runner.legalMoves().map(({ kind, tile }) => `${kind} ${tile}`))).toEqual(
    new Set(["place U", "place B"]),
  );
  expect(() => play(runner, "discard C")).toThrow(expect.objectContaining({ code: "hand-fits" }));
  expect(() => play(runner, "place X 1,0 0")).toThrow(expect.objectContaining({ code: "not-in-hand" }));
});

test("when no tile fits, one is discarded and the hand refilled", () => {
  const runner = new GameRunner(two({ hand: "ahead" }), stacked("E", "C", "X", "B"));
  play(runner, "place E 0,-1 180", "pass");
  expect([runner.toRecord().moves.at(-1), hands(runner)]).toEqual(["discard C", [["X"], ["B"]]]);
});

test("hands begin once the river is done", () => {
  const runner = new GameRunner(two({ hand: 3 }, ["river"]), seededDealer(1));
  playOn(runner, 1, 21, () => expect(hands(runner).flat()).toEqual([]));
  expect(drawsOf(runner).at(-1)).toBe("lake");
  expect(hands(playOn(runner, 1, 22)).map(({ length }) => length)).toEqual([3, 3]);
});

test("a hand is full again before an extra turn, and laying an abbey keeps it", () => {
  const runner = new GameRunner(two({ hand: 3 }, ["traders-and-builders", "abbey-and-mayor"]), seededDealer(1));
  const seen = new Set();
  while (runner.tilesLeft > 10) {
    const { game, toMove } = runner;
    const before = runner.handOf(toMove);
    if (game.decision.opensTurn) expect(before).toHaveLength(3);
    seen.add(game.turnKind);
    const legal = runner.legalMoves();
    const keen = ["abbey", "builder", "meeple"].flatMap((kind) =>
      legal.filter((move) => move.kind === kind && !move.spot?.startsWith("field")),
    );
    const [{ move }] = runner.play([keen[0] ?? legal[game.history.length % legal.length]]);
    seen.add(move.kind);
    if (move.kind === "abbey") expect(runner.handOf(toMove)).toEqual(before);
  }
  expect([...seen]).toEqual(expect.arrayContaining(["extra", "abbey"]));
});

test("with no tile, and none to deal, a player takes one from the fullest hand", () => {
  const { moves } = playOn(new GameRunner(newRecord({ players: [..."ABC"] }), seededDealer(1)), 1, 136).toRecord();
  const record = { ...newRecord({ players: [..."ABC"], house: { hand: 3 } }), moves };
  const game = replay(record);
  const [next, fullest] = [1, 2].map((offset) => (game.toMove + offset) % 3);
  const dealt = dealable(game).map((tile, index) => ({ at: 136, player: index === 0 ? next : fullest, tile }));
  const runner = new GameRunner(record, seededDealer(1), { dealt });
  expect(runner.viewFor().handSizes).toEqual([1, 1, 1]);
  expect(runner.secrets.dealt.at(-1)).toMatchObject({ player: game.toMove, from: fullest });
});

test("hands that the pile cannot hold are refused", () => {
  const dealt = [0, 1].map((player) => ({ at: 0, player, tile: "X" }));
  expect(() => new GameRunner({ ...two({ hand: 3 }), dealt })).toThrow(
    expect.objectContaining({ code: "impossible-tile" }),
  );
});

test("a view is the same whatever the others hold", () => {
  const views = ["BEA", "XCQ"].map(([first, second, third]) => {
    const runner = new GameRunner(two({ hand: 3 }), stacked(first, "U", second, "U", third, "U"));
    expect(runner.viewFor(0).hand).toEqual([first, second, third]);
    return [runner.viewFor(1), runner.viewFor(), runner.toRecord()];
  });
  expect(views[0]).toEqual(views[1]);
  expect(views[0][0]).toMatchObject({ hand: [..."UUU"], legal: [], tile: undefined });
});

test("only tiles that could be drawn are held, and the finished record tells every hand", () => {
  fc.assert(
    fc.property(anyGame, fc.nat(), (record, seed) => {
      const runner = new GameRunner(record, unseeded(seed));
      const seen = new Map();
      playOn(runner, seed, undefined, () => {
        if (runner.over) return;
        const held = hands(runner).flat();
        expect(dealable(runner.game, held).length).toBe(dealable(runner.game).length - held.length);
        seen.set(runner.game.history.length, hands(runner));
      });
      const finished = parseRecord(stored(runner.toRecord()));
      const game = new Game(runner.game.options);
      for (const [index, text] of finished.moves.entries()) {
        if (seen.has(index)) expect(handsOf(game, finished.dealt)).toEqual(seen.get(index));
        game.play(readMove(text, index + 1));
      }
      expect([game.tilesLeft, handsOf(game, finished.dealt).flat()]).toEqual([0, []]);
    }),
    { seed: 1, numRuns: 8 },
  );
});

test("each redo brings back what one undo took, over a reload and with any dealer", () => {
  const games = fc.oneof(anyGame, fc.constant(two()), fc.constant(two({ tiles: 10, hand: 3 })));
  fc.assert(
    fc.property(games, fc.nat(), fc.integer({ min: 30, max: 200 }), (record, seed, length) => {
      const mine = (player) => player === 0;
      const stateOf = (runner) => [runner.toRecord(), hands(runner)];
      let runner = playOn(new GameRunner(record, unseeded(seed)), seed, length);
      const states = [];
      for (let undos = 0; undos < 3; undos++) {
        states.push(stateOf(runner));
        runner.undoTo(runner.undoPoint(mine));
        runner = reload(runner, unseeded(undos));
        expect(runner.toMove).toBe(0);
      }
      for (const state of states.reverse()) {
        runner.redo(mine);
        expect(stateOf(runner)).toEqual(state);
      }
      expect(runner.canRedo).toBe(false);
    }),
    { seed: 1, numRuns: 15 },
  );
});

test("another move after an undo leaves nothing to redo", () => {
  const runner = new GameRunner(two(), stacked("U", "B"));
  play(runner, "place U 1,0 0", "pass");
  runner.undoTo(0);
  play(runner, "place U -1,0 0", "pass");
  expect([runner.canRedo, runner.tile]).toEqual([false, "B"]);
});

test.each([undefined, "ahead", 3])("a short game ends by itself, with the hand %s", (hand) => {
  const runner = playOn(new GameRunner(two({ hand, tiles: 12 }), seededDealer(5)), 1);
  expect([drawsOf(runner).length, runner.tilesLeft, runner.toRecord().moves.at(-1)]).toEqual([12, 0, "end"]);
});

test.each([
  ["a shared tie", [5, 5], [], "shared", [1, 1]],
  ["a tie lost by the starter", [5, 5], [], "starter-loses", [2, 1]],
  ["the starter's win", [6, 5], [], "starter-loses", [1, 2]],
  ["a tie of the others", [1, 5, 5], [], "starter-loses", [3, 1, 1]],
  ["two who left at one move", [9, 1, 0], [0, 1], "shared", [3, 2, 1]],
])("%s is ranked", (_what, scores, leavers, ties, ranks) => {
  const standings = rankPlayers(
    scores,
    leavers.map((player) => ({ player, at: 4, reason: "resigned" })),
    ties,
  );
  expect(standings.toSorted((one, other) => one.player - other.player).map(({ rank }) => rank)).toEqual(ranks);
});
