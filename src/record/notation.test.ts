import fc from "fast-check";
import { expect, test } from "vitest";
import { TILE_KINDS } from "../rules/tiles.ts";
import { makeMove, parseMove, parseTileId } from "./notation.ts";

const square = { x: fc.integer({ min: -200, max: 200 }), y: fc.integer({ min: -200, max: 200 }) };
const tile = fc.constantFrom(...TILE_KINDS.map(({ id }) => id));
const spot = fc.constantFrom("road:W", "city:N", "field:ESE", "field:inner", "monastery", "garden", "cathedral");
const anyMove = fc.oneof(
  fc.record({ kind: fc.constant("place"), tile, ...square, rotation: fc.constantFrom(0, 90, 180, 270) }),
  fc.record({ kind: fc.constant("discard"), tile }),
  fc.record({ kind: fc.constantFrom("meeple", "large", "abbot", "fairy", "princess"), ...square, spot }),
  fc.record({ kind: fc.constant("dragon"), ...square }),
  fc.record({ kind: fc.constantFrom("pass", "recall", "end") }),
);

test("every move is read back, in any letter case and spacing", () => {
  const gap = fc.constantFrom(" ", "  ", "\t", "\u00a0", " \r\n");
  const recase = fc.constantFrom("toString", "toUpperCase", "toLowerCase");
  fc.assert(
    fc.property(anyMove, gap, recase, (move, space, method) => {
      const typed = ` ${makeMove(move)} `.replace(/[,:]/g, " $& ").replaceAll(" ", space)[method]();
      expect(parseMove(makeMove(move))).toEqual(move);
      expect(parseMove(typed)).toEqual(move);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("no two tiles differ only in letter case", () => {
  for (const { id } of TILE_KINDS) expect(parseTileId(id.toUpperCase())).toBe(id);
});

test.each([
  ["dragon -0,+2", { kind: "dragon", x: 0, y: 2 }],
  ["dragon −1,2", { kind: "dragon", x: -1, y: 2 }],
  ["discard Zz", { kind: "discard", tile: "zz" }],
])("%s is read", (text, move) => {
  expect(parseMove(text)).toEqual(move);
});

test.each([
  "",
  "jump 1,0",
  "place V 1,0",
  "place V 1,0 45",
  "place V 1.5,0 90",
  "place V 1,0 90 twice",
  "place V 4294967297,0 90",
  "meeple 1,0",
  "meeple 1,0 road:NNW",
  "meeple 1,0 river:N",
  "meeple 1,0 constructor",
  "pass now",
])("%j is no move", (text) => {
  expect(parseMove(text)).toBeUndefined();
});
