import {
  type Color,
  differenceCiede2000,
  filterDeficiencyDeuter,
  filterDeficiencyProt,
  filterDeficiencyTrit,
  parse,
  wcagContrast,
} from "culori";
import { expect, test } from "vitest";
import { PALETTE } from "./palette.ts";

const colours = Object.entries(PALETTE);
const difference = differenceCiede2000();

test.each([
  ["normal", (colour: Color) => colour],
  ["protan", filterDeficiencyProt(1)],
  ["deutan", filterDeficiencyDeuter(1)],
  ["tritan", filterDeficiencyTrit(1)],
])("any two players' colours are far apart in %s vision", (_, see) => {
  for (const [index, [name, { fill }]] of colours.entries()) {
    for (const [otherName, other] of colours.slice(0, index)) {
      const apart = difference(see(parse(fill) as Color), see(parse(other.fill) as Color));
      expect.soft(apart, `${name} and ${otherName}`).toBeGreaterThan(18);
    }
  }
});

test("each colour has an emblem of its own, in an ink that can be read on it", () => {
  expect(new Set(colours.map(([, { emblem }]) => emblem)).size).toBe(colours.length);
  for (const [name, { fill, ink }] of colours) expect(wcagContrast(fill, ink), name).toBeGreaterThan(4.5);
});
