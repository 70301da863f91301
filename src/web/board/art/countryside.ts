// Meadows, crops and trees. Nothing here is long enough to be taken for the boundary of a field.
import { type Canvas, line, moved, pick, plotsOf, row, SHADOW, scaled, scatter, wash } from "./brush.ts";
import { distance, distanceToBorder, ovalPath, type Point } from "./geometry.ts";
import { fits } from "./survey.ts";

export const GRASS = "#94b84e";

const CROPS = [
  ["#e6c65c", "#c79f37"],
  ["#dfd073", "#b9ad4c"],
  ["#b9a25c", "#4f8a32"],
];

function tree(leaves: string, light: string, fruit = ""): string {
  return (
    wash(ovalPath([1.8, 5], 5.2, 2), SHADOW) +
    line("M0 5V1", "#5d3d1e", 1.6) +
    `<path d='M-3 2.5A3 3 0 0 1-4.6-3 3.4 3.4 0 0 1 0-6.2 3.4 3.4 0 0 1 4.6-3 3 3 0 0 1 3 2.5Q0 3.8-3 2.5' fill='${leaves}' stroke='#2f5323'/>` +
    wash("M-4-1.5Q-4-5.5 0-5.3 2.5-5 2-3-1-3-1.5-.5-3 0-4-1.5", light) +
    fruit
  );
}

const FIR =
  wash(ovalPath([1.8, 5], 4.4, 1.7), SHADOW) +
  line("M0 5.3V2", "#5d3d1e", 1.3) +
  `<path d='M0-7.5 3-2.5H1.8L4.5 3Q0 4.4-4.5 3L-1.8-2.5H-3Z' fill='#336b3c' stroke='#234a2b'/>` +
  wash("M0-7-2.5-2.8H-1.3L-4 2.7-.6 3.3Z", "#4f8c4b");

export const OAK = tree("#4a8436", "#72a743");
const TREES = [OAK, OAK, FIR, tree("#5c9438", "#88b84c", line("M-2-2h0M2.5-1h0M0 1h0M1-4h0", "#e04a2c", 1.3))];

const BUSH =
  wash(ovalPath([0.8, 1.8], 3.4, 1.2), SHADOW) +
  `<path d='M-2.5 1.8A1.7 1.7 0 0 1-1.7-1.2 2 2 0 0 1 2-.8 1.4 1.4 0 0 1 2.5 1.8Z' fill='#5f9a3c' stroke='#3f6c2b'/>`;

const SHEEP =
  line("M-1.2 1v1.6M1.2 1v1.6", "#3b3026", 0.6) +
  wash(ovalPath([0, 0], 2.5, 1.7), "#fbf6e6") +
  wash(ovalPath([-2.5, -0.4], 1), "#3b3026");

function crop(at: Point, [soil, furrows]: string[], tilt: number): string {
  const bed = `<path d='M-10-6Q0-8 10-6.5 11 0 10 6.5 0 7.5-10 6.5-11 0-10-6' fill='${soil}' stroke='#7f9c3e'/>`;
  return moved(bed + line(row([-8, -5], 8, 2.3, "q.9 5 0 10"), furrows, 0.9), at, `rotate(${tilt})`);
}

/** Light and dark on the grass. It fades out before the border, where every tile has the same green. */
export function paintMeadow({ random, ground, look }: Canvas): void {
  if (look !== "fine") return;
  for (let patch = 0; patch < 9; patch++) {
    const at: Point = [14 + random.below(73), 14 + random.below(73)];
    const radius = Math.min(distanceToBorder(at), 34);
    ground.push(wash(ovalPath(at, radius), `url(#${patch % 2 ? "lush" : "dry"})`));
  }
}

export const MEADOW_GLOWS = Object.entries({ lush: "#6c9f3e", dry: "#c9d66c" })
  .map(
    ([id, colour]) =>
      `<radialGradient id='${id}'><stop stop-color='${colour}' stop-opacity='.5'/><stop offset='1' stop-color='${colour}' stop-opacity='0'/></radialGradient>`,
  )
  .join("");

export function paintCountryside(canvas: Canvas): void {
  const { random, ground, standing } = canvas;
  const plots = plotsOf(canvas, "field");
  const sow = (radius: number, most: number, pictures: string[]): void => {
    for (const at of scatter(canvas, plots, radius, most)) standing.push({ at, picture: pick(pictures, random) });
  };
  const share = plots.length / canvas.layout.plots.length;
  if (canvas.look !== "fine") {
    sow(
      12,
      share * 1.6,
      TREES.slice(0, 3).map((picture) => scaled(picture, 1.25)),
    );
    return;
  }
  for (const at of scatter(canvas, plots, 13, random.below(3) > 0 ? 1 : 0)) {
    ground.push(crop(at, pick(CROPS, random), random.below(180)));
  }
  // Trees like company: they stand around one point, and may overlap.
  const [grove] = scatter({ ...canvas, taken: [...canvas.taken] }, plots, 14, 1);
  const near = grove ? plots.filter((plot) => distance(plot.at, grove) < 13 && fits(plot, 7.5, [])) : [];
  for (const at of scatter(canvas, near, 3.8, 2 + random.below(3))) standing.push({ at, picture: pick(TREES, random) });
  // A narrow field is left open, or it would be hard to see that there is one.
  sow(9, share * 2.5, TREES);
  sow(4, random.below(3) === 0 ? 3 : 0, [SHEEP]);
  sow(4, share * 4, [BUSH]);
  const flowers = ["#fffbe8", "#ffe36b", "#e8583c"].map((colour) => line("M-1.5 0h0M1-1h0M.8 1.4h0", colour, 1.1));
  sow(2.5, share * 7, flowers);
  sow(2.5, share * 26, [
    line("M-1.4-.6-.8 1M0-1.4V1M1.4-.6.8 1", "#6b953a", 0.5),
    line("M-1 0l.5 1M1-.4 .5 1", "#c3d876", 0.5),
  ]);
}
