import { expect, test } from "vitest";
import { TILE_KINDS } from "../../../rules/tiles.ts";
import { MARKS, MONASTERY } from "./landmarks.ts";
import { tileUrl } from "./tile.ts";

test.each(TILE_KINDS.map((kind) => [kind.id, kind] as const))(
  "%s is painted with its marks and no others",
  (id, kind) => {
    const svg = decodeURIComponent(tileUrl(id, 270));
    const has = (name: string) =>
      kind.symbol === name || kind.segments.some((segment) => segment.kind === name || name in segment);
    for (const [name, picture] of Object.entries({ ...MARKS, monastery: MONASTERY })) {
      expect(svg.includes(picture), name).toBe(has(name));
    }
    expect(svg.includes("<text")).toBe(has("cathedral"));
    expect(svg).not.toMatch(/NaN|undefined|Infinity/);
  },
);

test("a cathedral's ribbon names its town, in German unless told otherwise", () => {
  expect(decodeURIComponent(tileUrl("munich", 90))).toContain(">München<");
  expect(decodeURIComponent(tileUrl("munich", 90, "Munich"))).toContain(">Munich<");
});
