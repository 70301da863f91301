// The ground of the plain tile set: flat colours that differ in lightness, with heavy outlines.
import { line, wash } from "./brush.ts";
import { ovalPath, pathOf } from "./geometry.ts";
import { CAUSEWAY_WIDTH, NOBODY, type Plan, ROAD_WIDTH, WATER_WIDTH } from "./ground.ts";
import { overrun } from "./ways.ts";

export const PLAIN_FIELD = "#e4f2cf";
const CITY = "#d9984a";
const OUTLINE = "#26201a";
const WATER = "#3d9be0";

export function plainWaters({ waters = [], pool }: Plan): string {
  const streams = waters.map((water) => line(overrun(water.line), WATER, WATER_WIDTH));
  return streams.join("") + (pool ? wash(ovalPath(pool.at, pool.radius), WATER) : "");
}

export function plainGround(plan: Plan): string {
  const { cities, roads, viaducts, causeways, yard } = plan;
  const network = roads.map((road) => overrun(road.line)).join("");
  const round = (path: string, fill: string): string => wash(path, fill) + line(path, OUTLINE, 2.4);
  const raised = (path: string, colour: string, width: number): string =>
    line(path, OUTLINE, width + 5, "999") + line(path, colour, width - 1, "999");
  return [
    plainWaters(plan),
    network && line(network, OUTLINE, ROAD_WIDTH + 2.5) + line(network, "#fff", ROAD_WIDTH - 2.5),
    ...cities.map(
      ({ outline, walls }) =>
        `<path d='${pathOf(outline)}Z' fill='${CITY}' stroke='${CITY}' stroke-width='2'/>${line(walls.map(pathOf).join(""), OUTLINE, 3.6)}`,
    ),
    ...viaducts.map((viaduct) => raised(pathOf(viaduct.line), "#fff", ROAD_WIDTH)),
    ...causeways.map((causeway) => raised(pathOf(causeway.line), CITY, CAUSEWAY_WIDTH)),
    yard ? round(ovalPath(yard.at, yard.radius), yard.segment === NOBODY ? OUTLINE : "#fff") : "",
  ].join("");
}
