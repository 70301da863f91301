// The network's inner loops, in AssemblyScript with SIMD. `npm run kernel` compiles them into src/ai/weights.
// Every argument is a byte address; src/ai/evaluation/network.ts lays out the memory and explains a row.

const LINE_BYTES: usize = 256;
const UNIT_BYTES: usize = 128;
const POOLS_BYTES: usize = 384;

/** Half of a line's sums, which is as many as the processor's registers hold. */
function sumHalf(at: usize, end: usize, half: usize, sums: usize): void {
  const zero = f32x4.splat(0);
  let a = zero;
  let b = zero;
  let c = zero;
  let d = zero;
  let e = zero;
  let f = zero;
  let g = zero;
  let h = zero;
  for (; at < end; at += 8) {
    const weights = load<usize>(at) + half;
    const value = v128.load32_splat(at, 4);
    a = f32x4.add(a, f32x4.mul(value, v128.load(weights)));
    b = f32x4.add(b, f32x4.mul(value, v128.load(weights, 16)));
    c = f32x4.add(c, f32x4.mul(value, v128.load(weights, 32)));
    d = f32x4.add(d, f32x4.mul(value, v128.load(weights, 48)));
    e = f32x4.add(e, f32x4.mul(value, v128.load(weights, 64)));
    f = f32x4.add(f, f32x4.mul(value, v128.load(weights, 80)));
    g = f32x4.add(g, f32x4.mul(value, v128.load(weights, 96)));
    h = f32x4.add(h, f32x4.mul(value, v128.load(weights, 112)));
  }
  v128.store(sums, a);
  v128.store(sums, b, 16);
  v128.store(sums, c, 32);
  v128.store(sums, d, 48);
  v128.store(sums, e, 64);
  v128.store(sums, f, 80);
  v128.store(sums, g, 96);
  v128.store(sums, h, 112);
}

/** A gate's sum from -1 to 1, as 0 to 1. */
function ramp(gate: v128): v128 {
  const half = f32x4.splat(0.5);
  return f32x4.pmin(f32x4.pmax(f32x4.add(f32x4.mul(gate, half), half), f32x4.splat(0)), f32x4.splat(1));
}

/** How far a gate is open: its ramp, with the corners rounded. */
function opening(ramp: v128): v128 {
  return f32x4.mul(f32x4.mul(ramp, ramp), f32x4.sub(f32x4.splat(3), f32x4.add(ramp, ramp)));
}

/** From the inputs between `at` and `end`, fills `hidden` with the units, their gates' sums, and their values' sums. */
export function activate(at: usize, end: usize, hidden: usize): void {
  sumHalf(at, end, 0, hidden + UNIT_BYTES);
  sumHalf(at, end, UNIT_BYTES, hidden + LINE_BYTES);
  for (let unit = hidden; unit < hidden + UNIT_BYTES; unit += 16) {
    v128.store(unit, f32x4.mul(opening(ramp(v128.load(unit, UNIT_BYTES))), v128.load(unit, LINE_BYTES)));
  }
}

function total(lanes: v128): f32 {
  const low = f32x4.extract_lane(lanes, 0) + f32x4.extract_lane(lanes, 1);
  return low + f32x4.extract_lane(lanes, 2) + f32x4.extract_lane(lanes, 3);
}

function weigh(values: usize, weights: usize, bytes: usize): v128 {
  let sum = f32x4.splat(0);
  for (let at: usize = 0; at < bytes; at += 16) {
    sum = f32x4.add(sum, f32x4.mul(v128.load(values + at), v128.load(weights + at)));
  }
  return sum;
}

/** What a line of output weights makes of the units. */
export function output(hidden: usize, weights: usize): f32 {
  return total(weigh(hidden, weights, UNIT_BYTES));
}

function addScaled(to: usize, from: usize, bytes: usize, scale: v128): void {
  for (let at: usize = 0; at < bytes; at += 16) {
    v128.store(to + at, f32x4.add(v128.load(to + at), f32x4.mul(scale, v128.load(from + at))));
  }
}

/** Makes `sums` the sums at `start` plus the rows from `row` to `end`. */
export function addRows(row: usize, end: usize, start: usize, sums: usize, hidden: usize): void {
  for (let at: usize = 0; at < POOLS_BYTES; at += 16) v128.store(sums + at, v128.load(start + at));
  let points = v128.load(start + POOLS_BYTES);
  while (row < end) {
    const rowEnd = row + load<usize>(row);
    const sign = v128.load32_splat(row, 12);
    activate(row + 16, rowEnd, hidden);
    points = f32x4.add(points, f32x4.mul(sign, weigh(hidden, load<usize>(row, 4), UNIT_BYTES)));
    addScaled(sums + load<usize>(row, 8) * UNIT_BYTES, hidden, UNIT_BYTES, sign);
    row = rowEnd;
  }
  v128.store(sums + POOLS_BYTES, points);
}

/** The value of the summed rows and the head row, whose inputs it extends by the pools. */
export function finish(head: usize, sums: usize, poolWeights: usize, hidden: usize): f32 {
  let end = head + load<usize>(head);
  for (let at: usize = 0; at < POOLS_BYTES; at += 4, end += 8) {
    store<usize>(end, poolWeights + (at >> 2) * LINE_BYTES);
    store<f32>(end, load<f32>(sums + at), 4);
  }
  activate(head + 16, end, hidden);
  return total(v128.load(sums + POOLS_BYTES)) + output(hidden, load<usize>(head, 4));
}

/** The value of a row by itself. */
export function rowValue(row: usize, hidden: usize): f32 {
  activate(row + 16, row + load<usize>(row), hidden);
  return output(hidden, load<usize>(row, 4));
}

/**
 * For training: adds the gradients of a row that ends at `end`, which lie `distance` after its weights. It expects the
 * row activated, and turns its sums into their errors. `errors` is what else each unit is to blame for.
 */
export function blame(row: usize, end: usize, slope: f32, errors: usize, hidden: usize, distance: usize): void {
  const weights = load<usize>(row, 4);
  const slopes = f32x4.splat(slope);
  addScaled(weights + distance, hidden, UNIT_BYTES, slopes);
  for (let at: usize = 0; at < UNIT_BYTES; at += 16) {
    const error = f32x4.add(f32x4.mul(slopes, v128.load(weights + at)), v128.load(errors + at));
    const gate = ramp(v128.load(hidden + at, UNIT_BYTES));
    const steepness = f32x4.mul(f32x4.mul(f32x4.splat(3), gate), f32x4.sub(f32x4.splat(1), gate));
    v128.store(hidden + at, f32x4.mul(f32x4.mul(error, steepness), v128.load(hidden + at, LINE_BYTES)), UNIT_BYTES);
    v128.store(hidden + at, f32x4.mul(error, opening(gate)), LINE_BYTES);
  }
  for (let at = row + 16; at < end; at += 8)
    addScaled(load<usize>(at) + distance, hidden + UNIT_BYTES, LINE_BYTES, v128.load32_splat(at, 4));
}

/** For training: turns the errors of the head's sums into the `errors` of the pools' units. */
export function blamePools(hidden: usize, poolWeights: usize, errors: usize): void {
  for (let at: usize = 0; at < POOLS_BYTES; at += 4) {
    store<f32>(errors + at, total(weigh(hidden + UNIT_BYTES, poolWeights + (at >> 2) * LINE_BYTES, LINE_BYTES)));
  }
}
