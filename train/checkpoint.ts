// All that a run needs to carry on as if it had never stopped.
import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { deserialize, serialize } from "node:v8";
import type { LearnerState } from "./learner.ts";

export interface Checkpoint {
  /** The settings that it was made with. */
  run: string;
  games: number;
  weights: Float32Array;
  /** A running mean of the weights, which is steadier than their last value. */
  average: Float32Array;
  spread: number[];
  learner: LearnerState;
}

export function loadCheckpoint(path: string, run: string): Checkpoint | undefined {
  if (!existsSync(path)) return undefined;
  const checkpoint: Checkpoint = deserialize(readFileSync(path));
  if (checkpoint.run !== run)
    throw new Error(`${path} is of another run (${checkpoint.run}). Delete it, or name another.`);
  return checkpoint;
}

export function saveCheckpoint(path: string, checkpoint: Checkpoint): void {
  writeFileSync(`${path}.new`, serialize(checkpoint));
  renameSync(`${path}.new`, path);
}
