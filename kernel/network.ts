// The network's inner loops, in AssemblyScript with SIMD. `npm run kernel` compiles them into src/ai/weights.
// Every argument is a byte address; src/ai/evaluation/network.ts lays out the memory and explains a row.

const UNIT_BYTES: usize = 128;
const POOL_BYTES: usize = 64;
const POOLS_BYTES: usize = 192;

/** The 32 hidden units of the inputs from `at` to `end`. */
export function activate(at: usize, end: usize, hidden: usize): void {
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
    const weights = load<usize>(at);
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
  const points = f32x4.add(v128.load(sums + POOLS_BYTES), weigh(hidden, load<usize>(head, 4)));
  const low = f32x4.extract_lane(points, 0) + f32x4.extract_lane(points, 1);
  return low + f32x4.extract_lane(points, 2) + f32x4.extract_lane(points, 3);
}

/** For training: adds each input times the units' errors to its gradients, which lie `distance` after its weights. */
export function spread(at: usize, end: usize, errors: usize, distance: usize): void {
  for (; at < end; at += 8) addScaled(load<usize>(at) + distance, errors, UNIT_BYTES, v128.load32_splat(at, 4));
}
