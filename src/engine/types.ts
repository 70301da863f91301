// The plain data that the `Game` API takes: options, places and moves. What it gives back is in reports.ts.
import type { REFUSALS } from "./messages.ts";
import type { Names, Rules, Vocabulary } from "./vocabulary.ts";

export type Expansion = Exclude<keyof Vocabulary, "base">;

export const SIDES = ["N", "E", "S", "W"] as const;
export type Side = (typeof SIDES)[number];

export const HALF_SIDES = ["NNW", "NNE", "ENE", "ESE", "SSE", "SSW", "WSW", "WNW"] as const;
export type HalfSide = (typeof HALF_SIDES)[number];

export const MIN_PLAYERS = 2;
export const MAX_PLAYERS = 6;

export interface GameOptions {
  /** How many play, from two to six. */
  players: number;
  expansions?: readonly Expansion[];
  rules?: Partial<Rules>;
  /** A position to begin from, in place of the start tile. */
  start?: Arrangement;
}

/** A position without its history, at the beginning of a turn. */
export interface Arrangement {
  /** In any order, and anywhere, as long as they hang together. */
  tiles: readonly PlacedTile[];
  figures?: readonly PlacedFigure[];
  scores?: readonly number[];
  toMove?: number;
  /** Tiles that are neither on the table nor still to come. */
  gone?: readonly string[];
}

/** Degrees, clockwise. */
export type Rotation = 0 | 90 | 180 | 270;

/** x grows to the east and y to the south. */
export interface Square {
  x: number;
  y: number;
}

/** A segment of a tile, named by a side as it lies on the table. */
export type Spot = `${"road" | "city"}:${Side}` | `field:${HalfSide | "inner" | "inner2"}` | Names<"building">;

export interface Place extends Square {
  spot: Spot;
}

export interface PlacedTile extends Square {
  tile: string;
  rotation: Rotation;
}

export type FigureKind = Names<"figure"> | Names<"cornerFigure">;
export type FeatureKind = Names<"feature">;
export type EdgeKind = Names<"edge">;

export interface PlacedFigure extends Place {
  player: number;
  figure: FigureKind;
}

export type Move =
  | ({ kind: "place" } & PlacedTile)
  | { kind: "discard"; tile: string }
  | ({ kind: Names<"figure"> | Names<"spotMove"> } & Place)
  | ({ kind: Names<"squareMove"> | Names<"cornerFigure"> } & Square)
  | { kind: Names<"figureMove">; figure: FigureKind }
  | { kind: Names<"playerMove">; player: number; figure: FigureKind }
  | { kind: Names<"bareMove"> };

/** What follows a move's name: a square and spot, a square, a square's north-west corner, a figure, and so on. */
export type MoveForm = "spot" | "square" | "corner" | "figure" | "player-and-figure" | "bare";

/** What the game waits for: a tile, the figure or action that follows it, an expansion's own step, or nothing. */
export type Phase = Names<"phase">;

export type RefusalCode = keyof typeof REFUSALS | Names<"refusal">;

/** Why a move is illegal. */
export interface Refusal {
  code: RefusalCode;
  /** With `edge-mismatch`: the side at fault, what the tile shows there and what its neighbour shows. */
  edge?: { side: Side; shows: EdgeKind; meets: EdgeKind };
}
