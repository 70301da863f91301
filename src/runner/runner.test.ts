import fc from "fast-check";
import { expect, test } from "vitest";
import { drawsOf, play, playOn, stacked } from "../../test/running.ts";
import { newRecord } from "../record/record.ts";
import { replay } from "../record/replay.ts";
import { Random } from "../rules/random.ts";
import { EXPANSIONS } from "../rules/types.ts";
import { randomDealer, seededDealer } from "./dealer.ts";
import { GameRunner } from "./runner.ts";
import { totalsOf } from "./totals.ts";

const TWO = newRecord({ players: ["Red", "Blue"] });
const THREE = newRecord({ players: ["Red", "Blue", "Green"], seats: [{}, { level: "novice" }, { level: "oracle" }] });

const anyGame = fc
  .record({ count: fc.integer({ min: 2, max: 6 }), expansions: fc.subarray([...EXPANSIONS]) })
  .map(({ count, expansions }) => newRecord({ players: [..."ABCDEF"].slice(0, count), expansions }));

test("a tile that fits nowhere is discarded, and the same player draws again", () => {
  const table = new GameRunner(TWO, stacked("E", "C", "B"));
  const played = play(table, "place E 0,-1 180", "pass");
  expect(played.at(-1)).toMatchObject({ move: { kind: "discard", tile: "C" }, player: 1 });
  expect([table.tile, table.toMove]).toEqual(["B", 1]);
});

test.each([
  ["not-in-hand", 1, ["place U 1,0 0"]],
  ["illegal-move", 1, ["discard E"]],
  ["illegal-move", 2, ["place E 0,-1 180", "meeple 0,-1 road:N"]],
  ["past-turn", 3, ["place E 0,-1 180", "meeple 0,-1 city:S", "place B 0,1 0"]],
])("%s at move %i changes nothing", (code, move, texts) => {
  const table = new GameRunner(TWO, stacked("E", "B"));
  expect(() => play(table, ...texts)).toThrow(expect.objectContaining({ code, move }));
  expect([table.toRecord(), table.game.scores]).toEqual([{ ...TWO, tile: "E" }, [0, 0]]);
});

test("without a dealer, any tile may be laid", () => {
  const table = new GameRunner(TWO);
  play(table, "place U 1,0 180", "pass");
  expect(table.toRecord()).toEqual({ ...TWO, moves: ["place U 1,0 0", "pass"] });
});

test("a game is the same after a reload, replays to its scores, and its totals add up", () => {
  fc.assert(
    fc.property(anyGame, fc.nat(), fc.nat(140), (record, seed, pause) => {
      const table = playOn(new GameRunner(record, seededDealer(seed)), 1, pause);
      const reloaded = new GameRunner(JSON.parse(JSON.stringify(table.toRecord())), seededDealer(seed));
      expect(playOn(reloaded, 2).toRecord()).toEqual(playOn(table, 2).toRecord());
      const sums = table.players.map((_, player) =>
        totalsOf(table.game).reduce((sum, { points }) => sum + points[player], 0),
      );
      expect(sums).toEqual(replay(table.toRecord()).scores);
    }),
    { seed: 1, numRuns: 20 },
  );
});

test("a seed deals the same tiles however they are played, and another seed others", () => {
  const record = newRecord({ players: TWO.players, expansions: [...EXPANSIONS] });
  const deal = (seed, style) => drawsOf(playOn(new GameRunner(record, seededDealer(seed)), style));
  expect(deal(7, 1)).toEqual(deal(7, 2));
  expect(deal(7, 1)).not.toEqual(deal(8, 1));
});

test("a draw is uniform among the copies", () => {
  const { game } = new GameRunner(TWO);
  const drawn = Array.from({ length: game.tilesLeft }, (_, index) => randomDealer(() => index)(game));
  const seeded = Array.from({ length: 7100 }, (_, seed) => seededDealer(seed)(game));
  for (const [tile, copies] of game.drawable) {
    expect(drawn.filter((other) => other === tile)).toHaveLength(copies);
    const expected = copies * 100;
    expect(Math.abs(seeded.filter((other) => other === tile).length - expected)).toBeLessThan(4 * Math.sqrt(expected));
  }
});

