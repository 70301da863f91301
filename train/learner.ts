// Gradient descent for the network, by Adam.
import {
  FIRST_OUTPUT_LINE,
  FIRST_POOL_LINE,
  HIDDEN,
  type Network,
  POINTS_A_UNIT,
  POOLED_UNITS,
  POOLS,
  ROWS,
  UNITS,
  WEIGHT_COUNT,
} from "../src/ai/evaluation/network.ts";
import type { Random } from "../src/engine/random.ts";

/** A position's rows, with the points that they should have been worth. */
export interface Example {
  words: Int32Array;
  /** Where the head begins among the words. */
  head: number;
  target: number;
}

export interface LearnerState {
  momentum: Float32Array;
  variance: Float32Array;
  steps: number;
}

const GRADIENTS = WEIGHT_COUNT;
/** Beyond this many points an error counts no harder. */
const ERROR_LIMIT = 30;
const DECAY = 0.01;

export function takeExample({ words, row, end }: Network): Example {
  return { words: words.slice(ROWS >> 2, end), head: row - (ROWS >> 2), target: 0 };
}

/** The outputs start at nothing, so the first games are played for the score if the game ended now. */
export function untrainedWeights(random: Random): Float32Array {
  return Float32Array.from({ length: WEIGHT_COUNT }, (_, at) => {
    const line = Math.floor(at / UNITS);
    if (line >= FIRST_OUTPUT_LINE) return 0;
    return (random.next() - 0.5) * (line >= FIRST_POOL_LINE ? 0.1 : 0.8);
  });
}

export class Learner {
  private readonly network: Network;
  readonly state: LearnerState;
  private readonly poolErrors = new Float32Array(POOLS * POOLED_UNITS);
  private readonly noErrors = new Float32Array(POOLED_UNITS);

  constructor(network: Network, state?: LearnerState) {
    this.network = network;
    this.state = state ?? {
      momentum: new Float32Array(WEIGHT_COUNT),
      variance: new Float32Array(WEIGHT_COUNT),
      steps: 0,
    };
  }

  /** Adds an example's gradients, and gives its error in points. */
  study({ words, head, target }: Example): number {
    const { network, poolErrors } = this;
    const { floats } = network;
    network.words.set(words, ROWS >> 2);
    const headRow = (ROWS >> 2) + head;
    network.row = headRow;
    const error = network.value(0) - target;
    const slope = Math.max(-ERROR_LIMIT, Math.min(ERROR_LIMIT, error)) / POINTS_A_UNIT;

    this.backThrough(headRow, (ROWS >> 2) + words.length + 2 * poolErrors.length, slope, this.noErrors, 0);
    for (let pooled = 0; pooled < poolErrors.length; pooled++) {
      let sum = 0;
      for (let unit = 0; unit < UNITS; unit++)
        sum += floats[(FIRST_POOL_LINE + pooled) * UNITS + unit] * floats[(HIDDEN >> 2) + unit];
      poolErrors[pooled] = sum;
    }
    for (let row = ROWS >> 2; row < headRow; row += network.words[row] >> 2) {
      const end = row + (network.words[row] >> 2);
      network.kernel.activate((row + 4) << 2, end << 2, HIDDEN);
      this.backThrough(row, end, slope, poolErrors, network.words[row + 2] * POOLED_UNITS);
    }
    return error;
  }

  /** Moves the weights against the gradients gathered, and clears those. */
  step(rate: number): void {
    const { momentum, variance } = this.state;
    const { floats } = this.network;
    const size = rate * Math.sqrt(1 - 0.999 ** ++this.state.steps);
    for (let at = 0; at < WEIGHT_COUNT; at++) {
      const gradient = floats[GRADIENTS + at];
      floats[GRADIENTS + at] = 0;
      if (gradient === 0) continue;
      momentum[at] += 0.1 * (gradient - momentum[at]);
      variance[at] += 0.001 * (gradient * gradient - variance[at]);
      floats[at] -= (size * momentum[at]) / (Math.sqrt(variance[at]) + 0.01) + rate * DECAY * floats[at];
    }
  }

  /** Expects a row's units at `HIDDEN`, and leaves their errors there. */
  private backThrough(row: number, end: number, slope: number, poolErrors: Float32Array, pool: number): void {
    const { floats, words, kernel } = this.network;
    const output = words[row + 1] >> 2;
    for (let unit = 0; unit < UNITS; unit++) {
      const active = floats[(HIDDEN >> 2) + unit];
      if (active === 0) continue;
      floats[GRADIENTS + output + unit] += slope * active;
      floats[(HIDDEN >> 2) + unit] =
        slope * floats[output + unit] + (unit < POOLED_UNITS ? poolErrors[pool + unit] : 0);
    }
    kernel.spread((row + 4) << 2, end << 2, HIDDEN, GRADIENTS * 4);
  }
}
