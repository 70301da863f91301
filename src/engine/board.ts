// Which tile lies where, and what each empty square beside them needs.
import {
  type Cell,
  type IdArray,
  type KindId,
  kindOfShape,
  NOWHERE,
  opposite,
  type Shape,
  type TileId,
} from "./ids.ts";
import { type Shapes, SIDE_DIGIT, sideEntry } from "./shapes.ts";
import type { Square } from "./types.ts";

/** How far past the outermost tiles the engine looks: two squares on either side. */
const MARGIN = 4;
// A tile's true square is one integer, x + y × `FAR`.
const FAR = 1 << 16;
const ORIGIN: Square = { x: 0, y: 0 };
const STEP_IN_SQUARES = Int32Array.of(-FAR, 1, FAR, -1);

/**
 * The grid wraps around: a cell is (x + (span - 1) y) modulo span² / 2. Two squares with one cell are then at least
 * `span` steps apart, further than the board reaches, so a table without a border needs only a few kilobytes.
 */
export function gridSpan(mostTiles: number): number {
  return 2 ** Math.ceil(Math.log2(mostTiles + MARGIN));
}

export function mostOpenSquares(mostTiles: number): number {
  return 2 * mostTiles + 2;
}

export function squareBeside({ x, y }: Square, side: number): Square {
  return side & 1 ? { x: x + 2 - side, y } : { x, y: y + side - 1 };
}

export class Board {
  tileCount = 0;
  readonly shapeOf: IdArray<Shape>;
  readonly cellOf: IdArray<Cell>;

  /** The frontier is the empty squares that share a side with a tile. Each has a slot in these two lists. */
  frontierCount = 0;
  readonly frontierCell: IdArray<Cell>;
  readonly frontierNeeds: Int16Array;

  /** A tile's number + 1, a frontier slot's complement, or 0. */
  private readonly grid: Int16Array;
  private readonly row: number;
  private readonly cellMask: number;
  private readonly steps: Int16Array;
  private readonly stepsAround: Int16Array;
  private readonly squares: Int32Array;
  private readonly formerSlot: Int16Array;
  private readonly formerNeeds: Int16Array;
  private readonly sideKind: Uint8Array;

  constructor(shapes: Shapes, mostTiles: number) {
    const span = gridSpan(mostTiles);
    const row = (span - 1) | 0;
    this.shapeOf = new Int16Array(mostTiles);
    this.cellOf = new Int16Array(mostTiles);
    this.frontierCell = new Int16Array(mostOpenSquares(mostTiles));
    this.frontierNeeds = new Int16Array(mostOpenSquares(mostTiles));
    this.grid = new Int16Array((span * span) / 2);
    this.row = row;
    this.cellMask = this.grid.length - 1;
    this.steps = Int16Array.of(-row, 1, row, -1);
    this.stepsAround = Int16Array.of(-row - 1, -row, -row + 1, -1, 1, row - 1, row, row + 1);
    this.squares = new Int32Array(mostTiles);
    this.formerSlot = new Int16Array(mostTiles);
    this.formerNeeds = new Int16Array(mostTiles);
    this.sideKind = shapes.sideKind;
  }

  /** Leaves only the start square, empty. */
  clear(start: Square = ORIGIN): void {
    this.grid.fill(0);
    this.tileCount = 0;
    this.frontierCount = 1;
    this.squares[0] = start.x + start.y * FAR;
    this.setSlot(0, this.cellAt(start), 0);
  }

  cellAt({ x, y }: Square): Cell {
    return (x + y * this.row) & this.cellMask;
  }

  cellBeside(cell: Cell, side: number): Cell {
    return (cell + this.steps[side]) & this.cellMask;
  }

  /** One of the eight cells around a cell, in reading order. */
  cellAround(cell: Cell, index: number): Cell {
    return (cell + this.stepsAround[index]) & this.cellMask;
  }

  /** Negative where there is no tile. */
  tileAt(cell: Cell): TileId {
    return this.grid[cell] - 1;
  }

  /** Negative where there is no tile. */
  tileBeside(tile: TileId, side: number): TileId {
    return this.tileAt(this.cellBeside(this.cellOf[tile], side));
  }

  /** Negative off the frontier. */
  slotAt(cell: Cell): number {
    return ~this.grid[cell];
  }

  kindOf(tile: TileId): KindId {
    return kindOfShape(this.shapeOf[tile]);
  }

  xOf(tile: TileId): number {
    return (this.squares[tile] << 16) >> 16;
  }

  yOf(tile: TileId): number {
    return (this.squares[tile] + 0x8000) >> 16;
  }

  /** Whether two tiles are the same, or share a side or a corner. */
  touch(one: TileId, other: TileId): boolean {
    return Math.abs(this.xOf(one) - this.xOf(other)) <= 1 && Math.abs(this.yOf(one) - this.yOf(other)) <= 1;
  }

  stepsBetween(one: TileId, other: TileId): number {
    return Math.abs(this.xOf(one) - this.xOf(other)) + Math.abs(this.yOf(one) - this.yOf(other));
  }

  /** How many of the eight squares around a tile are filled. */
  neighbourCount(tile: TileId): number {
    const cell = this.cellOf[tile];
    let count = 0;
    for (let index = 0; index < 8; index++) count += -this.grid[this.cellAround(cell, index)] >>> 31;
    return count;
  }

  /** Lays a tile on the frontier, and gives the sides on which it has neighbours, a bit each. */
  lay(shape: Shape, cell: Cell): number {
    const { grid, frontierCell, frontierNeeds, sideKind } = this;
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
      const beside = this.cellBeside(cell, side);
      const content = grid[beside];
      if (content > 0) {
        neighbours |= 1 << side;
        this.squares[tile] = this.squares[content - 1] - STEP_IN_SQUARES[side];
        continue;
      }
      const need = (sideKind[sideEntry(shape, side)] + 1) * SIDE_DIGIT[opposite(side)];
      if (content === 0) this.setSlot(count++, beside, need);
      else frontierNeeds[~content] += need;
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
      const beside = this.cellBeside(cell, side);
      const slot = ~grid[beside];
      if (slot < 0) continue;
      frontierNeeds[slot] -= (this.sideKind[sideEntry(shape, side)] + 1) * SIDE_DIGIT[opposite(side)];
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

  squareOfTile(tile: TileId): Square {
    return { x: this.xOf(tile), y: this.yOf(tile) };
  }

  /** The true coordinates of a tile's cell or of a frontier cell. */
  squareOf(cell: Cell): Square {
    if (this.tileAt(cell) >= 0) return this.squareOfTile(this.tileAt(cell));
    for (let side = 0; side < 4; side++) {
      const neighbour = this.tileAt(this.cellBeside(cell, side));
      if (neighbour >= 0) return squareBeside(this.squareOfTile(neighbour), opposite(side));
    }
    throw new RangeError("The cell is not beside a tile.");
  }

  /** The cell of a square that holds a tile or is on the frontier, or else `NOWHERE`. */
  findCell(square: Square): Cell {
    const cell = this.cellAt(square);
    if (this.grid[cell] === 0) return NOWHERE;
    const { x, y } = this.squareOf(cell);
    return x === square.x && y === square.y ? cell : NOWHERE;
  }

  /** The tile on a square, or a negative number. */
  findTile(square: Square): TileId {
    const cell = this.findCell(square);
    return cell < 0 ? NOWHERE : this.tileAt(cell);
  }

  private setSlot(slot: number, cell: Cell, needs: number): void {
    this.frontierCell[slot] = cell;
    this.frontierNeeds[slot] = needs;
    this.grid[cell] = ~slot;
  }
}
