import { expect, test } from "vitest";
import { TILE_KINDS } from "../../../rules/tiles.ts";
import { EXPANSIONS } from "../../../rules/types.ts";
import { BASE_PAINTINGS, MONASTERY } from "./base.ts";
import { EXPANSION_ART } from "./expansions.ts";
import { loadArt, paintingsOf } from "./gallery.ts";
import { tileUrl } from "./tile.ts";

const expansions = [...EXPANSIONS];
const unloaded = decodeURIComponent(tileUrl("IC15", 0));
await loadArt(expansions);
const MARKS: Record<string, string> = Object.assign(
  {},
  BASE_PAINTINGS.marks,
  ...expansions.map((name) => paintingsOf(name)?.marks),
);

test.each(TILE_KINDS.map((kind) => [kind.id, kind] as const))(
  "%s is painted with its marks and no others, in every look",
  (id, kind) => {
    const count = (name: string) =>
      Number(kind.symbol === name) +
      kind.segments.reduce(
        (sum, segment) => sum + Number(segment.kind === name || segment.goods === name || (segment[name] ?? 0)),
        0,
      );
    for (const look of ["fine", "coarse", "plain"] as const) {
      const svg = decodeURIComponent(tileUrl(id, 270, undefined, look));
      for (const [name, picture] of Object.entries(MARKS))
        expect(svg.split(picture).length - 1, name).toBe(count(name));
      expect(svg.includes(MONASTERY)).toBe(count("monastery") > 0 && count("priory") === 0 && id !== "abbey");
      expect(svg.includes("<text")).toBe(count("cathedral") > 0);
      expect(svg).not.toMatch(/NaN|undefined|Infinity/);
    }
  },
);

test("a mark whose painting has not come has a stand-in, until it does", () => {
  expect(unloaded).toContain(">in</text>");
  expect(decodeURIComponent(tileUrl("IC15", 0))).toContain(MARKS.inn);
});

test.each(expansions)("%s has a painting for each piece and role that it names, and no others", (name) => {
  const { pieces = [], spots = {} } = EXPANSION_ART[name];
  expect(Object.keys(paintingsOf(name)?.pieces ?? {}).sort()).toEqual(pieces.toSorted());
  expect(Object.keys(paintingsOf(name)?.roles ?? {})).toEqual(Object.values(spots).flatMap(({ role }) => role ?? []));
});

test("a cathedral's ribbon names its town, in German unless told otherwise", () => {
  expect(decodeURIComponent(tileUrl("munich", 90))).toContain(">München<");
  expect(decodeURIComponent(tileUrl("munich", 90, "Munich"))).toContain(">Munich<");
});
