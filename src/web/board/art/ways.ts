// Roads, bridges, and the ground at which roads end.
import { type Canvas, INK, inked, line, moved, SHADOW, WATER, wash } from "./brush.ts";
import { along, curve, distance, distanceToLine, type Line, ovalPath, type Point, pathOf } from "./geometry.ts";
import { NOBODY, ROAD_WIDTH } from "./ground.ts";
import { anyHouse } from "./houses.ts";
import { plotAt } from "./survey.ts";

const DUST = "#f6ebcb";
const KERB = "#97814a";

const WELL = inked([ovalPath([0, 0.8], 3.2, 2.6), "#c9bda3"], [ovalPath([0, 0.4], 1.9, 1.4), WATER]);

/** Ways go on past the border, so that their ends never show. */
export function overrun(way: Line): string {
  const beyond = ([x, y]: Point): Point[] => {
    const out = (at: number): number => (at < 0.01 ? -3 : at > 99.99 ? 103 : at);
    return [[out(x), out(y)]];
  };
  return pathOf([...beyond(way[0]), ...way, ...beyond(along(way, 1))]);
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

export function paintRoads({ layout: { roads, waters = [] }, look, ground }: Canvas): void {
  const all = roads.map((road) => overrun(road.line)).join("");
  const middles = roads.map((road) => pathOf(road.line.slice(1, -1))).join("");
  ground.push(
    line(all, "#b9c56a", ROAD_WIDTH + 4),
    line(all, KERB, ROAD_WIDTH + (look === "fine" ? 0.4 : 2.4)),
    line(all, DUST, ROAD_WIDTH - 1),
  );
  if (look === "fine")
    ground.push(
      line(all, "#ead9ac", 3),
      moved(line(middles, "#cbb580", 0.8, ".9 7 .7 4 1 9"), [1.5, 1.5]),
      moved(line(middles, "#cbb580", 0.8, "0 4 .9 10 .7 6"), [-1.5, -1.5]),
    );
  for (const road of roads) {
    const span = road.line.filter((at) => waters.some((water) => distanceToLine(at, water.line) < 13));
    if (span.length > 1) ground.push(line(pathOf(span), SHADOW, 16, "999"), bridge(span));
  }
}

/** A viaduct passes over the roofs, and its shadow bows away from it: the city and the fields go on beneath. */
export function paintViaducts({ layout: { viaducts }, overhead }: Canvas): void {
  for (const { line: span } of viaducts) {
    const shadow = curve([span[0], along(span, 1)], (share) => -0.55 * span.length * Math.sin(Math.PI * share) ** 0.6);
    overhead.push(line(pathOf(shadow), "#2b1a0c55", 7, "999"), bridge(span));
  }
}

export function paintYard({
  layout: { yard, plots, marks, cities },
  ground,
  look,
  standing,
  taken,
  random,
}: Canvas): void {
  // A yard that covers the tile is its building's to paint.
  if (!yard || yard.radius > 50) return;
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
    standing.push({ at: site, picture: anyHouse(random, look) });
    taken.push({ at: site, radius: 8 });
  }
}
