// Gradient descent for the network, by Adam.
import { USUAL_VARIANCE } from "../src/ai/chances.ts";
import {
  FIRST_OUTPUT_LINE,
  FIRST_POOL_LINE,
  HEAD_ERRORS,
  HIDDEN,
  LINE,
  LINE_BYTES,
  type Network,
  NO_ERRORS,
  POINTS_A_UNIT,
  POOL_ERRORS,
  POOLS,
  ROWS,
  SWING_LINE,
  UNIT_BYTES,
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
  /** The sum of the squares of the lead's later changes. */
  variance: number;
}

/** The hunches' rows for each placement of a tile, with the best lead that the evaluation found for it. */
export interface Choice {
  words: Int32Array;
  leads: number[];
}

export interface LearnerState {
  momentum: Float32Array;
  variance: Float32Array;
  steps: number;
}

const GRADIENTS = WEIGHT_COUNT;
/** Beyond this many points an error counts no harder. */
const ERROR_LIMIT = 30;
const DECAY = 0.03;
/** What the swing counts for beside the points, whose units it shares; and the most that it is held to be too low by. */
export const SWING_WEIGHT = 0.2;
const SWING_ERROR_LIMIT = 4;
/** A placement that is this many points worse should be e times less likely. */
const TEMPERATURE = 1.5;
const NEGLIGIBLE = 0.002;

function likelihoods(points: readonly number[]): number[] {
  const best = Math.max(...points);
  const odds = points.map((each) => Math.exp((each - best) / TEMPERATURE));
  const total = odds.reduce((sum, each) => sum + each);
  return odds.map((each) => each / total);
}

export function takeExample({ words, row, end }: Network): Example {
  return { words: words.slice(ROWS >> 2, end), head: row - (ROWS >> 2), target: 0, variance: 0 };
}

/** The outputs start at nothing, so the first games are played for the score if the game ended now. */
export function untrainedWeights(random: Random): Float32Array {
  return Float32Array.from({ length: WEIGHT_COUNT }, (_, at) => {
    const line = Math.floor(at / LINE);
    if (line >= FIRST_OUTPUT_LINE) return 0;
    return (random.next() - 0.5) * (line >= FIRST_POOL_LINE ? 0.06 : 0.6);
  });
}

export class Learner {
  private readonly network: Network;
  readonly state: LearnerState;

  constructor(network: Network, state?: LearnerState) {
    this.network = network;
    this.state = state ?? {
      momentum: new Float32Array(WEIGHT_COUNT),
      variance: new Float32Array(WEIGHT_COUNT),
      steps: 0,
    };
  }

  /** Adds an example's gradients, and gives its error in points. */
  study({ words, head, target, variance }: Example): number {
    const { network } = this;
    network.words.set(words, ROWS >> 2);
    const headRow = (ROWS >> 2) + head;
    network.row = headRow;
    const error = network.value(0) - target;
    const slope = Math.max(-ERROR_LIMIT, Math.min(ERROR_LIMIT, error)) / POINTS_A_UNIT;

    this.blameSwing(variance);
    this.blame(headRow, (ROWS >> 2) + words.length + 2 * POOLS * UNITS, slope, HEAD_ERRORS);
    network.kernel.blamePools(HIDDEN, FIRST_POOL_LINE * LINE_BYTES, POOL_ERRORS);
    for (let row = ROWS >> 2; row < headRow; row += network.words[row] >> 2) {
      const end = row + (network.words[row] >> 2);
      network.kernel.activate((row + 4) << 2, end << 2, HIDDEN);
      this.blame(row, end, slope, POOL_ERRORS + network.words[row + 2] * UNIT_BYTES);
    }
    return error;
  }

  /** Adds the gradients that bring the hunches nearer to the evaluation, and gives the points that the best hunch lost. */
  studyChoice({ words, leads }: Choice): number {
    const { network } = this;
    network.words.set(words, ROWS >> 2);
    const rows: number[] = [];
    for (let row = ROWS >> 2; rows.length < leads.length; row += network.words[row] >> 2) rows.push(row);
    const valueAt = (row: number): number => {
      network.row = row;
      return network.valueOfRow();
    };
    const guessed = likelihoods(rows.map(valueAt));
    const wanted = likelihoods(leads);
    for (const [at, row] of rows.entries()) {
      if (Math.abs(guessed[at] - wanted[at]) < NEGLIGIBLE) continue;
      valueAt(row);
      this.blame(row, row + (network.words[row] >> 2), guessed[at] - wanted[at], NO_ERRORS);
    }
    return Math.max(...leads) - leads[guessed.indexOf(Math.max(...guessed))];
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

  /** The head must be activated. */
  private blameSwing(variance: number): void {
    const { floats } = this.network;
    const ratio = variance / (USUAL_VARIANCE * Math.exp(this.network.swing()));
    const slope = SWING_WEIGHT * Math.max(-SWING_ERROR_LIMIT, 1 - ratio);
    for (let unit = 0; unit < UNITS; unit++) {
      floats[GRADIENTS + SWING_LINE * LINE + unit] += slope * floats[(HIDDEN >> 2) + unit];
      floats[(HEAD_ERRORS >> 2) + unit] = slope * floats[SWING_LINE * LINE + unit];
    }
  }

  private blame(row: number, end: number, slope: number, errors: number): void {
    this.network.kernel.blame(row << 2, end << 2, slope, errors, HIDDEN, GRADIENTS * 4);
  }
}
