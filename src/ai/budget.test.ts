import { expect, onTestFinished, test } from "vitest";
import { drawTile, randomGame } from "../../test/random-games.ts";
import { Position } from "../engine/position.ts";
import { Game } from "../rules/game.ts";
import { Random } from "../rules/random.ts";
import { EXPANSIONS } from "../rules/types.ts";
import { decide } from "./decide.ts";
import { Evaluator } from "./evaluation/evaluator.ts";
import { think } from "./think.ts";

/** Makes the clock tick once for each move that is tried, whatever the machine. */
function countWorkAsTime() {
  const real = {
    beginMove: Position.prototype.beginMove,
    claim: Evaluator.prototype.evaluateWithFollower,
    now: Date.now,
  };
  let ticks = 0;
  // A spy would keep the arguments of every call.
  const ticking = (method) =>
    function (...parameters) {
      ticks++;
      return method.apply(this, parameters);
    };
  Position.prototype.beginMove = ticking(real.beginMove);
  Evaluator.prototype.evaluateWithFollower = ticking(real.claim);
  Date.now = () => ticks;
  onTestFinished(() => {
    Position.prototype.beginMove = real.beginMove;
    Evaluator.prototype.evaluateWithFollower = real.claim;
    Date.now = real.now;
  });
}

/** Plays the answer, and gives the time that it took. */
async function timeOfAnswer(game, question) {
  const began = Date.now();
  const moves = game.history.map(({ move }) => move);
  const answer = await decide({ options: game.options, moves, seed: 1, ...question }, [think]);
  const time = Date.now() - began;
  for (const move of answer) game.play(move);
  return time;
}

test("it uses its time, and no more", async () => {
  const game = randomGame({ players: 2 }, 1, { until: ({ tilesLeft, phase }) => tilesLeft <= 40 && phase === "tile" });
  countWorkAsTime();
  const time = await timeOfAnswer(game, { level: "architect", tile: drawTile(game, new Random(1)), timeMs: 2000 });
  expect(time).toBeGreaterThan(1000);
  expect(time).toBeLessThanOrEqual(2000);
});

test.each([
  ["in hand", "architect", 12, "PD8"],
  ["in hand", "novice", 12, "PD8"],
  ["in hand near the end", "architect", 2, "PD8"],
  ["to come", "architect", 12],
  ["to come near the end", "architect", 3],
])("with a portal %s, %s answers in time", async (_when, level, left, portal) => {
  // Portals come last and few figures are placed, so a portal has thousands of turns.
  const game = new Game({ players: 6, expansions: EXPANSIONS.slice(0, 5) });
  const random = new Random(3);
  const draw = () => [...game.drawable.keys()].find((tile) => tile !== "PD2" && tile !== "PD8");
  while (game.tilesLeft > left || game.phase !== "tile") {
    const moves = game.legalMoves(draw());
    game.play(moves[game.phase === "figure" ? 0 : random.below(moves.length)]);
  }
  countWorkAsTime();
  expect(await timeOfAnswer(game, { level, tile: portal ?? draw(), timeMs: 3000 })).toBeLessThanOrEqual(3000);
});

test.each([
  ["architect", 2],
  ["architect", 6],
  ["journeyman", 6],
])("%s answers every late decision of %i players with all ten expansions in time", async (level, players) => {
  const game = randomGame({ players, expansions: EXPANSIONS }, players, { until: ({ tilesLeft }) => tilesLeft <= 3 });
  const random = new Random(players);
  const times = [];
  countWorkAsTime();
  while (game.phase !== "over")
    times.push(await timeOfAnswer(game, { level, tile: drawTile(game, random), timeMs: 2000 }));
  expect(Math.max(...times)).toBeGreaterThan(1000);
  expect(Math.max(...times)).toBeLessThanOrEqual(2000);
});

test("a question that arrives too late still gets a turn with a figure", async () => {
  const game = new Game({ players: 2 });
  await timeOfAnswer(game, { level: "architect", tile: "B", timeMs: 0 });
  expect(game.history.map(({ move }) => move.kind)).toEqual(["place", "meeple"]);
  game.undo();
  await timeOfAnswer(game, { level: "architect", timeMs: 0 });
  expect(game.history.at(-1).move.kind).toBe("meeple");
});
