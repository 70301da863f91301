// The River: its tiles come first, each joins the open end, and the bends alternate.
import { type Board, cellBeside } from "../board.ts";
import { PLACE, packMove } from "../moves.ts";
import type { Pile } from "../pile.ts";
import { FITS, NEEDS_COUNT, RIVER, SIDE_KIND } from "../shapes.ts";
import { kindIndex, TILE_KINDS } from "../tiles.ts";

const IS_RIVER = Uint8Array.from(TILE_KINDS, (kind) => Number(kind.set === "river"));
const LAKE = kindIndex("lake");
const BEFORE_LAKE = Uint8Array.from(TILE_KINDS.keys()).filter((kind) => IS_RIVER[kind] === 1 && kind !== LAKE);

const NO_SIDE = -1;
const STRAIGHT = 0;

export function isRiverTile(kind: number): boolean {
  return IS_RIVER[kind] === 1;
}

/** Why the river keeps a kind of tile from being drawn now, if it does. */
export function riverDrawBar(pile: Pile, kind: number): "river-first" | "lake-last" | undefined {
  if (pile.count[LAKE] === 0) return undefined;
  if (!isRiverTile(kind)) return "river-first";
  return kind === LAKE && BEFORE_LAKE.some((other) => pile.count[other] > 0) ? "lake-last" : undefined;
}

/** The side by which the water leaves a tile that it entered while flowing towards `flow`. */
function outflow(shape: number, flow: number): number {
  for (let side = 0; side < 4; side++) if (SIDE_KIND[shape * 4 + side] === RIVER && side !== (flow ^ 2)) return side;
  return NO_SIDE;
}

/** Quarter turns clockwise, looking downstream. */
function bendOf(shape: number, flow: number): number {
  const out = outflow(shape, flow);
  return out === NO_SIDE ? STRAIGHT : (out - flow) & 3;
}

/** Follows the river, which is all the tiles so far, from its source. */
function riverEnd(board: Board): { cell: number; flow: number; lastBend: number } {
  let flow = outflow(board.shapeOf[0], NO_SIDE);
  let lastBend = STRAIGHT;
  for (let tile = 1; tile < board.tileCount; tile++) {
    lastBend = bendOf(board.shapeOf[tile], flow) || lastBend;
    flow = outflow(board.shapeOf[tile], flow);
  }
  return { cell: cellBeside(board.cellOf[board.tileCount - 1], flow), flow, lastBend };
}

/** Why a river tile whose sides match may still not go there, if so. */
export function riverPlacementBar(
  board: Board,
  shape: number,
  cell: number,
): "river-not-joined" | "river-same-bend" | undefined {
  const end = riverEnd(board);
  if (cell !== end.cell) return "river-not-joined";
  return end.lastBend !== STRAIGHT && bendOf(shape, end.flow) === end.lastBend ? "river-same-bend" : undefined;
}

export function listRiverPlacements(board: Board, kind: number, moves: Int32Array): number {
  const { cell } = riverEnd(board);
  const fits = FITS[kind * NEEDS_COUNT + board.frontierNeeds[board.slotAt(cell)]];
  let count = 0;
  for (let turns = 0; turns < 4; turns++) {
    const shape = kind * 4 + turns;
    if (fits & (1 << turns) && !riverPlacementBar(board, shape, cell)) moves[count++] = packMove(PLACE, shape, cell);
  }
  return count;
}
