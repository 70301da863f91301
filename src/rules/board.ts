// Which tile lies where, and what each empty square beside them needs. Tiles are numbered in the order laid.
import { SIDE_DIGIT, SIDE_KIND } from "./shapes.ts";
import type { Square } from "./types.ts";

export const MAX_TILES = 138;
export const MAX_FRONTIER = 2 * MAX_TILES + 2;

// A cell is (x + 181 y) modulo 16,384. Two squares with one cell are at least 178 steps apart, further than any
// board reaches, so a table without a border needs only 32 kB.
const ROW = 181;
const CELL_MASK = 16383;
const STEP = Int16Array.of(-ROW, 1, ROW, -1);
const AROUND = Int16Array.of(-ROW - 1, -ROW, -ROW + 1, -1, 1, ROW - 1, ROW, ROW + 1);

export function cellAt({ x, y }: Square): number {
  return (x + y * ROW) & CELL_MASK;
}

export function cellBeside(cell: number, side: number): number {
  return (cell + STEP[side]) & CELL_MASK;
}

/** One of the eight cells around a cell. */
export function cellAround(cell: number, index: number): number {
  return (cell + AROUND[index]) & CELL_MASK;
}

/** Whether two cells are the same, or share a side or a corner. */
export function cellsTouch(one: number, other: number): boolean {
  const offset = (one - other + ROW + 1) & CELL_MASK;
  return offset <= 2 * ROW + 2 && offset % ROW <= 2;
}

/** The steps from one cell to another, exact when they are fewer than 45. */
export function stepsBetween(one: number, other: number): number {
  const offset = ((one - other) << 18) >> 18;
  const rows = Math.round(offset / ROW);
  return Math.abs(rows) + Math.abs(offset - rows * ROW);
}

export function squareBeside({ x, y }: Square, side: number): Square {
  return side & 1 ? { x: x + 2 - side, y } : { x, y: y + side - 1 };
}

export class Board {
  tileCount = 0;
  readonly shapeOf = new Int16Array(MAX_TILES);
  readonly cellOf = new Int16Array(MAX_TILES);

  /** The frontier is the empty squares that share a side with a tile. Each has a slot in these two lists. */
  frontierCount = 0;
  readonly frontierCell = new Int16Array(MAX_FRONTIER);
  readonly frontierNeeds = new Int16Array(MAX_FRONTIER);

  /** A tile's number + 1, a frontier slot's complement, or 0. */
  private readonly grid = new Int16Array(CELL_MASK + 1);
  private readonly formerSlot = new Int16Array(MAX_TILES);
  private readonly formerNeeds = new Int16Array(MAX_TILES);

  /** Leaves only the start square, empty. */
  clear(): void {
    this.grid.fill(0);
    this.tileCount = 0;
    this.frontierCount = 1;
    this.setSlot(0, 0, 0);
  }

  /** Negative where there is no tile. */
  tileAt(cell: number): number {
    return this.grid[cell] - 1;
  }

  /** Negative off the frontier. */
  slotAt(cell: number): number {
    return ~this.grid[cell];
  }

  /** How many of the eight squares around a tile are filled. */
  neighbourCount(tile: number): number {
    const cell = this.cellOf[tile];
    let count = 0;
    for (let index = 0; index < 8; index++) count += -this.grid[cellAround(cell, index)] >>> 31;
    return count;
  }

  /** Lays a tile on the frontier, and gives the sides on which it has neighbours, a bit each. */
  lay(shape: number, cell: number): number {
    const { grid, frontierCell, frontierNeeds } = this;
    const tile = this.tileCount++;
    const slot = ~grid[cell];
    this.shapeOf[tile] = shape;
    this.cellOf[tile] = cell;
    this.formerSlot[tile] = slot;
    this.formerNeeds[tile] = frontierNeeds[slot];
    let count = this.frontierCount - 1;
    this.setSlot(slot, frontierCell[count], frontierNeeds[count]);
    grid[cell] = tile + 1;

    let neighbours = 0;
    for (let side = 0; side < 4; side++) {
      const beside = cellBeside(cell, side);
      const content = grid[beside];
      const need = (SIDE_KIND[shape * 4 + side] + 1) * SIDE_DIGIT[side ^ 2];
      if (content === 0) this.setSlot(count++, beside, need);
      else if (content < 0) frontierNeeds[~content] += need;
      else neighbours |= 1 << side;
    }
    this.frontierCount = count;
    return neighbours;
  }

  /** Takes the last tile away, and leaves the frontier in the order that it had. */
  lift(): void {
    const { grid, frontierCell, frontierNeeds } = this;
    const tile = --this.tileCount;
    const shape = this.shapeOf[tile];
    const cell = this.cellOf[tile];
    let count = this.frontierCount;
    for (let side = 0; side < 4; side++) {
      const beside = cellBeside(cell, side);
      const slot = ~grid[beside];
      if (slot < 0) continue;
      frontierNeeds[slot] -= (SIDE_KIND[shape * 4 + side] + 1) * SIDE_DIGIT[side ^ 2];
      if (frontierNeeds[slot] === 0) {
        grid[beside] = 0;
        count--;
      }
    }
    const slot = this.formerSlot[tile];
    if (slot < count) this.setSlot(count, frontierCell[slot], frontierNeeds[slot]);
    this.setSlot(slot, cell, this.formerNeeds[tile]);
    this.frontierCount = count + 1;
  }

  /** The true coordinates of a tile's cell or of a frontier cell, found by walking back to the start tile. */
  squareOf(cell: number): Square {
    const tile = this.tileAt(cell);
    if (tile === 0) return { x: 0, y: 0 };
    for (let side = 0; side < 4; side++) {
      const beside = cellBeside(cell, side);
      const neighbour = this.tileAt(beside);
      if (neighbour >= 0 && (tile < 0 || neighbour < tile)) return squareBeside(this.squareOf(beside), side ^ 2);
    }
    throw new RangeError("The cell is not beside a tile.");
  }

  /** The cell of a square that holds a tile or is on the frontier, or else -1. */
  findCell(square: Square): number {
    const cell = cellAt(square);
    if (this.grid[cell] === 0) return -1;
    const { x, y } = this.squareOf(cell);
    return x === square.x && y === square.y ? cell : -1;
  }

  private setSlot(slot: number, cell: number, needs: number): void {
    this.frontierCell[slot] = cell;
    this.frontierNeeds[slot] = needs;
    this.grid[cell] = ~slot;
  }
}
