// Finds room on a kind of tile for its marks, and for a figure on each segment.
import { type TileKind, tileKind } from "../../../rules/tiles.ts";
import { along, CENTRE, type Disc, distance, distanceToBorder, type Point } from "./geometry.ts";
import { memory } from "./memory.ts";
import { type Plan, planTile } from "./plan.ts";
import { type Plot, plotAt, survey } from "./survey.ts";

/** As drawn. A mark shrinks where its segment has less room. */
export const MARK_RADIUS = {
  volcano: 23,
  cityCathedral: 27,
  garden: 14,
  inn: 15,
  dragon: 12,
  portal: 12,
  princess: 10,
  pennant: 9,
};
export type MarkName = keyof typeof MARK_RADIUS;

export interface Mark extends Disc {
  name: MarkName;
  /** The segment that it belongs to, unless it is the whole tile's. */
  segment?: number;
}

export interface Layout extends Plan {
  kind: TileKind;
  plots: Plot[];
  marks: Mark[];
  /** Where a figure stands, by segment. */
  anchors: Point[];
}

export function fits({ at, room }: Plot, radius: number, taken: readonly Disc[]): boolean {
  if (room < radius || distanceToBorder(at) < radius) return false;
  // What was taken last is likeliest to be in the way.
  return taken.findLast((disc) => distance(at, disc.at) < radius + disc.radius) === undefined;
}

/** The radius of the largest disc on a plot that keeps within its segment and its tile, and off what is `taken`. */
function clearance({ at, room }: Plot, taken: readonly Disc[]): number {
  let least = Math.min(room, distanceToBorder(at));
  for (const disc of taken) least = Math.min(least, distance(at, disc.at) - disc.radius);
  return least;
}

/** Of the plots with the `need`ed clearance, or as near to it as there is, the one that costs least. */
function choose(plots: Plot[], taken: readonly Disc[], need: number, cost: (at: Point) => number): Plot {
  let [best, bestMerit] = [plots[0], -Infinity];
  for (const plot of plots) {
    const merit = Math.min(clearance(plot, taken), need) * 8 - cost(plot.at);
    if (merit > bestMerit) [best, bestMerit] = [plot, merit];
  }
  return best;
}

function middleOf(plots: Plot[]): Point {
  const mean = (axis: number): number => plots.reduce((sum, { at }) => sum + at[axis], 0) / plots.length;
  return [mean(0), mean(1)];
}

/** Halfway along the stretch of a road that can be seen. */
function roadAnchor({ roads }: Plan, plots: Plot[], segment: number): Point {
  const line = roads.find((road) => road.segment === segment)?.line ?? [];
  const seen = line.filter((point) => plotAt(plots, point).segment === segment);
  return along(seen, seen.length === line.length ? 0.5 : 0.42);
}

function placeMarks(kind: TileKind, plan: Plan, plots: Plot[]): Mark[] {
  const marks: Mark[] = [];
  const own = (segment: number): Plot[] => plots.filter((plot) => plot.segment === segment);
  const fields = plots.filter(({ segment }) => kind.segments[segment]?.kind === "field");
  const place = (name: MarkName, ground: Plot[], cost: (at: Point) => number, segment?: number): void => {
    const plot = choose(ground, marks, MARK_RADIUS[name] + 2.5, cost);
    marks.push({ name, segment, at: plot.at, radius: Math.min(MARK_RADIUS[name], clearance(plot, marks)) });
  };
  const central = (at: Point): number => distance(at, CENTRE);
  const outOfTheWay = (at: Point): number => Math.abs(distance(at, CENTRE) - 38) / 4;

  kind.segments.forEach((segment, index) => {
    if (segment.cityCathedral) place("cityCathedral", own(index), central, index);
    if (segment.princess) place("princess", own(index), outOfTheWay, index);
    if (segment.pennant) place("pennant", own(index), outOfTheWay, index);
    if (segment.kind === "garden") place("garden", fields, central, index);
    if (segment.inn) {
      const road = roadAnchor(plan, plots, index);
      place("inn", fields, (at) => 3 * distance(at, road), index);
    }
  });
  const roadEndsAtVolcano = kind.symbol === "volcano" && plan.roads.length === 1;
  if (roadEndsAtVolcano && kind.segments[plan.roads[0].segment].edges.length === 1) {
    marks.push({ name: "volcano", at: [50, 42], radius: MARK_RADIUS.volcano });
  } else if (kind.symbol === "volcano") {
    place("volcano", fields, central);
  } else if (kind.symbol) {
    const ground = plots.filter(({ segment }) => ["field", "city"].includes(kind.segments[segment]?.kind));
    place(kind.symbol, ground, outOfTheWay);
  }
  return marks;
}

function layOut(kind: TileKind): Layout {
  const plan = planTile(kind);
  const plots = survey(kind, plan);
  const marks = placeMarks(kind, plan, plots);
  const anchors = kind.segments.map(({ kind: type }, segment): Point => {
    const own = plots.filter((plot) => plot.segment === segment);
    if (type === "garden") return marks.find((mark) => mark.segment === segment)?.at ?? CENTRE;
    if (type === "road") return roadAnchor(plan, plots, segment);
    if (segment === plan.yard?.segment) return plan.yard.at;
    const middle = middleOf(own);
    return choose(own, marks, 16, (at) => distance(at, middle)).at;
  });
  return { ...plan, kind, plots, marks, anchors };
}

const layouts = memory<Layout>();

export function layoutOf(tile: string): Layout {
  return layouts(tile, () => layOut(tileKind(tile)));
}
