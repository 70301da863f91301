// Where a tile's roads run, and where they end.
import type { Segment, TileKind } from "../../../rules/tiles.ts";
import { between, CENTRE, curve, distance, type Line, type Point, turn } from "./geometry.ts";
import { NOBODY, type Plan, type Site, type Way, type Yard } from "./ground.ts";
import { fieldAt, indicesOf, middleOfSide, sideNumbers, touches } from "./sides.ts";

/** Every way meets the border at a right angle and in the middle, so its winding dies away at both ends. */
function wind(controls: Line, winding: number, bow = 0): Line {
  return curve(controls, (share) => Math.sin(Math.PI * share) ** 2 * (bow + winding * Math.sin(2 * Math.PI * share)));
}

export function wayThrough([from, to]: number[], winding: number, bow: number): Line {
  const [start, end] = [middleOfSide(from), middleOfSide(to)];
  const controls = [start, between(start, CENTRE, 0.62), between(end, CENTRE, 0.62), end];
  return (to - from) % 2 === 0 ? wind(controls, winding, bow) : wind(controls, winding / 2);
}

export function wayTo(side: number, end: Point, winding: number): Line {
  return wind([middleOfSide(side), between(middleOfSide(side), CENTRE, 0.6), end], winding);
}

/** A road that swings in to run along the wall of the city at `citySide`. */
function wayAlongWall(sides: number[], citySide: number): Line {
  // Worked out with the city in the north.
  const [east, west] = sides.map((side) => middleOfSide((side - citySide + 4) % 4)).sort((a, b) => b[0] - a[0]);
  const x = 50 + (east[0] + west[0] - 100) / 5;
  const y = x === 50 ? 32.5 : 31;
  const half = (start: Point, reach: number): Line =>
    curve([start, between(start, CENTRE, 0.45), [x + reach, y], [x, y]], () => 0).filter((_, step) => step % 2 === 0);
  return [...half(east, 20), ...half(west, -20).toReversed().slice(1)].map((at) => turn(at, citySide * 90));
}

const fieldsBeside = (kind: TileKind, side: number): (Segment | undefined)[] =>
  [0, 1].map((half) => fieldAt(kind, side * 2 + half));

/** A road ends at a city if the fields on both sides of it touch that city. */
function cityAhead(kind: TileKind, side: number): Segment | undefined {
  const fields = fieldsBeside(kind, side);
  return kind.segments.find((city) => city.kind === "city" && fields.every((field) => touches(field, city)));
}

/** The point well inside a city for which a road makes. */
function heartOf(city: Segment): Point {
  const middles = sideNumbers(city).map(middleOfSide);
  const mean = (axis: number): number => middles.reduce((sum, point) => sum + point[axis], 0) / middles.length;
  return between([mean(0), mean(1)], CENTRE, 0.35);
}

function deadEndsOf(kind: TileKind): number[] {
  return kind.segments.filter(({ kind: type, edges }) => type === "road" && edges.length === 1).flatMap(sideNumbers);
}

function endOfRoad(kind: TileKind, side: number): Point {
  const city = cityAhead(kind, side) ?? kind.segments[indicesOf(kind, "city")[0]];
  if (!city) return CENTRE;
  const sharesField = (other: number): boolean =>
    other !== side && fieldsBeside(kind, other).some((field) => fieldsBeside(kind, side).includes(field));
  if (!deadEndsOf(kind).some((other) => sharesField(other) && cityAhead(kind, other) === city)) return heartOf(city);
  // Two roads keep apart, so that the field between them reaches the wall.
  const nearSide = sideNumbers(city).find((own) => (own - side) % 2 !== 0) ?? side;
  return between(heartOf(city), middleOfSide(nearSide), 0.55);
}

/** Roads that have nowhere else to end do so in a village. */
export function planVillage(kind: TileKind): Yard | undefined {
  const loose = deadEndsOf(kind).filter((side) => !cityAhead(kind, side));
  const cities = indicesOf(kind, "city").length;
  const wanted = loose.length > 1 || (loose.length === 1 && cities === 0 && !kind.symbol);
  return wanted ? { segment: NOBODY, at: [50, cities === 1 ? 54 : 50], radius: 10 } : undefined;
}

/** The sides of the one-sided cities that have different fields to their left and right. */
function partingCities(kind: TileKind): number[] {
  const caps = kind.segments.filter(({ kind: type, edges }) => type === "city" && edges.length === 1);
  return caps.flatMap(sideNumbers).filter((side) => fieldAt(kind, side * 2 - 1) !== fieldAt(kind, side * 2 + 2));
}

/** The stretch of a straight road that crosses a city or another road, and any field that is the same on both sides. */
function raisedPart(kind: TileKind, sides: number[], line: Line, reach: number): Line {
  const overField = sides.map((side) => new Set(fieldsBeside(kind, side)).size === 1);
  return line
    .slice(1, -1)
    .filter((at, index) => overField[index < line.length / 2 ? 0 : 1] || distance(at, CENTRE) < reach);
}

export function planRoads(kind: TileKind, { yard }: Site): Pick<Plan, "roads" | "viaducts"> {
  const [roads, viaducts]: Way[][] = [[], []];
  const cities = indicesOf(kind, "city");
  const [parting] = deadEndsOf(kind).length === 0 ? partingCities(kind) : [];
  for (const segment of indicesOf(kind, "road")) {
    const sides = sideNumbers(kind.segments[segment]);
    const straight = sides.length === 2 && (sides[0] + sides[1]) % 2 === 0;
    const across = kind.segments.find((other) =>
      [1, 3].every((turns) => sideNumbers(other).includes((sides[0] + turns) % 4)),
    );
    const add = (line: Line): number => roads.push({ segment, line });
    if (sides.length === 1) add(wayTo(sides[0], yard?.at ?? endOfRoad(kind, sides[0]), 3));
    // A fork has no village: each branch curves into each other.
    else if (sides.length > 2)
      for (const [index, side] of sides.entries()) add(wayThrough([side, sides[(index + 1) % sides.length]], 0, 0));
    else if (straight && (across?.kind === "city" || across?.kind === "road")) {
      const line = wayThrough(sides, 0, 0);
      add(line);
      if (viaducts.length === 0)
        viaducts.push({ segment, line: raisedPart(kind, sides, line, across.kind === "city" ? 37 : 17) });
    } else if (parting !== undefined) add(wayAlongWall(sides, parting));
    else add(wayThrough(sides, cities.length > 1 ? 2 : 7, cities.length === 1 ? -4 : 0));
  }
  // A lane from the village to a gate parts the fields on either side of that city.
  const lanes = yard?.segment === NOBODY ? partingCities(kind) : [];
  return { roads: [...roads, ...lanes.map((side) => ({ segment: NOBODY, line: wayTo(side, CENTRE, 0) }))], viaducts };
}
