// What a player at a real table may have drawn, in an order that is easy to scan.
import type { Game } from "../rules/game.ts";
import { type Segment, tileKind } from "../rules/tiles.ts";
import type { Square } from "../rules/types.ts";

/** Each tile belongs to one, by what catches the eye first. */
export const TILE_GROUPS = ["roads", "city1", "city2", "city3", "monastery", "cathedral"] as const;
export type TileGroup = (typeof TILE_GROUPS)[number];

export const TILE_MARKS = ["pennant", "inn", "garden", "volcano", "dragon", "princess", "portal"] as const;
export type TileMark = (typeof TILE_MARKS)[number];

function sidesWith(tile: string, kind: Segment["kind"]): number {
  return tileKind(tile).segments.reduce((sum, segment) => sum + (segment.kind === kind ? segment.edges.length : 0), 0);
}

export function groupOf(tile: string): TileGroup {
  const { segments } = tileKind(tile);
  const building = TILE_GROUPS.find((group) => segments.some(({ kind }) => kind === group));
  return building ?? TILE_GROUPS[Math.min(sidesWith(tile, "city"), 3)];
}

export function hasMark(tile: string, mark: TileMark): boolean {
  const { segments, symbol } = tileKind(tile);
  return symbol === mark || segments.some((segment) => segment.kind === mark || mark in segment);
}

/** Fewer roads first, so that tiles which look alike lie side by side. The sort keeps a tile's rotations together. */
export function byLooks(a: { tile: string }, b: { tile: string }): number {
  return sidesWith(a.tile, "city") - sidesWith(b.tile, "city") || sidesWith(a.tile, "road") - sidesWith(b.tile, "road");
}

/** The squares that some tile fits, and the tiles that fit no square. */
export function surveyPile(game: Game): { squares: Square[]; misfits: string[] } {
  const moves = [...game.drawable.keys()].flatMap((tile) => game.legalMoves(tile));
  const fitted = new Set(moves.flatMap((move) => (move.kind === "place" ? [`${move.x},${move.y}`] : [])));
  return {
    squares: game.openSquares.filter(({ x, y }) => fitted.has(`${x},${y}`)),
    misfits: moves.flatMap((move) => (move.kind === "discard" ? [move.tile] : [])),
  };
}
