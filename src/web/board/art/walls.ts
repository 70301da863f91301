// Where a tile's walls run.
import type { Segment, TileKind } from "../../../rules/tiles.ts";
import { between, CENTRE, curve, type Line, type Point } from "./geometry.ts";
import type { City, Plan } from "./ground.ts";
import { cityAt, cornerAt, fieldAt, indicesOf, middleOfSide, sideNumbers, touches } from "./sides.ts";

/** How far a wall bows out from a side that another city closes in on, and how far that city's wall gives way. */
const HEMMED_DEPTH = 14;
const GIVING_WAY = 39;
const BASTION_RADIUS = 13;

/** Whether a city must stretch to a far corner, to part two fields or to keep a field from another city. */
function stretchesTo(kind: TileKind, city: Segment, corner: number): boolean {
  const [before, after] = [fieldAt(kind, corner * 2 - 1), fieldAt(kind, corner * 2)];
  if (before && after) return before !== after && touches(before, city);
  const neighbour = cityAt(kind, corner + (before ? 0 : 3));
  return touches(before ?? after, city) && !touches(before ?? after, neighbour);
}

/** A wall from corner to corner, with the city on its right. It leaves at under 45 degrees, clear of the next wall. */
function wallBetween(from: number, to: number, bow: number): Line {
  // A diagonal would be all but straight, so it gets a bulge around its middle turret.
  const bulge = (to - from) % 2 === 0 ? 2.4 : 0;
  const sway = (share: number): number =>
    (bow + bulge * Math.cos(6 * Math.PI * share) * Math.sin(Math.PI * share)) * Math.sin(Math.PI * share) ** 1.25;
  return curve([cornerAt(from), cornerAt(to)], sway);
}

/** Whether one other city holds the sides to the left and to the right. */
function isHemmedIn(kind: TileKind, side: number): boolean {
  const [own, left, right] = [0, 1, 3].map((turns) => cityAt(kind, side + turns));
  return own !== undefined && left !== undefined && left === right && left !== own;
}

/** Whether a city that is hemmed in still touches the field on the far side of the tile. */
function reachesAcross(kind: TileKind, side: number): boolean {
  return isHemmedIn(kind, side) && touches(fieldAt(kind, ((side + 2) % 4) * 2), cityAt(kind, side));
}

function planCity(kind: TileKind, segment: number): City {
  const city = kind.segments[segment];
  const sides = sideNumbers(city);
  const isOwn = (corner: number): boolean => sides.includes(corner) || sides.includes((corner + 3) % 4);
  const corners = [0, 1, 2, 3].filter((corner) => isOwn(corner) || stretchesTo(kind, city, corner));
  const sharesTile = indicesOf(kind, "city").length > 1;
  const enclosesField = kind.segments.some((other) => other.kind === "field" && other.edges.length === 0);
  // By how many sides the wall cuts off: one, two (a diagonal) or three (a cap).
  const bows = corners.every(isOwn)
    ? [sides.length === 3 ? 27 : sharesTile ? 19 : 23, enclosesField ? 21 : 5, -28]
    : [sharesTile ? 17 : 22, sharesTile ? 5 : -10];
  const walls: Line[] = [];
  const outline = corners.flatMap((from, index) => {
    const to = corners[(index + 1) % corners.length];
    if (sides.includes(from)) return [cornerAt(from)];
    const givesWay = (to - from + 4) % 4 === 1 && (isHemmedIn(kind, from) || reachesAcross(kind, (from + 2) % 4));
    walls.push(wallBetween(from, to, givesWay ? GIVING_WAY : bows[(to - from + 3) % 4]));
    return walls[walls.length - 1];
  });
  return { segment, outline, walls };
}

function shallowCap(segment: number, side: number): City {
  const wall = wallBetween((side + 1) % 4, side, -HEMMED_DEPTH);
  return { segment, outline: [cornerAt(side), ...wall], walls: [wall] };
}

function bastion(segment: number, [x, y]: Point): City {
  const ring = Array.from({ length: 25 }, (_, step): Point => {
    const angle = (step * Math.PI) / 12;
    return [x + BASTION_RADIUS * Math.cos(angle), y + BASTION_RADIUS * Math.sin(angle)];
  });
  return { segment, outline: ring, walls: [ring] };
}

/** Of two cities that cross, the one with more to show keeps the ground. */
function carriedCity(kind: TileKind): Segment | undefined {
  if (!isHemmedIn(kind, 0) || !isHemmedIn(kind, 1)) return undefined;
  return cityAt(kind, cityAt(kind, 0)?.pennant ? 1 : 0);
}

export function planCities(kind: TileKind): Pick<Plan, "cities" | "causeways"> {
  const plan: Pick<Plan, "cities" | "causeways"> = { cities: [], causeways: [] };
  for (const segment of indicesOf(kind, "city")) {
    const sides = sideNumbers(kind.segments[segment]);
    const [near, far] = [sides[0], (sides[0] + 2) % 4].map(middleOfSide);
    const bridge = (share: number): void => {
      plan.causeways.push({ segment, line: curve([between(near, far, 0.09), between(near, far, share)], () => 0) });
    };
    if (kind.segments[segment] === carriedCity(kind)) {
      plan.cities.push(...sides.map((side) => shallowCap(segment, side)));
      bridge(0.91);
    } else if (sides.length === 1 && isHemmedIn(kind, sides[0])) {
      plan.cities.push(shallowCap(segment, sides[0]));
      if (!reachesAcross(kind, sides[0])) continue;
      plan.cities.push(bastion(segment, between(CENTRE, far, 0.57)));
      bridge(0.7);
    } else plan.cities.push(planCity(kind, segment));
  }
  return plan;
}
