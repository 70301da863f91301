// The network's inner loops, in AssemblyScript with SIMD. `npm run kernel` compiles them into src/ai/weights.
// Every argument is a byte address; src/ai/evaluation/network.ts lays out the memory and explains a row.

const UNIT_BYTES: usize = 256;
const POOL_BYTES: usize = 128;
const POOLS_BYTES: usize = 384;

/** Half of the units, which is as many as the processor's registers hold. */
function activateHalf(at: usize, end: usize, half: usize, hidden: usize): void {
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
  v128.store(hidden, f32x4.pmax(a, zero));
  v128.store(hidden, f32x4.pmax(b, zero), 16);
  v128.store(hidden, f32x4.pmax(c, zero), 32);
  v128.store(hidden, f32x4.pmax(d, zero), 48);
  v128.store(hidden, f32x4.pmax(e, zero), 64);
  v128.store(hidden, f32x4.pmax(f, zero), 80);
  v128.store(hidden, f32x4.pmax(g, zero), 96);
  v128.store(hidden, f32x4.pmax(h, zero), 112);
}

/** The 64 hidden units of the inputs from `at` to `end`. */
export function activate(at: usize, end: usize, hidden: usize): void {
  activateHalf(at, end, 0, hidden);
  activateHalf(at, end, UNIT_BYTES / 2, hidden + UNIT_BYTES / 2);
}

function total(lanes: v128): f32 {
  const low = f32x4.extract_lane(lanes, 0) + f32x4.extract_lane(lanes, 1);
  return low + f32x4.extract_lane(lanes, 2) + f32x4.extract_lane(lanes, 3);
}

function weigh(hidden: usize, weights: usize): v128 {
  let sum = f32x4.splat(0);
  for (let unit: usize = 0; unit < UNIT_BYTES; unit += 16) {
    sum = f32x4.add(sum, f32x4.mul(v128.load(hidden + unit), v128.load(weights + unit)));
  }
  return sum;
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
    points = f32x4.add(points, f32x4.mul(sign, weigh(hidden, load<usize>(row, 4))));
    addScaled(sums + load<usize>(row, 8) * POOL_BYTES, hidden, POOL_BYTES, sign);
    row = rowEnd;
  }
  v128.store(sums + POOLS_BYTES, points);
}

/** The value of the summed rows and the head row, whose inputs it extends by the pools. */
export function finish(head: usize, sums: usize, poolWeights: usize, hidden: usize): f32 {
  let end = head + load<usize>(head);
  for (let at: usize = 0; at < POOLS_BYTES; at += 4, end += 8) {
    store<usize>(end, poolWeights + (at >> 2) * UNIT_BYTES);
    store<f32>(end, load<f32>(sums + at), 4);
  }
  activate(head + 16, end, hidden);
  return total(f32x4.add(v128.load(sums + POOLS_BYTES), weigh(hidden, load<usize>(head, 4))));
}

/** The value of a row by itself. */
export function rowValue(row: usize, hidden: usize): f32 {
  activate(row + 16, row + load<usize>(row), hidden);
  return total(weigh(hidden, load<usize>(row, 4)));
}

/**
 * For training: adds the gradients of a row that ends at `end`, which lie `distance` after its weights. It expects the
 * row's units at `hidden` and leaves their errors there. `errors` has a line of what else each unit is to blame for.
 */
export function blame(row: usize, end: usize, slope: f32, errors: usize, hidden: usize, distance: usize): void {
  const output = load<usize>(row, 4);
  const slopes = f32x4.splat(slope);
  addScaled(output + distance, hidden, UNIT_BYTES, slopes);
  for (let unit: usize = 0; unit < UNIT_BYTES; unit += 16) {
    const error = f32x4.add(f32x4.mul(slopes, v128.load(output + unit)), v128.load(errors + unit));
    v128.store(hidden + unit, v128.and(error, f32x4.gt(v128.load(hidden + unit), f32x4.splat(0))));
  }
  for (let at = row + 16; at < end; at += 8)
    addScaled(load<usize>(at) + distance, hidden, UNIT_BYTES, v128.load32_splat(at, 4));
}

/** For training: turns the errors of the head's units into a line of `errors` for each pool. */
export function blamePools(hidden: usize, poolWeights: usize, errors: usize): void {
  for (let at: usize = 0; at < POOLS_BYTES; at += 4) {
    const error = total(weigh(hidden, poolWeights + (at >> 2) * UNIT_BYTES));
    store<f32>(errors + (at / POOL_BYTES) * UNIT_BYTES + (at % POOL_BYTES), error);
  }
}
