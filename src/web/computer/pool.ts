// The computer thinks in several workers at once.
import { decide, type Question, type Thread } from "../../ai/decide.ts";
import type { Move } from "../../rules/types.ts";
import { lazyWorker } from "./lazy-worker.ts";

/** Leaves time, within a second, for the messages and for drawing the move. */
const TURN_MS = 800;
const MAX_THREADS = 4;

function lazyThread(): Thread {
  const { ask } = lazyWorker();
  return (job) => ask((services) => services.think(job));
}

// One core is left to the page where there are enough.
const threads = Array.from(
  { length: Math.min(MAX_THREADS, Math.max(2, navigator.hardwareConcurrency - 1)) },
  lazyThread,
);

export function think(question: Question): Promise<Move[]> {
  return decide({ timeMs: TURN_MS, ...question }, threads);
}
