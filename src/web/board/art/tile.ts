// Paints a tile. The ground turns with it; whatever stands on the ground stays upright.
import { Random } from "../../../rules/random.ts";
import { TILE_KINDS } from "../../../rules/tiles.ts";
import type { Rotation } from "../../../rules/types.ts";
import { MONASTERY } from "./base.ts";
import { type Canvas, disc, haloed, INK, type Look, line, moved, scaled, wash } from "./brush.ts";
import { ownersOfTile } from "./catalogue.ts";
import { paintCauseways, paintCities } from "./city.ts";
import { GRASS, MEADOW_GLOWS, paintCountryside, paintMeadow } from "./countryside.ts";
import { EXPANSION_ART } from "./expansions.ts";
import { artStamp, paintingsOf } from "./gallery.ts";
import { type Point, turn } from "./geometry.ts";
import { NOBODY } from "./ground.ts";
import { HOUSE_DEFINITIONS } from "./houses.ts";
import { layoutOf } from "./layout.ts";
import type { Mark } from "./marks.ts";
import { memory } from "./memory.ts";
import { PLAIN_FIELD, plainGround, plainWaters } from "./plain.ts";
import { paintRoads, paintViaducts, paintYard } from "./ways.ts";

/** Half of a border lies on the tile. It is heavier where the tile is shown small. */
const BORDERS: Readonly<Record<Look, [colour: string, width: number]>> = {
  fine: ["#33280f99", 1.7],
  coarse: ["#33280f99", 3],
  plain: ["#26201a99", 2.6],
};
/** On a small or a plain tile, marks grow up to this radius. */
const BOLD_RADIUS = 17;
const BOLDER = 1.35;

/** For a mark whose painting could not be fetched: its initials, in its expansion's colour. */
function standIn({ owner, name, rule }: Mark): string {
  const initials = `<text y='4' text-anchor='middle' font-family='sans-serif' font-size='11' font-weight='bold' fill='#fff' stroke='none'>${name.slice(0, 2)}</text>`;
  return scaled(haloed(disc(10), EXPANSION_ART[owner].sign.colour) + initials, Math.min(rule.radius, 14) / 12);
}

function paintMark(mark: Mark, look: Look): Canvas["standing"][number] {
  const radius = look === "fine" ? mark.radius : Math.max(mark.radius, Math.min(mark.radius * BOLDER, BOLD_RADIUS));
  const within = (at: number): number => Math.max(radius, Math.min(100 - radius, at));
  const at: Point = [within(mark.at[0]), within(mark.at[1])];
  const picture = paintingsOf(mark.owner)?.marks?.[mark.name] ?? standIn(mark);
  return { at, picture: scaled(picture, radius / mark.rule.radius) };
}

/** What counts in the game, which nothing may hide. */
function landmarksOf({ layout: { kind, yard, marks }, look, taken }: Canvas, town?: string): Canvas["standing"] {
  const landmarks = marks.map((mark) => paintMark(mark, look));
  // A clearing around each lets it be seen first.
  taken.push(...marks.map(({ at, radius }) => ({ at, radius: radius + 2 })));
  if (!yard || yard.segment === NOBODY) return landmarks;
  const own = paintingsOf(kind.set)?.building?.(kind, town);
  taken.push({ at: yard.at, radius: yard.radius + (own ? 11 : 2) });
  return [{ at: yard.at, picture: own ?? scaled(MONASTERY, Math.min(yard.radius, 30) / 22) }, ...landmarks];
}

function paint(canvas: Canvas, rotation: Rotation): void {
  paintMeadow(canvas);
  const paintGround = paintingsOf(canvas.layout.kind.set)?.paintGround;
  if (paintGround) paintGround(canvas);
  else canvas.ground.push(plainWaters(canvas.layout));
  paintRoads(canvas);
  paintCities(canvas, rotation);
  paintViaducts(canvas);
  paintCauseways(canvas);
  paintYard(canvas);
  paintCountryside(canvas);
}

function tileSvg(tile: string, rotation: Rotation, look: Look, town?: string): string {
  const layout = layoutOf(tile);
  const random = new Random(TILE_KINDS.indexOf(layout.kind));
  const canvas: Canvas = { layout, look, random, taken: [], ground: [], overhead: [], standing: [] };
  const landmarks = landmarksOf(canvas, town);
  if (look === "plain") canvas.ground.push(plainGround(layout));
  else paint(canvas, rotation);

  const backToFront = canvas.standing.toSorted((a, b) => turn(a.at, rotation)[1] - turn(b.at, rotation)[1]);
  const turned = (markup: string[]): string => `<g transform='rotate(${rotation} 50 50)'>${markup.join("")}</g>`;
  const upright = (things: Canvas["standing"]): string =>
    things.map(({ at, picture }) => moved(picture, turn(at, rotation))).join("");
  return [
    `<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 100 100' preserveAspectRatio='none' stroke='${INK}' stroke-width='.5' stroke-linejoin='round' stroke-linecap='round'>`,
    look === "fine" ? `<defs>${MEADOW_GLOWS}${HOUSE_DEFINITIONS}</defs>` : "",
    wash("M-5-5H105V105H-5Z", look === "plain" ? PLAIN_FIELD : GRASS),
    turned(canvas.ground),
    upright(backToFront),
    turned(canvas.overhead),
    upright(landmarks),
    line("M0 0H100V100H0Z", ...BORDERS[look]),
    "</svg>",
  ].join("");
}

const urls = memory<string>();

/** It has stand-ins for any paintings that have not been loaded. */
export function tileUrl(tile: string, rotation: Rotation, town?: string, look: Look = "fine"): string {
  const key = `${tile} ${rotation} ${town} ${look} ${artStamp(ownersOfTile(tile))}`;
  return urls(key, () => `data:image/svg+xml,${encodeURIComponent(tileSvg(tile, rotation, look, town))}`);
}
