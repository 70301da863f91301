// Walled cities.
import { Random } from "../../../rules/random.ts";
import { edgeKindAt } from "../../../rules/tiles.ts";
import { type Rotation, SIDES } from "../../../rules/types.ts";
import { type Canvas, INK, inked, line, moved, plotsOf, row, SHADE, SHADOW, scatter, wash } from "./brush.ts";
import { OAK } from "./countryside.ts";
import {
  along,
  distance,
  distanceToBorder,
  distanceToLine,
  type Line,
  ovalPath,
  type Point,
  pathOf,
  turn,
} from "./geometry.ts";
import { CAUSEWAY_WIDTH } from "./ground.ts";
import { anyHouse } from "./houses.ts";
import { fits } from "./survey.ts";

const PAVING = "#d6b274";
const STONE = "#e2dccd";
const STONE_FACE = "#a39a88";

const TURRET =
  wash(ovalPath([2, 5], 5.4, 2.4), SHADOW) +
  inked(["M-3.8-3V4.5Q0 7 3.8 4.5V-3Z", STONE], ["M-4.9-2.4 0-10.5 4.9-2.4Q0 0-4.9-2.4Z", "#4d6c8f"]) +
  wash("M0-10.5 4.9-2.4 3.8-1.9V4.5L1.4 5.6V-1.3Z", SHADE) +
  wash("M-1.4 .8h1.2v2.6h-1.2Z", INK);

const GATE =
  wash(ovalPath([2, 5], 7.5, 2.4), SHADOW) +
  inked(
    [`M-6 5.5V-6.5${"h2.4v1.8h2.4v-1.8".repeat(2)}H6V5.5Z`, STONE],
    ["M-2.8 5.5V1a2.8 2.8 0 0 1 5.6 0V5.5Z", "#553520"],
  ) +
  wash("M3.8-6.5H6V5.5H3.8Z", SHADE) +
  line(`M-6-3.2H6${row([-1.4, -1], 3, 1.4, "v3")}`, STONE_FACE, 0.5);

/** The top of a wall: its merlons are the dashes of a stroke that is wider than the walk between them. */
function battlements(rampart: string): string {
  return (
    line(rampart, INK, 5.4, "3 1.6") +
    line(rampart, INK, 3.2) +
    line(rampart, STONE, 4.5, "0 .4 2.2 2") +
    line(rampart, STONE, 2.3)
  );
}

/** The houses that stand astride an open side. Both tiles draw the same ones, each its own half. */
function buildOnBorder({ layout, look, taken, standing }: Canvas, rotation: Rotation): void {
  SIDES.forEach((side, index) => {
    if (edgeKindAt(layout.kind, rotation, side) !== "city") return;
    const random = new Random(index % 2 ? 11 : 4);
    const across = side === "N" || side === "W" ? 0 : 100;
    for (const offset of look === "fine" ? [26, 38, 50, 62, 74] : [38, 62]) {
      const shift = across + (offset % 24 === 2 ? -1.5 : 1.5);
      const at = turn(index % 2 ? [shift, offset] : [offset, shift], 360 - rotation);
      standing.push({ at, picture: anyHouse(random, look) });
      taken.push({ at, radius: 5 });
    }
  });
}

/** None on a ring, and none where the opposite wall is so near that the field between would be hidden, or on a road. */
function turretsOn(wall: Line, { cities, roads }: Canvas["layout"]): Point[] {
  const span = distance(wall[0], along(wall, 1));
  const others = cities.flatMap(({ walls }) => walls).filter((other) => other !== wall);
  const shares = span > 100 ? [0.2, 0.5, 0.8] : span > 1 ? [0.3, 0.7] : [];
  return shares
    .map((share) => along(wall, share))
    .filter((at) => others.every((other) => distanceToLine(at, other) > 14))
    .filter((at) => roads.every((road) => distanceToLine(at, road.line) > 9));
}

/** A city that crosses another does so on a walled street, high above the roofs. */
export function paintCauseways({ layout, overhead }: Canvas): void {
  for (const causeway of layout.causeways) {
    const strip = (colour: string, width: number, dashes = "999"): string =>
      line(pathOf(causeway.line), colour, width, dashes);
    overhead.push(
      strip("#2b1a0c40", CAUSEWAY_WIDTH + 7),
      strip(INK, CAUSEWAY_WIDTH + 3.4, "3 1.6"),
      strip(INK, CAUSEWAY_WIDTH + 1.6),
      strip(STONE, CAUSEWAY_WIDTH + 2.4, "0 .4 2.2 2"),
      strip(STONE, CAUSEWAY_WIDTH + 0.6),
      strip(STONE_FACE, CAUSEWAY_WIDTH - 3),
      strip(PAVING, CAUSEWAY_WIDTH - 4),
      strip("#bf9a5c", CAUSEWAY_WIDTH - 6.5, "1 2.2"),
    );
  }
}

export function paintCities(canvas: Canvas, rotation: Rotation): void {
  const { layout, look, random, ground, standing, taken } = canvas;
  // The walls turn with the tile, but their faces and shadows fall down the screen.
  const down = (drop: number): Point => {
    const [x, y] = turn([50, 50 + drop], 360 - rotation);
    return [x - 50, y - 50];
  };
  for (const { outline, walls } of layout.cities) {
    const rampart = walls.map(pathOf).join("");
    ground.push(
      line(rampart, "#5d7f2e40", 11),
      // Its rim keeps the grass from showing as a hairline along the border.
      `<path d='${pathOf(outline)}Z' fill='${PAVING}' stroke='${PAVING}' stroke-width='2'/>`,
      moved(line(rampart, SHADOW, 5.5), down(3.2)),
      moved(line(rampart, INK, 4.6) + line(rampart, STONE_FACE, 3.6), down(1.6)),
      moved(look === "fine" ? battlements(rampart) : line(rampart, INK, 6.4) + line(rampart, STONE, 3.4), down(-1)),
    );
    for (const wall of walls) {
      const gates = layout.roads
        .filter(({ line: road }) => distanceToBorder(along(road, 1)) > 1)
        .filter(({ line: road }) => wall.some((at) => distanceToLine(at, road) < 3.5))
        .map((road) => wall.toSorted((a, b) => distanceToLine(a, road.line) - distanceToLine(b, road.line))[0]);
      const turrets = turretsOn(wall, layout);
      for (const at of [...gates, ...turrets.filter((turret) => gates.every((gate) => distance(gate, turret) > 13))]) {
        standing.push({ at, picture: gates.includes(at) ? GATE : TURRET });
        taken.push({ at, radius: 4.5 });
      }
    }
  }

  buildOnBorder(canvas, rotation);
  const plots = plotsOf(canvas, "city");
  const pitch = look === "fine" ? 1 : 1.55;
  for (const at of scatter(canvas, plots, 6, plots.length / 900 - 0.7)) standing.push({ at, picture: OAK });
  // Building on the first plot with room, row by row, packs the houses as tightly as a town does.
  for (const plot of plots) {
    if (plot.room < 8 || random.below(3) === 0 || !fits(plot, 6.5 * pitch, taken)) continue;
    standing.push({ at: plot.at, picture: anyHouse(random, look) });
    taken.push({ at: plot.at, radius: 5.2 * pitch });
  }
}
