// The network's weights as they are stored: a line of whole numbers for each name.
// The evaluation's parts name their inputs as they load, and a name that is missing would lose its weights.
import "./evaluator.ts";
import { DETAILS, FEATURE_INPUTS, FIRST_DETAIL, HEAD_INPUTS, HUNCH_INPUTS, INPUTS_A_TYPE } from "./inputs.ts";
import {
  FIRST_OUTPUT_LINE,
  FIRST_POOL_LINE,
  HEAD,
  HUNCH,
  LINE,
  POOLS,
  SWING_LINE,
  UNITS,
  WEIGHT_COUNT,
} from "./network.ts";

export interface StoredWeights {
  /** By the name of a term: see chances.ts. */
  spread: Record<string, number>;
  /** Weights are whole multiples of this. */
  step: number;
  lines: Record<string, number[]>;
  /** The lines are to be added to the weights that their training began with. Its names are given by number. */
  areChanges?: boolean;
}

/** By the numbers in network.ts. */
const ROW_TYPES = [
  "held city",
  "free city",
  "held road",
  "free road",
  "held field",
  "free field",
  "held cloister",
  "held building",
  "head",
  "hunch",
];

/** Each line's name and number. */
function namedLines(): [string, number][] {
  const numbers = (count: number): number[] => [...Array(count).keys()];
  return [
    ...ROW_TYPES.flatMap((type, row) =>
      (row === HUNCH ? HUNCH_INPUTS : row === HEAD ? HEAD_INPUTS : FEATURE_INPUTS).map(
        (input, at): [string, number] => [`${type}/${input}`, row * INPUTS_A_TYPE + at],
      ),
    ),
    ...numbers(POOLS * UNITS).map((unit): [string, number] => [`pool/${unit}`, FIRST_POOL_LINE + unit]),
    ...ROW_TYPES.flatMap((type, row) =>
      numbers(POOLS).map((pool): [string, number] => [
        `output/${type}/${pool}`,
        FIRST_OUTPUT_LINE + row * POOLS + pool,
      ]),
    ),
    ["output/swing", SWING_LINE],
    ...ROW_TYPES.flatMap((type, row) =>
      DETAILS.map((input, at): [string, number] => [`${type}/${input}`, FIRST_DETAIL + row * INPUTS_A_TYPE + at]),
    ),
  ];
}

/** A name that the origin lacks stays as it is. */
function numbered<Value>(values: Record<string, Value>, origin: object): Record<string, Value> {
  const numbers = new Map(Object.keys(origin).map((name, at) => [name, at]));
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [numbers.get(name) ?? name, value]));
}

function named<Value>(values: Record<string, Value>, origin: object): Record<string, Value> {
  const names = Object.keys(origin);
  return Object.fromEntries(Object.entries(values).map(([key, value]) => [names[Number(key)] ?? key, value]));
}

export function unpackWeights({ step, lines, areChanges }: StoredWeights, origin?: StoredWeights): Float32Array {
  if (areChanges) {
    if (!origin) throw new RangeError("These weights are only changes to others.");
    const changes = unpackWeights({ spread: {}, step, lines: named(lines, origin.lines) });
    return unpackWeights(origin).map((weight, at) => weight + changes[at]);
  }
  const weights = new Float32Array(WEIGHT_COUNT);
  for (const [name, line] of namedLines()) weights.set(lines[name]?.map((weight) => weight * step) ?? [], line * LINE);
  return weights;
}

export function unpackSpread({ spread, areChanges }: StoredWeights, origin: StoredWeights): StoredWeights["spread"] {
  return areChanges ? named(spread, origin.spread) : spread;
}

export function packChanges(
  weights: Float32Array,
  spread: StoredWeights["spread"],
  origin: StoredWeights,
  step: number,
): StoredWeights {
  const changes = unpackWeights(origin).map((weight, at) => weights[at] - weight);
  const lines = numbered(packWeights(changes, step), origin.lines);
  return { spread: numbered(spread, origin.spread), step, lines, areChanges: true };
}

/** Lines of nothing but zeros are left out. */
export function packWeights(weights: ArrayLike<number>, step: number): StoredWeights["lines"] {
  const lines = namedLines().map(([name, line]) => {
    return [name, Array.from({ length: LINE }, (_, at) => Math.round(weights[line * LINE + at] / step))] as const;
  });
  return Object.fromEntries(lines.filter(([, line]) => line.some((weight) => weight !== 0)));
}
