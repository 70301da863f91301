// The segments of a turned tile as they are drawn: what lies under a point, where a figure stands, what to light up.
import { contours } from "d3-contour";
import { segmentIndexAt, spotsOf } from "../../../rules/tiles.ts";
import type { PlacedTile, Spot } from "../../../rules/types.ts";
import { artOfSpot } from "./catalogue.ts";
import { CENTRE, distance, distanceToLine, type Line, type Point, pathOf, rounded, turn } from "./geometry.ts";
import { type Layout, layoutOf, markOfSegment } from "./layout.ts";
import { memory } from "./memory.ts";
import { ACROSS, plotAt, STEP } from "./survey.ts";

type TurnedTile = Pick<PlacedTile, "tile" | "rotation">;

/** A road is too thin to point at, so it claims its verges. */
const ROAD_REACH = 7;

export function spotAt({ tile, rotation }: TurnedTile, point: Point): Spot | undefined {
  const layout = layoutOf(tile);
  const { kind, plots, marks, roads } = layout;
  const at = turn(point, 360 - rotation);
  let { segment } = plotAt(plots, at);
  const mark = marks.find((candidate) => distance(at, candidate.at) < candidate.radius);
  if (mark?.segment !== undefined && markOfSegment(layout, mark.segment)) segment = mark.segment;
  else if (kind.segments[segment]?.kind === "field") {
    segment = roads.find(({ line }) => distanceToLine(at, line) < ROAD_REACH)?.segment ?? mark?.segment ?? segment;
  }
  return kind.segments[segment] && spotsOf(kind.segments[segment], rotation)[0];
}

export function anchorOf({ tile, rotation }: TurnedTile, spot: Spot): Point {
  const { kind, anchors } = layoutOf(tile);
  const [x, y] = turn(anchors[segmentIndexAt(kind, rotation, spot)] ?? CENTRE, rotation);
  // Buildings stay upright, so a figure stands at the same corner of one whatever the rotation, and leaves it in view.
  const [right, down] = spot === "monastery" ? [11, 7] : (artOfSpot(spot)?.spots?.[spot].stand ?? [0, 0]);
  return [x + right, y + down];
}

/** A field's outline keeps this far from walls and roads, so that its fence hides neither. */
const VERGE = 2;

/** A field goes round the marks that stand in it, so that no tint dulls them. */
function trace(layout: Layout, segment: number): Line[] {
  const mark = markOfSegment(layout, segment);
  // A second way of standing in a building has no ground of its own.
  const ground = layout.plots.some((plot) => plot.segment === segment) ? segment : layout.yard?.segment;
  const isField = layout.kind.segments[segment].kind === "field";
  const [spared, verge] = isField ? [layout.marks, VERGE] : [[], 0];
  const depths = layout.plots.map((plot) => {
    if (mark) return mark.radius + 1 - distance(plot.at, mark.at);
    const depth = (plot.segment === ground ? 1 : -1) * (Math.min(plot.room, STEP + verge) + 0.01) - verge;
    return spared.reduce((least, { at, radius }) => Math.min(least, distance(plot.at, at) - radius), depth);
  });
  const onTile = (cells: number): number => Math.max(0, Math.min(100, (cells - 0.5) * STEP));
  const rings = contours().size([ACROSS, ACROSS]).contour(depths, 0).coordinates.flat();
  return rings.map((ring) => ring.map(([x, y]) => [onTile(x), onTile(y)]));
}

/** Path data for a segment, on a table whose tiles are 100 units across. */
export interface Shape {
  area: string;
  /** Its outline, but for where it runs along the tile's border. */
  rim: string;
}

type Ring = Shape & { start: Point };

const shapes = memory<Ring[]>();

/** Relative steps, so that one string serves wherever the tile lies. */
function stepsRound(traced: Line, hidden: (at: Point) => boolean): Ring {
  const ring = traced.filter((at, index) => index === 0 || distance(at, traced[index - 1]) > 0);
  // Along the border only the ends of a stretch matter.
  const onBorder = (a: Point, b: Point): boolean => [0, 1].some((axis) => a[axis] === b[axis] && a[axis] % 100 === 0);
  const points = ring.filter(
    (_, index) => !ring[index - 1] || !ring[index + 1] || !onBorder(ring[index - 1], ring[index + 1]),
  );
  const steps = points.slice(1).map((to, index) => {
    const from = points[index];
    return {
      pen: onBorder(from, to) || hidden(to) ? "m" : "l",
      by: `${rounded(to[0] - from[0])} ${rounded(to[1] - from[1])}`,
    };
  });
  return {
    start: points[0],
    area: `l${steps.map(({ by }) => by).join(" ")}z`,
    rim: steps.map(({ pen, by }) => pen + by).join(""),
  };
}

export function shapeOf({ tile, rotation, x, y }: PlacedTile, spot: Spot): Shape {
  const layout = layoutOf(tile);
  const segment = segmentIndexAt(layout.kind, rotation, spot);
  const turned = (ring: Line): Line =>
    ring.map((at) => turn(at, rotation)).map((at) => [rounded(at[0]), rounded(at[1])]);
  // A field's outline would run through the building in its yard, and ring each mark.
  const standing = [...layout.marks, ...(layout.yard ? [{ ...layout.yard, radius: layout.yard.radius + 5 }] : [])];
  const hidden = (at: Point): boolean =>
    spot.startsWith("field") && standing.some((disc) => distance(at, turn(disc.at, rotation)) < disc.radius + 1);
  const rings = shapes(`${tile} ${rotation} ${segment}`, () =>
    segment < 0
      ? []
      : trace(layout, segment)
          .map(turned)
          .map((ring) => stepsRound(ring, hidden)),
  );
  const joined = (part: keyof Shape): string =>
    rings.map((ring) => pathOf([[x * 100 + ring.start[0], y * 100 + ring.start[1]]]) + ring[part]).join("");
  return { area: joined("area"), rim: joined("rim") };
}
