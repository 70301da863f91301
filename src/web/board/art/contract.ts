// What an expansion tells the board. `ExpansionArt` is small and always there; `Paintings` come when they are needed.
import type { TileKind } from "../../../rules/tiles.ts";
import type { PlayerColour } from "../palette.ts";
import type { Canvas } from "./brush.ts";
import type { Stroke } from "./figures.ts";
import type { Point } from "./geometry.ts";
import type { Site } from "./ground.ts";

/** A path of one colour, 20 units across around the origin. */
export interface Sign {
  colour: string;
  path: string;
}

export interface MarkRule {
  /** As painted. It shrinks where there is less room. */
  radius: number;
  /** Within its own segment, in a field, in a field beside its road, or in any field or city. */
  on: "own" | "field" | "roadside" | "any";
  /** Otherwise it leaves the middle of its ground to a figure. */
  central?: boolean;
}

export interface ExpansionArt {
  /** Stands for the expansion, and for each of its spots. */
  sign: Sign;
  /** By what the tile data calls them: a tile's symbol, a segment's kind, or a property of a segment. */
  marks?: Readonly<Record<string, MarkRule>>;
  /** The kinds of piece and item that its paintings have. */
  pieces?: readonly string[];
  /** `role` is what a follower there is dressed as, and `stand` how far from the segment's middle, on screen. */
  spots?: Readonly<Record<string, { role?: string; stand?: Point }>>;
  /** For its own tiles: what lies there besides cities and roads. */
  site?(kind: TileKind): Site;
  paintings: Paintings | (() => Promise<{ paintings: Paintings }>);
}

/** About 90 units across around the origin. */
export interface Drawing {
  strokes: readonly Stroke[];
  /** Path data, in ink over the strokes. */
  lines?: string;
  /** Where its owner's emblem goes. */
  chest?: Point;
  /** Where its count is written. */
  numeral?: Point;
}

export interface PieceArt {
  draw(colour: PlayerColour, count: number): Drawing;
  /** Its size on the board, as a multiple of a meeple's. */
  scale?: number;
  /** It takes a role by its spot. */
  follower?: boolean;
  /** How high above the ground it holds another piece, in its own units. */
  top?(count: number): number;
  /** The colour of its trail. */
  trail?: string;
}

/** How a follower is posed, and what is drawn behind it and over it. */
export interface Role {
  pose?: string;
  behind?: readonly Stroke[];
  over?: readonly Stroke[];
  /** How far the pose moves the chest down. */
  stoop?: number;
}

export interface Paintings {
  /** Upright markup around the origin, by the mark's name or, where the data gives it one, its value. */
  marks?: Readonly<Record<string, string>>;
  pieces?: Readonly<Record<string, PieceArt>>;
  roles?: Readonly<Record<string, Role>>;
  /** For its own tiles: what stands in the yard, in place of the common monastery. */
  building?(kind: TileKind, town?: string): string | undefined;
  /** For its own tiles: painted on the grass, before the roads. */
  paintGround?(canvas: Canvas): void;
  /** Path data around words on a tile whose corner is given, which no highlight may cover. */
  nameplate?(tile: string, corner: Point, town?: string): string;
}
