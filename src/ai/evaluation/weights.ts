// The network's weights as they are stored: a line of whole numbers for each name.
// The evaluation's parts name their inputs as they load, and a name that is missing would lose its weights.
import "./evaluator.ts";
import { FEATURE_INPUTS, HEAD_INPUTS, HUNCH_INPUTS, INPUTS_A_TYPE } from "./inputs.ts";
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
  /** They are to be added to the weights that their training began with. That takes much less room. */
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
  ];
}

export function unpackWeights(stored: StoredWeights, origin?: StoredWeights): Float32Array {
  const weights = new Float32Array(WEIGHT_COUNT);
  for (const [name, line] of namedLines())
    weights.set(stored.lines[name]?.map((weight) => weight * stored.step) ?? [], line * LINE);
  if (!stored.areChanges) return weights;
  if (!origin) throw new RangeError("These weights are only changes to others.");
  return unpackWeights(origin).map((weight, at) => weight + weights[at]);
}

/** Lines of nothing but zeros are left out. */
export function packWeights(weights: ArrayLike<number>, step: number): StoredWeights["lines"] {
  const lines = namedLines().map(([name, line]) => {
    return [name, Array.from({ length: LINE }, (_, at) => Math.round(weights[line * LINE + at] / step))] as const;
  });
  return Object.fromEntries(lines.filter(([, line]) => line.some((weight) => weight !== 0)));
}
