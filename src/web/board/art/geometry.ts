// Points and lines on a tile, which is 100 units square with y to the south.
import type { Rotation } from "../../../rules/types.ts";

export type Point = readonly [x: number, y: number];
export type Line = readonly Point[];

export interface Disc {
  at: Point;
  radius: number;
}

export const CENTRE: Point = [50, 50];

/** Turns a point clockwise about the middle of the tile, by any multiple of 90 degrees. */
export function turn([x, y]: Point, degrees: Rotation | number): Point {
  return degrees % 360 === 0 ? [x, y] : turn([100 - y, x], degrees - 90);
}

export function distance(a: Point, b: Point): number {
  return Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2);
}

export function between(a: Point, b: Point, share: number): Point {
  return [a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share];
}

function bezier(controls: Line, share: number): Point {
  if (controls.length === 1) return controls[0];
  const reduced = controls.slice(1).map((point, index) => between(controls[index], point, share));
  return bezier(reduced, share);
}

const CURVE_STEPS = 24;

/** A Bézier curve, pushed to the right of its chord by `sway`, which is given the share of the way gone. */
export function curve(controls: Line, sway: (share: number) => number): Line {
  const [from, to] = [controls[0], controls[controls.length - 1]];
  return Array.from({ length: CURVE_STEPS + 1 }, (_, step) => {
    const [x, y] = bezier(controls, step / CURVE_STEPS);
    const push = sway(step / CURVE_STEPS) / distance(from, to);
    return [x - (to[1] - from[1]) * push, y + (to[0] - from[0]) * push];
  });
}

export function along(line: Line, share: number): Point {
  return line[Math.round(share * (line.length - 1))];
}

export function distanceToLine(point: Point, line: Line): number {
  let least = Infinity;
  for (let index = 1; index < line.length; index++) {
    const from = line[index - 1];
    const dx = line[index][0] - from[0];
    const dy = line[index][1] - from[1];
    const x = point[0] - from[0];
    const y = point[1] - from[1];
    const share = Math.max(0, Math.min(1, (x * dx + y * dy) / (dx * dx + dy * dy || 1)));
    least = Math.min(least, (x - share * dx) ** 2 + (y - share * dy) ** 2);
  }
  return Math.sqrt(least);
}

export function distanceToBorder(at: Point): number {
  return Math.min(at[0], at[1], 100 - at[0], 100 - at[1]);
}

export function rounded(value: number): number {
  return Math.round(value * 10) / 10;
}

/** SVG path data. */
export function pathOf(line: Line): string {
  return `M${line.map(([x, y]) => `${rounded(x)} ${rounded(y)}`).join(" ")}`;
}

export function ovalPath([x, y]: Point, radiusX: number, radiusY = radiusX): string {
  const arc = `a${rounded(radiusX)} ${rounded(radiusY)} 0 1 0`;
  const width = rounded(radiusX) * 2;
  return `${pathOf([[x - radiusX, y]])}${arc} ${width} 0${arc} ${-width} 0`;
}
