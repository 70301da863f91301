// What a player at a real table may have drawn, in an order that is easy to scan.
import type { Game } from "../rules/game.ts";
import { type Segment, tileKind } from "../rules/tiles.ts";
import type { Move, Rotation, Square } from "../rules/types.ts";
import { declineBeforeDraw } from "./replay-line.ts";

/** Each tile belongs to one, by what catches the eye first. */
export const TILE_GROUPS = ["roads", "city1", "city2", "city3", "monastery", "cathedral"] as const;
export type TileGroup = (typeof TILE_GROUPS)[number];

function sidesWith(tile: string, kind: Segment["kind"]): number {
  return tileKind(tile).segments.reduce((sum, segment) => sum + (segment.kind === kind ? segment.edges.length : 0), 0);
}

export function groupOf(tile: string): TileGroup {
  const { segments } = tileKind(tile);
  const building = TILE_GROUPS.find((group) => segments.some(({ kind }) => kind === group));
  return building ?? TILE_GROUPS[Math.min(sidesWith(tile, "city"), 3)];
}

/** What else a tile shows: its symbol, its segments' marks and any building that is not its group. */
export function marksOf(tile: string): string[] {
  const { segments, symbol } = tileKind(tile);
  const marks = segments.flatMap(({ kind, edges, cities, spot, ...shown }) => [
    ...(spot && kind !== "field" && kind !== groupOf(tile) ? [kind] : []),
    ...Object.entries(shown).map(([mark, value]) => (typeof value === "string" ? value : mark)),
  ]);
  return [...new Set(symbol ? [symbol, ...marks] : marks)];
}

/** Fewer roads first, so that tiles which look alike lie side by side. The sort keeps a tile's rotations together. */
export function byLooks(a: { tile: string }, b: { tile: string }): number {
  return sidesWith(a.tile, "city") - sidesWith(b.tile, "city") || sidesWith(a.tile, "road") - sidesWith(b.tile, "road");
}

/** A tile as it would lie, with the move that it stands for. */
export interface TilePick {
  move: Move;
  tile: string;
  rotation: Rotation;
}

/** The tiles that the mover could lay in place of a draw. */
function ownTiles(game: Game): (TilePick & Square)[] {
  const trial = game.clone();
  return trial.legalMoves().flatMap((move) => {
    trial.play(move);
    const laid = trial.tiles.at(game.tiles.length);
    trial.undo();
    return laid ? [{ move, ...laid }] : [];
  });
}

export function picksAt(game: Game, square: Square): TilePick[] {
  const drawn = game.fitsAt(square).map((fit): TilePick => ({ move: { kind: "place", ...fit }, ...fit }));
  return [...ownTiles(game).filter(({ x, y }) => x === square.x && y === square.y), ...drawn];
}

/** As a turn opens: the squares that some tile fits, and the tiles that fit no square. */
export function surveyPile(game: Game): { squares: Square[]; discards: TilePick[] } {
  const drawing = game.clone();
  const decline = declineBeforeDraw(game);
  if (decline) drawing.play(decline);
  const moves = [...game.drawable.keys()].flatMap((tile) => drawing.legalMoves(tile));
  const fitted = new Set([...moves, ...ownTiles(game)].flatMap((fit) => ("x" in fit ? [`${fit.x},${fit.y}`] : [])));
  return {
    squares: game.openSquares.filter(({ x, y }) => fitted.has(`${x},${y}`)),
    discards: moves.flatMap((move) => (move.kind === "discard" ? [{ move, tile: move.tile, rotation: 0 }] : [])),
  };
}
