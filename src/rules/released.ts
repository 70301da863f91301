// What the first release's `Game` offered by an expansion's name. Everything else reads the pieces and inventories.
import type { Item, Piece } from "../engine/reports.ts";
import type { FigureKind, PlacedFigure, Square } from "../engine/types.ts";
import { FLIGHT_LENGTH } from "../expansions/princess-and-dragon/dragon.ts";

export interface Dragon extends Square {
  /** During a flight: the squares that it has been on, its start first, and the most steps still to come. */
  flight?: { visited: Square[]; stepsLeft: number };
}

export interface Fairy extends Square {
  beside?: PlacedFigure;
}

export type Supply = Record<"meeple" | "large" | "abbot", number> & Partial<Record<FigureKind, number>>;

export function dragonAmong(pieces: readonly Piece[]): Dragon | undefined {
  const dragon = pieces.find(({ kind }) => kind === "dragon");
  if (!dragon) return undefined;
  const { x, y, trail } = dragon;
  return trail ? { x, y, flight: { visited: trail, stepsLeft: FLIGHT_LENGTH + 1 - trail.length } } : { x, y };
}

export function fairyAmong(pieces: readonly Piece[], figures: readonly PlacedFigure[]): Fairy | undefined {
  const fairy = pieces.find(({ kind }) => kind === "fairy");
  if (!fairy) return undefined;
  const { x, y, spot } = fairy;
  const beside = figures.find((figure) => figure.x === x && figure.y === y && figure.spot === spot);
  return beside ? { x, y, beside } : { x, y };
}

export function supplyOf(figures: readonly Item[]): Supply {
  return { meeple: 0, large: 0, abbot: 0, ...Object.fromEntries(figures.map(({ kind, count }) => [kind, count])) };
}
