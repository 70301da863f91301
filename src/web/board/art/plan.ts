// Where the walls, roads and rivers of a kind of tile run at rotation 0. All of it follows from the segments.
import type { Segment, TileKind } from "../../../rules/tiles.ts";
import { HALF_SIDES, SIDES, type Side } from "../../../rules/types.ts";
import { between, CENTRE, curve, type Disc, type Line, type Point, turn } from "./geometry.ts";

/** In place of a segment's index, for ground that belongs to none. */
export const NOBODY = -1;
export const ROAD_WIDTH = 7.5;
export const RIVER_WIDTH = 16;

export interface City {
  segment: number;
  outline: Line;
  walls: Line[];
}

/** A road or a river, which starts at a side of the tile. */
export interface Way {
  segment: number;
  line: Line;
  /** Carried over the city and the fields, which go on beneath it. */
  viaduct?: boolean;
}

/** The ground of a monastery or a cathedral, or the village in which roads end. */
export interface Yard extends Disc {
  segment: number;
}

export interface Plan {
  cities: City[];
  roads: Way[];
  rivers: Way[];
  yard?: Yard;
  /** The river's source or its lake. */
  pool?: Disc;
}

const sideNumbers = (segment: Segment): number[] => segment.edges.map((edge) => SIDES.indexOf(edge as Side));
const middleOf = (side: number): Point => turn([50, 0], side * 90);
/** Corner n is where side n begins, going clockwise. */
const cornerAt = (corner: number): Point => turn([0, 0], corner * 90);

function fieldAt(kind: TileKind, half: number): Segment | undefined {
  return kind.segments.find(({ edges }) => edges.includes(HALF_SIDES[(half + 8) % 8]));
}

/** Whether a city must stretch to a far corner, to part two fields or to keep a field from another city. */
function stretchesTo(kind: TileKind, city: Segment, corner: number): boolean {
  const [before, after] = [fieldAt(kind, corner * 2 - 1), fieldAt(kind, corner * 2)];
  const touches = (field?: Segment, other?: Segment): boolean =>
    field?.cities?.some((side) => other?.edges.includes(side)) ?? false;
  if (before && after) return before !== after && touches(before, city);
  const side = SIDES[(corner + (before ? 0 : 3)) % 4];
  const neighbour = kind.segments.find(({ edges }) => edges.includes(side));
  return touches(before ?? after, city) && !touches(before ?? after, neighbour);
}

/** A wall from corner to corner, with the city on its right. It leaves at under 45 degrees, clear of the next wall. */
function wallBetween(from: number, to: number, bow: number): Line {
  // A diagonal would be all but straight, so it gets a bulge around its middle tower.
  const bulge = (to - from) % 2 === 0 ? 2.4 : 0;
  const sway = (share: number): number =>
    (bow + bulge * Math.cos(6 * Math.PI * share) * Math.sin(Math.PI * share)) * Math.sin(Math.PI * share) ** 1.25;
  return curve([cornerAt(from), cornerAt(to)], sway);
}

function planCity(kind: TileKind, segment: number): City {
  const city = kind.segments[segment];
  const sides = sideNumbers(city);
  const isOwn = (corner: number): boolean => sides.includes(corner) || sides.includes((corner + 3) % 4);
  const corners = [0, 1, 2, 3].filter((corner) => isOwn(corner) || stretchesTo(kind, city, corner));
  const stretched = !corners.every(isOwn);
  const sharesTile = kind.segments.some((other) => other !== city && other.kind === "city");
  const enclosesField = kind.segments.some((other) => other.kind === "field" && other.edges.length === 0);
  // By how many sides the wall cuts off: one, two (a diagonal) or three (a cap).
  const bows = stretched
    ? [sharesTile ? 17 : 21, sharesTile ? 5 : -10]
    : [sides.length === 3 ? 27 : 23, enclosesField ? 21 : 5, -28];
  const walls: Line[] = [];
  const outline = corners.flatMap((from, index) => {
    const to = corners[(index + 1) % corners.length];
    if (sides.includes(from)) return [cornerAt(from)];
    walls.push(wallBetween(from, to, bows[(to - from + 3) % 4]));
    return walls[walls.length - 1];
  });
  return { segment, outline, walls };
}

