import { describe, expect, test } from "vitest";
import { edgeKindAt, spotsOf, TILE_KINDS } from "../../../rules/tiles.ts";
import { HALF_SIDES, type Rotation, SIDES } from "../../../rules/types.ts";
import { distance, distanceToBorder, distanceToLine, type Point, turn } from "./geometry.ts";
import { layoutOf } from "./layout.ts";
import { anchorOf, shapeOf, spotAt } from "./shapes.ts";
import { type Plot, plotAt, STEP } from "./survey.ts";

const ROTATIONS: Rotation[] = [0, 90, 180, 270];

function neighboursOf(plots: Plot[], { at: [x, y] }: Plot): Plot[] {
  const around = [-STEP, STEP].flatMap((step): Point[] => [
    [x + step, y],
    [x, y + step],
  ]);
  return around.filter((at) => distanceToBorder(at) >= 0).map((at) => plotAt(plots, at));
}

/** How far from the middle of a side its road, river or city reaches. */
const REACH = { field: -1, road: 3, river: 7, city: 50 };

describe.each(TILE_KINDS.map((kind) => [kind.id, kind] as const))("the picture of %s", (tile, kind) => {
  const { plots, marks, roads, viaducts, causeways } = layoutOf(tile);
  const own = (segment: number) => plots.filter((plot) => plot.segment === segment);
  const indexOf = (edge: string) => kind.segments.findIndex(({ edges }) => edges.includes(edge as never));
  const indices = (type: string) => kind.segments.flatMap((segment, index) => (segment.kind === type ? [index] : []));

  test("shows along each side the segments that the data puts there", () => {
    // The abbey has no edges, and is all of one piece.
    if (tile === "abbey") return expect(own(0)).toEqual(plots);
    SIDES.forEach((side, index) => {
      const reach = REACH[edgeKindAt(kind, 0, side)];
      // Walls take up the corners, and the bank of a river is either.
      for (let x = 14; x <= 86; x += 2) {
        if (Math.abs(x - 50) === reach + 1 && reach > 0) continue;
        const edge = Math.abs(x - 50) <= reach ? side : HALF_SIDES[index * 2 + Number(x > 50)];
        expect(plotAt(plots, turn([x, 0], index * 90)).segment, `${side} ${x}`).toBe(indexOf(edge));
      }
    });
  });

  test("keeps each segment in one piece, but for what a bridge passes over", () => {
    const bridged = (plot: Plot, segment: number) =>
      [...viaducts, ...causeways, ...(kind.segments[segment].kind === "river" ? roads : [])].some(
        (way) => way.segment === plot.segment && distanceToLine(plot.at, way.line) < 7,
      );
    kind.segments.forEach(({ kind: type }, segment) => {
      if (["garden", "tower", "priory"].includes(type)) return;
      const reached = new Set([own(segment).toSorted((a, b) => b.room - a.room)[0]]);
      for (const plot of reached) {
        for (const next of neighboursOf(plots, plot)) {
          if (next.segment === segment || bridged(next, segment)) reached.add(next);
        }
      }
      expect(own(segment).filter((plot) => plot.room > 2 && !reached.has(plot))).toEqual([]);
    });
  });

  test("lets each field touch its cities and no others", () => {
    for (const field of indices("field")) {
      const beside = own(field).flatMap((plot) => neighboursOf(plots, plot).map(({ segment }) => segment));
      const touched = indices("city").filter((city) => beside.filter((segment) => segment === city).length > 3);
      expect(touched).toEqual((kind.segments[field].cities ?? []).map(indexOf).sort());
    }
  });

  test("has every mark, big enough to see, on its own segment and clear of the others", () => {
    const wanted = kind.segments.flatMap((segment, index) => [
      ...(["cityCathedral", "princess", "pennant", "inn"] as const)
        .filter((name) => segment[name])
        .map((name) => `${name} ${index}`),
      ...(segment.pennant === 2 ? [`pennant ${index}`] : []),
      ...(segment.goods ? [`${segment.goods} ${index}`] : []),
      ...(["garden", "tower"].includes(segment.kind) ? [`${segment.kind} ${index}`] : []),
    ]);
    if (kind.symbol) wanted.push(`${kind.symbol} undefined`);
    expect(marks.map(({ name, segment }) => `${name} ${segment}`).sort()).toEqual(wanted.sort());
    for (const mark of marks) {
      expect(mark.radius).toBeGreaterThanOrEqual(8);
      expect(distanceToBorder(mark.at)).toBeGreaterThanOrEqual(mark.radius);
      for (const other of marks.filter((other) => other !== mark)) {
        expect(distance(mark.at, other.at)).toBeGreaterThanOrEqual(mark.radius + other.radius - 0.01);
      }
      if (mark.segment === undefined || ["garden", "tower"].includes(mark.name)) continue;
      const ground = mark.name === "inn" ? plots.filter(({ segment }) => indices("road").includes(segment)) : plots;
      const [nearest] = ground.toSorted((a, b) => distance(a.at, mark.at) - distance(b.at, mark.at));
      expect(nearest.segment).toBe(mark.segment);
    }
  });

  test("stands a figure within the segment that its spot names, at every rotation", () => {
    for (const rotation of ROTATIONS) {
      for (const spots of kind.segments.map((segment) => spotsOf(segment, rotation))) {
        for (const spot of spots) {
          const under = spotAt({ tile, rotation }, anchorOf({ tile, rotation }, spot));
          expect(under).toBe(spot === "priory" ? "monastery" : spots[0]);
          expect(shapeOf({ tile, rotation, x: 0, y: 0 }, spot).area).toMatch(/^M\d/);
        }
      }
    }
  });
});
