// Measures a plan on a grid. The fields are whatever the walls, roads and rivers leave between them.
import { polygonContains } from "d3-polygon";
import type { TileKind } from "../../../rules/tiles.ts";
import { HALF_SIDES, type HalfSide } from "../../../rules/types.ts";
import { type Disc, distance, distanceToLine, type Point, turn } from "./geometry.ts";
import { NOBODY, type Plan, RIVER_WIDTH, ROAD_WIDTH, type Way } from "./plan.ts";

export const STEP = 2;
export const ACROSS = 100 / STEP + 1;

export interface Plot {
  at: Point;
  /** The index of the segment that it lies in. */
  segment: number;
  /** How far it is to the nearest wall, kerb or bank. */
  room: number;
}

const OPEN_GROUND = -2;
/** Half a wall's thickness, which counts as city. */
const WALL_REACH = 1.6;

/** Something on the ground. `beyond` is the distance from its rim, which is negative within it. */
interface Cover {
  segment: number;
  beyond(at: Point): number;
}

/** From the bottom up. */
function coversOf({ cities, roads, rivers, yard, pool }: Plan): Cover[] {
  const strip = ({ segment, line }: Way, width: number): Cover => ({
    segment,
    beyond: (at) => distanceToLine(at, line) - width / 2,
  });
  const round = (disc: Disc, segment: number): Cover => ({
    segment,
    beyond: (at) => distance(at, disc.at) - disc.radius,
  });
  const walled = cities.map(({ segment, outline, walls }): Cover => {
    // A point on the border is moved in a hair, as a polygon holds only some of its own edges.
    const holds = ([x, y]: Point): boolean =>
      polygonContains(outline as [number, number][], [0.01 + x * 0.9998, 0.01 + y * 0.9998]);
    const toWall = (at: Point): number => Math.min(100, ...walls.map((wall) => distanceToLine(at, wall)));
    return { segment, beyond: (at) => (holds(at) ? -1 : 1) * toWall(at) - WALL_REACH };
  });
  return [
    ...rivers.map((river) => strip(river, RIVER_WIDTH)),
    ...(pool ? [round(pool, rivers[0].segment)] : []),
    ...roads.filter((road) => !road.viaduct).map((road) => strip(road, ROAD_WIDTH)),
    ...walled,
    ...roads.filter((road) => road.viaduct).map((road) => strip(road, ROAD_WIDTH)),
    ...(yard ? [round(yard, yard.segment)] : []),
  ];
}

export function plotAt(plots: readonly Plot[], [x, y]: Point): Plot {
  return plots[Math.round(y / STEP) * ACROSS + Math.round(x / STEP)];
}

export function neighboursOf(plots: readonly Plot[], { at: [x, y] }: Plot): Plot[] {
  const around = [-STEP, STEP].flatMap((step): Point[] => [
    [x + step, y],
    [x, y + step],
  ]);
  return around.filter((at) => Math.min(...at) >= 0 && Math.max(...at) <= 100).map((at) => plotAt(plots, at));
}

function flood(plots: Plot[], start: Point, segment: number): void {
  const waiting = [plotAt(plots, start)];
  for (const plot of waiting) {
    if (plot.segment !== OPEN_GROUND) continue;
    plot.segment = segment;
    waiting.push(...neighboursOf(plots, plot));
  }
}

export function survey(kind: TileKind, plan: Plan): Plot[] {
  const covers = coversOf(plan);
  const plots = Array.from({ length: ACROSS * ACROSS }, (_, index): Plot => {
    const at: Point = [(index % ACROSS) * STEP, Math.floor(index / ACROSS) * STEP];
    const plot = { at, segment: OPEN_GROUND, room: 100 };
    for (const { segment, beyond } of covers) {
      const gap = beyond(at);
      if (gap < 0) plot.segment = segment;
      plot.room = gap < 0 ? -gap : Math.min(plot.room, gap);
    }
    return plot;
  });
  let enclosed = NOBODY;
  kind.segments.forEach(({ kind: type, edges }, segment) => {
    if (type !== "field") return;
    if (edges.length === 0) enclosed = segment;
    for (const edge of edges) {
      const half = HALF_SIDES.indexOf(edge as HalfSide);
      flood(plots, turn([half % 2 ? 70 : 30, 0], Math.floor(half / 2) * 90), segment);
    }
  });
  for (const plot of plots) if (plot.segment === OPEN_GROUND) plot.segment = enclosed;
  return plots;
}