/** Every way meets the border at a right angle and in the middle, so its winding dies away at both ends. */
function wind(controls: Line, winding: number, bow = 0): Line {
  return curve(controls, (share) => Math.sin(Math.PI * share) ** 2 * (bow + winding * Math.sin(2 * Math.PI * share)));
}

function wayThrough([from, to]: number[], winding: number, bow: number): Line {
  const [start, end] = [middleOf(from), middleOf(to)];
  const controls = [start, between(start, CENTRE, 0.62), between(end, CENTRE, 0.62), end];
  return (to - from) % 2 === 0 ? wind(controls, winding, bow) : wind(controls, winding / 2);
}

function wayTo(side: number, end: Point, winding: number): Line {
  return wind([middleOf(side), between(middleOf(side), CENTRE, 0.6), end], winding);
}

function planYard(kind: TileKind, cities: City[]): Yard | undefined {
  const has = (wanted: Segment["kind"]): number => kind.segments.findIndex((segment) => segment.kind === wanted);
  if (has("cathedral") >= 0) return { segment: has("cathedral"), at: CENTRE, radius: 29 };
  if (has("monastery") >= 0) {
    const at: Point = has("river") >= 0 ? [50, 31] : cities.length > 0 ? [50, 38] : CENTRE;
    return { segment: has("monastery"), at, radius: at === CENTRE ? 23 : 20 };
  }
  const ends = kind.segments.filter((segment) => segment.kind === "road" && segment.edges.length === 1);
  const meet = ends.length > 1 && cities.every(({ segment }) => kind.segments[segment].edges.length === 1);
  return meet ? { segment: NOBODY, at: [50, cities.length === 1 ? 54 : 50], radius: 10 } : undefined;
}

/** The point well inside a city for which a road makes. */
function heartOf(city: Segment): Point {
  const middles = sideNumbers(city).map(middleOf);
  const mean = (axis: number): number => middles.reduce((sum, point) => sum + point[axis], 0) / middles.length;
  return between([mean(0), mean(1)], CENTRE, 0.35);
}

export function planTile(kind: TileKind): Plan {
  const indices = (wanted: Segment["kind"]): number[] =>
    kind.segments.flatMap((segment, index) => (segment.kind === wanted ? [index] : []));
  const cities = indices("city").map((segment) => planCity(kind, segment));
  const yard = planYard(kind, cities);
  const roadsEnd = yard?.at ?? (cities.length > 0 ? heartOf(kind.segments[cities[0].segment]) : CENTRE);

  const roads = indices("road").map((segment): Way => {
    const sides = sideNumbers(kind.segments[segment]);
    if (sides.length === 1) return { segment, line: wayTo(sides[0], roadsEnd, 3) };
    const viaduct = fieldAt(kind, sides[0] * 2) === fieldAt(kind, sides[0] * 2 + 1);
    return { segment, viaduct, line: viaduct ? wayThrough(sides, 0, 0) : wayThrough(sides, 7, -4 * cities.length) };
  });
  // A lane from the village to a gate parts the fields on either side of that city.
  for (const { segment } of yard?.segment === NOBODY ? cities : []) {
    const [side] = sideNumbers(kind.segments[segment]);
    if (fieldAt(kind, side * 2 - 1) === fieldAt(kind, side * 2 + 2)) continue;
    roads.push({ segment: NOBODY, line: wayTo(side, CENTRE, 0) });
  }

  let pool: Disc | undefined;
  const rivers = indices("river").map((segment): Way => {
    const sides = sideNumbers(kind.segments[segment]);
    const bow = yard ? -18 : cities.length === 1 ? -6 : 0;
    if (sides.length === 2) return { segment, line: wayThrough(sides, bow || cities.length > 0 ? 2 : 8, bow) };
    pool = kind.id === "lake" ? { at: [54, 50], radius: 29 } : { at: [42, 52], radius: 12 };
    return { segment, line: wayTo(sides[0], pool.at, 5) };
  });
  return { cities, roads, rivers, yard, pool };
}
