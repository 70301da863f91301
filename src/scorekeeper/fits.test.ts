import { expect, test } from "vitest";
import { randomGame } from "../../test/random-games.ts";
import { parseMove } from "../record/notation.ts";
import { Game } from "../rules/game.ts";
import { groupOf, marksOf, picksAt, surveyPile } from "./fits.ts";

test("a tile is grouped by its building, or else by its city sides", () => {
  const groups = ["V", "D", "H", "C", "PD13", "ulm"].map(groupOf);
  expect(groups).toEqual(["roads", "city1", "city2", "city3", "monastery", "cathedral"]);
});

test("marks are found on the tile and on its segments", () => {
  const marks = ["G", "F", "AM1", "Eg", "PD1", "TB2", "TO3", "GM1"].map(marksOf);
  expect(marks).toEqual([[], ["pennant"], ["pennant"], ["garden"], ["volcano"], ["wine"], ["tower"], ["priory"]]);
});

test("only the river's open end is offered while it is laid", () => {
  expect(surveyPile(new Game({ players: 2, expansions: ["river"] })).squares).toEqual([{ x: 1, y: 0 }]);
});

test("a tile that fits nowhere may be discarded", () => {
  const game = new Game({ players: 2 });
  for (const move of ["place E 0,-1 180", "pass"]) game.play(parseMove(move));
  expect(surveyPile(game).discards).toMatchObject([{ move: { kind: "discard", tile: "C" } }]);
});

test("a hole offers the abbey first, and the tiles that might have been drawn instead", () => {
  const game = randomGame({ players: 2, expansions: ["abbey-and-mayor"] }, 1, {
    until: ({ phase }) => phase === "abbey",
  });
  const { x, y } = game.legalMoves().find(({ kind }) => kind === "abbey");
  expect(surveyPile(game).squares).toContainEqual({ x, y });
  expect(surveyPile(game).squares.length).toBeGreaterThan(10);
  const [own, ...drawn] = picksAt(game, { x, y });
  expect([own.move, own.tile, drawn.length]).toEqual([{ kind: "abbey", x, y }, "abbey", game.fitsAt({ x, y }).length]);
});
