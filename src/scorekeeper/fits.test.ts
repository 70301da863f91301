import { expect, test } from "vitest";
import { parseMove } from "../record/notation.ts";
import { Game } from "../rules/game.ts";
import { groupOf, hasMark, surveyPile } from "./fits.ts";

test("a tile is grouped by its building, or else by its city sides", () => {
  const groups = ["V", "D", "H", "C", "PD13", "ulm"].map(groupOf);
  expect(groups).toEqual(["roads", "city1", "city2", "city3", "monastery", "cathedral"]);
});

test("marks are found on the tile and on its segments", () => {
  expect([hasMark("F", "pennant"), hasMark("Eg", "garden"), hasMark("PD1", "volcano")]).toEqual([true, true, true]);
  expect([hasMark("G", "pennant"), hasMark("E", "garden"), hasMark("PD1", "dragon")]).toEqual([false, false, false]);
});

test("only the river's open end is offered while it is laid", () => {
  expect(surveyPile(new Game({ players: 2, expansions: ["river"] })).squares).toEqual([{ x: 1, y: 0 }]);
});

test("a tile that fits nowhere may be discarded", () => {
  const game = new Game({ players: 2 });
  for (const move of ["place E 0,-1 180", "pass"]) game.play(parseMove(move));
  expect(surveyPile(game).misfits).toEqual(["C"]);
});
