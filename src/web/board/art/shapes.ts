// The segments of a turned tile as they are drawn: what lies under a point, where a figure stands, what to light up.
import { contours } from "d3-contour";
import { segmentIndexAt, spotsOf } from "../../../rules/tiles.ts";
import type { PlacedTile, Spot } from "../../../rules/types.ts";
import { CENTRE, distance, distanceToLine, ovalPath, type Point, pathOf, turn } from "./geometry.ts";
import { type Layout, layoutOf } from "./layout.ts";
import { ACROSS, plotAt, STEP } from "./survey.ts";

type TurnedTile = Pick<PlacedTile, "tile" | "rotation">;

/** A road is too thin to point at, so it claims its verges. */
const ROAD_REACH = 7;

export function spotAt({ tile, rotation }: TurnedTile, point: Point): Spot | undefined {
  const { kind, plots, marks, roads } = layoutOf(tile);
  const at = turn(point, 360 - rotation);
  let { segment } = plotAt(plots, at);
  if (kind.segments[segment]?.kind === "field") {
    const mark = marks.find((candidate) => distance(at, candidate.at) < candidate.radius);
    segment = roads.find(({ line }) => distanceToLine(at, line) < ROAD_REACH)?.segment ?? mark?.segment ?? segment;
  }
  return kind.segments[segment] && spotsOf(kind.segments[segment], rotation)[0];
}

export function anchorOf({ tile, rotation }: TurnedTile, spot: Spot): Point {
  const { kind, anchors } = layoutOf(tile);
  const [x, y] = turn(anchors[segmentIndexAt(kind, rotation, spot)] ?? CENTRE, rotation);
  // Buildings stay upright, so a figure stands at the same corner of one whatever the rotation, and leaves it in view.
  if (spot === "cathedral") return [x + 17, y + 4];
  return spot === "monastery" ? [x + 10, y + 7] : [x, y];
}

function trace({ plots, marks }: Layout, segment: number): string {
  const garden = marks.find((mark) => mark.name === "garden" && mark.segment === segment);
  if (garden) return ovalPath(garden.at, garden.radius + 1);
  const depths = plots.map((plot) => (plot.segment === segment ? 1 : -1) * (Math.min(plot.room, STEP) + 0.01));
  const onTile = (cells: number): number => Math.max(0, Math.min(100, (cells - 0.5) * STEP));
  const rings = contours().size([ACROSS, ACROSS]).contour(depths, 0).coordinates.flat();
  return rings.map((ring) => `${pathOf(ring.map(([x, y]) => [onTile(x), onTile(y)]))}Z`).join("");
}

const outlines = new Map<string, string>();

/** Path data for the segment that a spot names, before the tile is turned. */
export function outlineOf({ tile, rotation }: TurnedTile, spot: Spot): string {
  const layout = layoutOf(tile);
  const segment = segmentIndexAt(layout.kind, rotation, spot);
  if (segment < 0) return "";
  const key = `${tile} ${segment}`;
  const outline = outlines.get(key) ?? trace(layout, segment);
  outlines.set(key, outline);
  return outline;
}
