// Writes SVG, and scatters things over a tile.
import type { Random } from "../../../rules/random.ts";
import type { Stroke } from "./figures.ts";
import { type Disc, ovalPath, type Point, rounded } from "./geometry.ts";
import { NOBODY } from "./ground.ts";
import type { Layout } from "./layout.ts";
import { fits, type Plot } from "./survey.ts";

export const INK = "#4a2f1b";
export const SHADOW = "#2b2a0c40";
/** Laid over a colour, for the side of a thing that faces away from the sun, which stands in the north-west. */
export const SHADE = "#2a140a30";

export const GOLD = "#f3c33c";
export const WHITEWASH = "#fbf2dc";
export const WATER = "#58a8d4";

/** `coarse` is the painted tile without what is too small to see, and `plain` is flat. */
export type Look = "fine" | "coarse" | "plain";

/** A tile in the making. Positions are those of its layout, at rotation 0. */
export interface Canvas {
  layout: Layout;
  look: Look;
  random: Random;
  /** Ground that is spoken for. */
  taken: Disc[];
  /** Markup that turns with the tile. */
  ground: string[];
  /** The same, but above all that stands. */
  overhead: string[];
  /** Markup around the origin, for things that stay upright. */
  standing: { at: Point; picture: string }[];
}

/** A flat colour with no outline. */
export function wash(path: string, colour: string): string {
  return `<path d='${path}' fill='${colour}' stroke='none'/>`;
}

export function line(path: string, colour: string, width: number, dashes?: string): string {
  const dashed = dashes ? ` stroke-dasharray='${dashes}' stroke-linecap='butt'` : "";
  return `<path d='${path}' fill='none' stroke='${colour}' stroke-width='${width}'${dashed}/>`;
}

/** Shapes with an inked outline. */
export function inked(...strokes: Stroke[]): string {
  return strokes.map(([path, fill]) => `<path d='${path}' fill='${fill}'/>`).join("");
}

export function moved(markup: string, [x, y]: Point, more = ""): string {
  return `<g transform='translate(${rounded(x)} ${rounded(y)})${more}'>${markup}</g>`;
}

export function scaled(markup: string, factor: number): string {
  return `<g transform='scale(${factor.toFixed(2)})'>${markup}</g>`;
}

export const disc = (radius: number): string => ovalPath([0, 0], radius);

/** A shape edged in white and then in ink, which lifts it off any ground. */
export function haloed(path: string, fill: string): string {
  return (
    moved(line(path, "#1d140866", 4), [0.8, 1.4]) +
    line(path, "#2a1c10", 4) +
    line(path, "#fff", 2.6) +
    wash(path, fill)
  );
}

/** A figure's strokes, shrunk to fill a disc. */
export function emblem(figure: readonly Stroke[], radius: number): string {
  return `<g transform='scale(${(radius / 52).toFixed(3)})' stroke-width='3'>${inked(...figure)}</g>`;
}

/** Relative path data, repeated from left to right. */
export function row([x, y]: Point, count: number, pitch: number, shape: string): string {
  return Array.from({ length: count }, (_, index) => `M${rounded(x + index * pitch)} ${y}${shape}`).join("");
}

export function pick<Item>(items: readonly Item[], random: Random): Item {
  return items[random.below(items.length)];
}

export function plotsOf({ layout }: Canvas, kind: "field" | "city"): Plot[] {
  return layout.plots.filter(({ segment }) => segment !== NOBODY && layout.kind.segments[segment].kind === kind);
}

const TRIES = 40;

/** Takes up to `most` discs of free ground at random. */
export function scatter({ random, taken }: Canvas, plots: Plot[], radius: number, most: number): Point[] {
  const found: Point[] = [];
  for (let failures = 0; found.length < most && failures < TRIES && plots.length > 0; ) {
    const plot = pick(plots, random);
    if (fits(plot, radius, taken)) {
      found.push(plot.at);
      taken.push({ at: plot.at, radius });
    } else failures++;
  }
  return found;
}