test("after an undo the same tiles come again, even from a dealer without a seed", () => {
  const random = new Random(3);
  const table = playOn(
    new GameRunner(
      TWO,
      randomDealer((limit) => random.below(limit)),
    ),
    1,
    30,
  );
  const before = [...drawsOf(table), table.tile].filter(Boolean);
  for (let turns = 0; turns < 5; turns++) table.undoTo(table.undoPoint((player) => player === 0));
  expect([table.toMove, table.game.phase]).toEqual([0, "tile"]);
  expect(table.game.history.length).toBeLessThan(14);
  expect(drawsOf(playOn(table, 2)).slice(0, before.length)).toEqual(before);
});

test("undo takes back one player's step of a flight, and then the turn that began it", () => {
  const table = new GameRunner(newRecord({ players: TWO.players, expansions: ["princess-and-dragon"] }));
  play(table, "place PD1 0,1 0", "pass");
  table.play([table.game.legalMoves("PD4")[0], { kind: "pass" }]);
  for (const _step of [1, 2]) table.play([table.legalMoves()[0]]);
  expect([table.undoPoint(() => true), table.undoPoint((player) => player === 1)]).toEqual([5, 2]);
});

test("a game that is finished early has its final scoring, and undo takes back only that", () => {
  const table = new GameRunner(TWO, stacked("U", "B"));
  play(table, "place U 1,0 0");
  expect(table.canFinish).toBe(false);
  play(table, "meeple 1,0 road:E");
  table.finish();
  expect([table.over, table.game.scores]).toEqual([true, [2, 0]]);
  table.undoTo(table.undoPoint(() => true));
  expect([table.game.history.length, table.tile]).toEqual([2, "B"]);
});

test.each([
  [[], "F F V U J V H V L W T K V N W K E P V H D V E R C I U U P U O J E D P E K S A A"],
  [
    ["german-cathedrals", "inns-and-cathedrals", "princess-and-dragon", "river", "abbot"],
    "RV7 RV3 RV4 RV1 RV6 RV2 RV8g RV8 RV5 RV5 lake V H U PD10 W IC10 S B PD23 P V aachen IC11 G F L J K R IC1 B I IC14 L E W PD12 Rg A",
  ],
])("a game saved by release d60d5c3 with %j keeps its order of tiles", (expansions, tiles) => {
  const table = new GameRunner(newRecord({ players: TWO.players, expansions }), seededDealer(2010596478));
  while (drawsOf(table).length < 40) table.play([table.legalMoves()[0]]);
  expect(drawsOf(table).join(" ")).toBe(tiles);
});

test("a level is known in any letter case", () => {
  const table = new GameRunner(newRecord({ players: TWO.players, seats: [{}, { level: " Architect" }] }));
  expect(table.levelOf(1)).toBe("architect");
});

test("those who leave get a computer and rank last, and the last to stay wins", () => {
  const table = new GameRunner(THREE, stacked("E"));
  play(table, "place E 0,-1 180", "meeple 0,-1 city:S");
  const levels = () => [0, 1, 2].map((player) => table.levelOf(player));
  expect(levels()).toEqual([undefined, "novice", "journeyman"]);
  expect(table.ranking().map(({ rank }) => rank)).toEqual([1, 2, 2]);

  table.forfeit(0, "resigned");
  table.forfeit(0, "timeout");
  expect([table.over, levels()[0]]).toEqual([false, "journeyman"]);
  playOn(table, 1, 4).forfeit(2, "timeout");

  const reloaded = new GameRunner(table.toRecord(), stacked());
  expect([reloaded.over, reloaded.tile, reloaded.legalMoves()]).toEqual([true, undefined, []]);
  expect(reloaded.ranking().map(({ player }) => player)).toEqual([1, 2, 0]);
  expect(() => play(reloaded, "end")).toThrow(expect.objectContaining({ code: "illegal-move" }));
});
