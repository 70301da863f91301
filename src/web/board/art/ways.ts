// Rivers, roads, bridges, and the ground at which roads end.
import { type Canvas, INK, inked, line, moved, SHADE, SHADOW, wash } from "./brush.ts";
import {
  along,
  curve,
  type Disc,
  distance,
  distanceToLine,
  type Line,
  ovalPath,
  type Point,
  pathOf,
} from "./geometry.ts";
import { anyHouse } from "./houses.ts";
import { NOBODY, RIVER_WIDTH, ROAD_WIDTH } from "./plan.ts";
import { plotAt } from "./survey.ts";

export const WATER = "#58a8d4";
const DUST = "#f6ebcb";
const KERB = "#97814a";

const SPRING =
  wash(ovalPath([0, -3], 17, 5), SHADOW) +
  inked(["M-17-4-13-14-8-15-3-24 4-22 8-15 13-13 16-3 6-5H-6Z", "#b4b0a2"]) +
  wash("M-3-24 4-22 8-15 13-13 16-3 6-5 3-15ZM-13-14-8-15-6-5-10-4.5Z", SHADE) +
  wash("M-2-15H2L4 0H-4Z", "#bfe6f7") +
  line("M-1-12-2-1M1.2-10 1.8-1M-5 1q5 3 10 0", "#fff", 0.9);

const BOAT =
  line("M-10 5q5 2 10 0t10 0", "#c8ebf8", 0.8) +
  inked(["M-8 1H8L5 5H-5Z", "#8c5529"], ["M0-.5V-13Q7-7 7-.5Z", "#fffaf0"], ["M-1.2-.5V-10L-6-.5Z", "#d9573a"]);

const WELL = inked([ovalPath([0, 0.8], 3.2, 2.6), "#c9bda3"], [ovalPath([0, 0.4], 1.9, 1.4), WATER]);

/** Ways go on past the border, so that their ends never show. */
function overrun(way: Line): string {
  const beyond = ([x, y]: Point): Point[] => {
    const out = (at: number): number => (at < 0.01 ? -3 : at > 99.99 ? 103 : at);
    return [[out(x), out(y)]];
  };
  return pathOf([...beyond(way[0]), ...way, ...beyond(along(way, 1))]);
}

function shoreOf({ at: [x, y], radius }: Disc): string {
  const rim = Array.from({ length: 40 }, (_, step): Point => {
    const angle = (step / 20) * Math.PI;
    const reach = radius * (1 + 0.05 * Math.sin(3 * angle + 1) + 0.03 * Math.sin(5 * angle)) - RIVER_WIDTH / 2;
    return [x + reach * Math.cos(angle), y + reach * Math.sin(angle)];
  });
  return `${pathOf(rim)}Z`;
}

export function paintRivers({ layout: { rivers, pool, kind }, ground, standing, taken }: Canvas): void {
  for (const river of rivers) {
    const course = overrun(river.line) + (pool ? shoreOf(pool) : "");
    const ripples = [-3.5, 3].map((side) => pathOf(river.line.slice(2, -2).map(([x, y]) => [x + side, y + side])));
    ground.push(
      line(course, "#d9d08c", RIVER_WIDTH + 3.5),
      line(course, "#3f7f9c", RIVER_WIDTH + 0.6),
      line(course, "#7cc2e2", RIVER_WIDTH - 0.8),
      line(course, WATER, RIVER_WIDTH - 5.5),
      pool ? wash(shoreOf(pool), WATER) : "",
      line(ripples[0], "#d4f0fb", 0.7, "6 9 3 11") + line(ripples[1], "#d4f0fb", 0.7, "0 7 5 10"),
    );
  }
  if (!pool) return;
  standing.push({ at: pool.at, picture: kind.id === "lake" ? BOAT : SPRING });
  taken.push({ at: pool.at, radius: 25 });
}

/** Of timber, so that it is not taken for a wall. */
function bridge(span: Line): string {
  const strip = (colour: string, width: number, dashes = "999"): string => line(pathOf(span), colour, width, dashes);
  return (
    strip(INK, 12, "1.2 5") +
    strip(INK, 10.4) +
    strip("#a8672f", 9.4) +
    strip("#f0d9a4", 7) +
    strip("#c9a566", 7, ".4 1.8")
  );
}

export function paintRoads({ layout: { roads, rivers }, ground }: Canvas): void {
  const all = roads.map((road) => overrun(road.line)).join("");
  const middles = roads.map((road) => pathOf(road.line.slice(1, -1))).join("");
  ground.push(
    line(all, "#b9c56a", ROAD_WIDTH + 4),
    line(all, KERB, ROAD_WIDTH + 0.4),
    line(all, DUST, ROAD_WIDTH - 1),
    line(all, "#ead9ac", 3),
    moved(line(middles, "#cbb580", 0.8, ".9 7 .7 4 1 9"), [1.5, 1.5]),
    moved(line(middles, "#cbb580", 0.8, "0 4 .9 10 .7 6"), [-1.5, -1.5]),
  );
  for (const road of roads) {
    const span = road.line.filter((at) => rivers.some((river) => distanceToLine(at, river.line) < 13));
    if (span.length > 1) ground.push(line(pathOf(span), SHADOW, 16, "999"), bridge(span));
  }
}

/** A viaduct passes over the roofs, and its shadow bows away from it: the city and the fields go on beneath. */
export function paintViaducts({ layout: { roads }, overhead }: Canvas): void {
  for (const { line: road } of roads.filter(({ viaduct }) => viaduct)) {
    const span = road.slice(1, -1);
    const shadow = curve([span[0], along(span, 1)], (share) => -12 * Math.sin(Math.PI * share) ** 0.6);
    overhead.push(line(pathOf(shadow), "#2b1a0c55", 7, "999"), bridge(span));
  }
}

export function paintYard({ layout: { yard, plots, marks, cities }, ground, standing, taken, random }: Canvas): void {
  if (!yard) return;
  const { at, radius, segment } = yard;
  ground.push(
    wash(ovalPath(at, radius + 0.4), KERB),
    wash(ovalPath(at, radius - 0.4), segment === NOBODY ? DUST : "#e9d9ae"),
    line(ovalPath(at, radius - 2.6), "#d2bd88", 1.8, "2.2 1"),
  );
  if (segment !== NOBODY) return;
  standing.push({ at, picture: WELL });
  // Between two cities, houses would seem to join them.
  if (cities.length > 1) return;
  for (const corner of [
    [-1, -1],
    [1, -1],
    [-1, 1],
    [1, 1],
  ]) {
    const site: Point = [at[0] + corner[0] * 12.5, at[1] + corner[1] * 12];
    if (plotAt(plots, site).room < 4 || marks.some((mark) => distance(mark.at, site) < mark.radius + 5)) continue;
    standing.push({ at: site, picture: anyHouse(random) });
    taken.push({ at: site, radius: 8 });
  }
}
