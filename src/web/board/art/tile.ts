// Paints a tile. The ground turns with it; whatever stands on the ground stays upright.
import { Random } from "../../../rules/random.ts";
import { kindIndex } from "../../../rules/tiles.ts";
import type { Rotation } from "../../../rules/types.ts";
import { type Canvas, INK, moved, scaled, wash } from "./brush.ts";
import { cathedralPicture } from "./cathedrals.ts";
import { paintCities } from "./city.ts";
import { GRASS, MEADOW_GLOWS, paintCountryside, paintMeadow } from "./countryside.ts";
import { turn } from "./geometry.ts";
import { HOUSE_DEFINITIONS } from "./houses.ts";
import { MARKS, MONASTERY } from "./landmarks.ts";
import { layoutOf, MARK_RADIUS } from "./layout.ts";
import { memory } from "./memory.ts";
import { paintRivers, paintRoads, paintViaducts, paintYard } from "./ways.ts";

/** What counts in the game, which nothing may hide. */
function landmarksOf({ layout: { kind, yard, marks }, taken }: Canvas, town?: string): Canvas["standing"] {
  const landmarks = marks.map(({ at, name, radius }) => ({
    at,
    picture: scaled(MARKS[name], radius / MARK_RADIUS[name]),
  }));
  const building = yard && kind.segments[yard.segment]?.kind;
  if (!building) return landmarks;
  const picture = building === "cathedral" ? cathedralPicture(kind.id, town) : scaled(MONASTERY, yard.radius / 22);
  taken.push({ at: yard.at, radius: yard.radius + (building === "cathedral" ? 11 : 2) });
  return [{ at: yard.at, picture }, ...landmarks];
}

function tileSvg(tile: string, rotation: Rotation, town?: string): string {
  const layout = layoutOf(tile);
  const random = new Random(kindIndex(tile));
  const canvas: Canvas = { layout, random, taken: [...layout.marks], ground: [], overhead: [], standing: [] };
  const landmarks = landmarksOf(canvas, town);
  paintMeadow(canvas);
  paintRivers(canvas);
  paintRoads(canvas);
  paintCities(canvas, rotation);
  paintViaducts(canvas);
  paintYard(canvas);
  paintCountryside(canvas);

  const backToFront = canvas.standing.toSorted((a, b) => turn(a.at, rotation)[1] - turn(b.at, rotation)[1]);
  const turned = (markup: string[]): string => `<g transform='rotate(${rotation} 50 50)'>${markup.join("")}</g>`;
  const upright = (things: Canvas["standing"]): string =>
    things.map(({ at, picture }) => moved(picture, turn(at, rotation))).join("");
  return (
    `<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 100 100' preserveAspectRatio='none' stroke='${INK}' stroke-width='.5' stroke-linejoin='round' stroke-linecap='round'>` +
    `<defs>${MEADOW_GLOWS}${HOUSE_DEFINITIONS}</defs>${wash("M-5-5H105V105H-5Z", GRASS)}` +
    `${turned(canvas.ground)}${upright(backToFront)}${turned(canvas.overhead)}${upright(landmarks)}</svg>`
  );
}

const urls = memory<string>();

export function tileUrl(tile: string, rotation: Rotation, town?: string): string {
  const paint = (): string => `data:image/svg+xml,${encodeURIComponent(tileSvg(tile, rotation, town))}`;
  return urls(`${tile} ${rotation} ${town}`, paint);
}
