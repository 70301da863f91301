// The learnt part of the evaluation: a small network that reads a position as a set of features.
//
// Each feature is a row of inputs. A row goes through one layer of 32 units, with weights for its type of feature.
// A unit is one sum of the inputs, let through as far as another opens its gate, so it can be a worth times a chance.
// The units give points directly, and are also summed into a pool, by who holds the feature. A last row, the head,
// weighs the three pools against the free meeples and the time left, and tells how much is still open. A hunch is a row
// of its own, about a placement: see ../hunches.
//
// In memory a row is four words (its length in bytes, its output weights' address, its pool, its sign), and then two
// for each input (its weights' address, its value).
import { assertFits } from "../../engine/ids.ts";
import kernelBytes from "../weights/kernel.json" with { type: "json" };
import { FIRST_DETAIL, INPUTS_A_HUNCH, INPUTS_A_TYPE } from "./inputs.ts";

export const UNITS = 32;
/** An input has a line of weights: for each unit's gate, then for its value. */
export const LINE = 2 * UNITS;
/** A unit of the network's output is this many points. */
export const POINTS_A_UNIT = 4;

export const HELD_CITY = 0;
export const FREE_CITY = 1;
export const HELD_ROAD = 2;
export const FREE_ROAD = 3;
export const HELD_FIELD = 4;
export const FREE_FIELD = 5;
export const HELD_CLOISTER = 6;
/** One that its expansion describes itself. */
export const HELD_BUILDING = 7;
export const HEAD = 8;
export const HUNCH = 9;

export const MOVERS = 0;
export const RIVALS = 1;
export const NEITHERS = 2;
export const POOLS = 3;

// The weights, in lines: every type's inputs, the pools as inputs of the head, the outputs, which use half a line,
// and every type's details.
export const FIRST_POOL_LINE = HUNCH * INPUTS_A_TYPE + INPUTS_A_HUNCH;
export const FIRST_OUTPUT_LINE = FIRST_POOL_LINE + POOLS * UNITS;
export const SWING_LINE = FIRST_OUTPUT_LINE + (HUNCH + 1) * POOLS;
assertFits("lines before the details", SWING_LINE + 1, FIRST_DETAIL);
export const WEIGHT_COUNT = (FIRST_DETAIL + (HUNCH + 1) * INPUTS_A_TYPE) * LINE;

export const UNIT_BYTES = UNITS * 4;
export const LINE_BYTES = LINE * 4;
const SUMS_BYTES = 512;
/** Byte addresses. The weights come first, and then room for their gradients. */
export const HIDDEN = 2 * WEIGHT_COUNT * 4;
/** For training: the errors of each pool's units, of the head's, and a set of zeros. */
export const POOL_ERRORS = HIDDEN + UNIT_BYTES + LINE_BYTES;
export const HEAD_ERRORS = POOL_ERRORS + POOLS * UNIT_BYTES;
export const NO_ERRORS = HEAD_ERRORS + UNIT_BYTES;
const NO_SUMS = NO_ERRORS + UNIT_BYTES;
const SCRATCH_SUMS = NO_SUMS + SUMS_BYTES;
export const ROWS = SCRATCH_SUMS + 7 * SUMS_BYTES;
const MEMORY_PAGES = 30;

interface Kernel {
  activate(at: number, end: number, hidden: number): void;
  addRows(row: number, end: number, start: number, sums: number, hidden: number): void;
  finish(head: number, sums: number, poolWeights: number, hidden: number): number;
  output(hidden: number, weights: number): number;
  rowValue(row: number, hidden: number): number;
  blame(row: number, end: number, slope: number, errors: number, hidden: number, distance: number): void;
  blamePools(hidden: number, poolWeights: number, errors: number): void;
}

const kernelModule = new WebAssembly.Module(Uint8Array.from(kernelBytes));

export class Network {
  readonly kernel: Kernel;
  /** Two views of the kernel's memory. */
  readonly floats: Float32Array;
  readonly words: Int32Array;
  /** Whether it is told the details: see inputs.ts. */
  readsDetails: boolean;
  /** Where the next word goes, and where the row being written began. */
  end = 0;
  row = 0;
  private firstLine = 0;

  constructor(weights: ArrayLike<number>) {
    const memory = new WebAssembly.Memory({ initial: MEMORY_PAGES });
    this.kernel = new WebAssembly.Instance(kernelModule, { env: { memory } }).exports as unknown as Kernel;
    this.floats = new Float32Array(memory.buffer);
    this.words = new Int32Array(memory.buffer);
    this.floats.set(weights);
    this.readsDetails = this.floats.subarray(FIRST_DETAIL * LINE, WEIGHT_COUNT).some((weight) => weight !== 0);
  }

  clearRows(): void {
    this.end = ROWS >> 2;
  }

  /** A sign of -1 takes a row out of sums that have it. */
  beginRow(type: number, pool: number, sign: number): void {
    const row = this.end;
    this.words[row + 1] = (FIRST_OUTPUT_LINE + type * POOLS + pool) * LINE_BYTES;
    this.words[row + 2] = pool;
    this.floats[row + 3] = sign;
    this.firstLine = type * INPUTS_A_TYPE;
    this.row = row;
    this.end = row + 4;
  }

  /** An input that is not put is 0. */
  put(input: number, value: number): void {
    const at = this.end;
    this.words[at] = (this.firstLine + input) * LINE_BYTES;
    this.floats[at + 1] = value;
    this.end = at + 2;
  }

  endRow(): void {
    this.words[this.row] = (this.end - this.row) << 2;
  }

  /** The points that the rows are worth, the last being the head. Their sums are kept for that rival. */
  value(rival: number): number {
    return this.run(NO_SUMS, SCRATCH_SUMS + (rival + 1) * SUMS_BYTES);
  }

  /** The same for rows that amend the ones last valued for that rival. */
  amendedValue(rival: number): number {
    return this.run(SCRATCH_SUMS + (rival + 1) * SUMS_BYTES, SCRATCH_SUMS);
  }

  /** After `value`: how far the lead may still swing. See `USUAL_VARIANCE` in ../chances.ts. */
  swing(): number {
    return this.kernel.output(HIDDEN, SWING_LINE * LINE_BYTES);
  }

  /** The points of the last row by itself. */
  valueOfRow(): number {
    return this.kernel.rowValue(this.row << 2, HIDDEN) * POINTS_A_UNIT;
  }

  private run(start: number, sums: number): number {
    this.kernel.addRows(ROWS, this.row << 2, start, sums, HIDDEN);
    return this.kernel.finish(this.row << 2, sums, FIRST_POOL_LINE * LINE_BYTES, HIDDEN) * POINTS_A_UNIT;
  }
}
