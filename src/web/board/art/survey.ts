// Measures a plan on a grid. The fields are whatever the walls, roads and waters leave between them.
import { polygonContains } from "d3-polygon";
import type { TileKind } from "../../../rules/tiles.ts";
import { HALF_SIDES, type HalfSide } from "../../../rules/types.ts";
import { type Disc, distance, distanceToBorder, distanceToLine, type Point, turn } from "./geometry.ts";
import { CAUSEWAY_WIDTH, type City, NOBODY, type Plan, ROAD_WIDTH, WATER_WIDTH, type Way } from "./ground.ts";
import { memory } from "./memory.ts";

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
const GRID = Array.from(
  { length: ACROSS ** 2 },
  (_, at): Point => [(at % ACROSS) * STEP, Math.floor(at / ACROSS) * STEP],
);

/** Something on the ground, with each grid point's distance from its rim, which is negative within it. */
interface Cover {
  segment: number;
  gaps: number[];
}

// Many kinds of tile share a wall or a road.
const measured = memory<number[]>();

function strip({ segment, line }: Way, width: number): Cover {
  return { segment, gaps: measured(`${width} ${line}`, () => GRID.map((at) => distanceToLine(at, line) - width / 2)) };
}

function round(disc: Disc, segment: number): Cover {
  return { segment, gaps: GRID.map((at) => distance(at, disc.at) - disc.radius) };
}

function walled({ segment, outline, walls }: City): Cover {
  const gapAt = (at: Point): number => {
    // A point on the border is moved in a hair, as a polygon holds only some of its own edges.
    const within = polygonContains(outline as [number, number][], [0.01 + at[0] * 0.9998, 0.01 + at[1] * 0.9998]);
    return (within ? -1 : 1) * Math.min(100, ...walls.map((wall) => distanceToLine(at, wall))) - WALL_REACH;
  };
  return { segment, gaps: measured(`${outline}`, () => GRID.map(gapAt)) };
}

/** From the bottom up. */
function coversOf({ cities, roads, waters = [], yard, pool }: Plan): Cover[] {
  return [
    ...waters.map((water) => strip(water, WATER_WIDTH)),
    ...(pool ? [round(pool, waters[0].segment)] : []),
    ...roads.map((road) => strip(road, ROAD_WIDTH)),
    ...cities.map(walled),
    ...(yard ? [round(yard, yard.segment)] : []),
  ];
}

function lay(plots: Plot[], covers: Cover[]): void {
  for (const { segment, gaps } of covers) {
    plots.forEach((plot, index) => {
      if (gaps[index] < 0) plot.segment = segment;
      plot.room = gaps[index] < 0 ? -gaps[index] : Math.min(plot.room, gaps[index]);
    });
  }
}

export function fits({ at, room }: Plot, radius: number, taken: readonly Disc[]): boolean {
  if (room < radius || distanceToBorder(at) < radius) return false;
  // What was taken last is likeliest to be in the way.
  return taken.findLast((disc) => distance(at, disc.at) < radius + disc.radius) === undefined;
}

function indexAt(at: Point): number {
  return Math.round(at[1] / STEP) * ACROSS + Math.round(at[0] / STEP);
}

export function plotAt(plots: readonly Plot[], at: Point): Plot {
  return plots[indexAt(at)];
}

function flood(plots: Plot[], start: Point, segment: number): void {
  const waiting = [indexAt(start)];
  for (let index = waiting.pop(); index !== undefined; index = waiting.pop()) {
    if (plots[index].segment !== OPEN_GROUND) continue;
    plots[index].segment = segment;
    if (index % ACROSS > 0) waiting.push(index - 1);
    if (index % ACROSS < ACROSS - 1) waiting.push(index + 1);
    if (index >= ACROSS) waiting.push(index - ACROSS);
    if (index + ACROSS < plots.length) waiting.push(index + ACROSS);
  }
}

export function survey(kind: TileKind, plan: Plan): Plot[] {
  const plots = GRID.map((at): Plot => ({ at, segment: OPEN_GROUND, room: Infinity }));
  lay(plots, coversOf(plan));
  const fields = kind.segments.flatMap(({ kind: type, edges }, segment) =>
    type === "field" ? [{ edges, segment }] : [],
  );
  for (const { edges, segment } of fields) {
    for (const edge of edges) {
      const half = HALF_SIDES.indexOf(edge as HalfSide);
      flood(plots, turn([half % 2 ? 70 : 30, 0], Math.floor(half / 2) * 90), segment);
    }
  }
  // The enclosed fields take the pockets that are left, in turn.
  for (const { segment } of fields.filter(({ edges }) => edges.length === 0)) {
    const pocket = plots.find((plot) => plot.segment === OPEN_GROUND && plot.room > 2 * STEP);
    if (pocket) flood(plots, pocket.at, segment);
  }
  for (const plot of plots) if (plot.segment === OPEN_GROUND) plot.segment = NOBODY;
  // Last, as the fields go on beneath them.
  lay(
    plots,
    plan.viaducts.map((viaduct) => strip(viaduct, ROAD_WIDTH)),
  );
  lay(
    plots,
    plan.causeways.map((causeway) => strip(causeway, CAUSEWAY_WIDTH)),
  );
  return plots;
}
