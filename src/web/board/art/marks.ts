// Finds room on a kind of tile for its marks.
import type { TileKind } from "../../../rules/tiles.ts";
import { marksWantedOn, type WantedMark } from "./catalogue.ts";
import { along, CENTRE, type Disc, distance, distanceToBorder, type Point } from "./geometry.ts";
import type { Plan } from "./ground.ts";
import { type Plot, plotAt } from "./survey.ts";

export type Mark = WantedMark & Disc;

/** The radius of the largest disc on a plot that keeps within its segment and its tile, and off what is `taken`. */
function clearance({ at, room }: Plot, taken: readonly Disc[]): number {
  let least = Math.min(room, distanceToBorder(at));
  for (const disc of taken) least = Math.min(least, distance(at, disc.at) - disc.radius);
  return least;
}

/** Of the plots with the `need`ed clearance, or as near to it as there is, the one that costs least. */
export function choose(plots: Plot[], taken: readonly Disc[], need: number, cost: (at: Point) => number): Plot {
  let [best, bestMerit] = [plots[0], -Infinity];
  for (const plot of plots) {
    const merit = Math.min(clearance(plot, taken), need) * 8 - cost(plot.at);
    if (merit > bestMerit) [best, bestMerit] = [plot, merit];
  }
  return best;
}

/** Halfway along the stretch of a road that can be seen, and well away from a bridge over it. */
export function roadAnchor({ roads, viaducts }: Plan, plots: Plot[], segment: number): Point {
  const line = roads.find((road) => road.segment === segment)?.line ?? [];
  if (viaducts.some((viaduct) => viaduct.segment !== segment)) return along(line, 0.2);
  const seen = line.filter((point) => plotAt(plots, point).segment === segment);
  return along(seen, seen.length === line.length ? 0.5 : 0.42);
}

const central = (at: Point): number => distance(at, CENTRE);
const outOfTheWay = (at: Point): number => Math.abs(distance(at, CENTRE) - 38) / 4;

export function placeMarks(kind: TileKind, plan: Plan, plots: Plot[]): Mark[] {
  const marks: Mark[] = [];
  const roadLeadsNowhere = plan.roads.length === 1 && distance(along(plan.roads[0].line, 1), CENTRE) < 1 && !plan.yard;
  for (const wanted of marksWantedOn(kind).sort((a, b) => b.rule.radius - a.rule.radius)) {
    const { rule, segment = 0 } = wanted;
    if (rule.central && roadLeadsNowhere) {
      marks.push({ ...wanted, at: [50, 42], radius: rule.radius });
      continue;
    }
    const allowed = (index: number): boolean => {
      const type = kind.segments[index]?.kind;
      return rule.on === "own" ? index === segment : type === "field" || (rule.on === "any" && type === "city");
    };
    const road = rule.on === "roadside" && roadAnchor(plan, plots, segment);
    const cost = road ? (at: Point) => 3 * distance(at, road) : rule.central ? central : outOfTheWay;
    const plot = choose(
      plots.filter((each) => allowed(each.segment)),
      marks,
      rule.radius + (road ? 0.5 : 2.5),
      cost,
    );
    marks.push({ ...wanted, at: plot.at, radius: Math.min(rule.radius, clearance(plot, marks)) });
  }
  return marks;
}
