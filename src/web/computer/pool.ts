// The computer thinks in several workers at once.
import { decide, type Question, type Thread, threadsFor } from "../../ai/decide.ts";
import type { Move } from "../../rules/types.ts";
import { lazyWorker } from "./lazy-worker.ts";

/** Leaves time, within a second, for the messages and for drawing the move. */
const TURN_MS = 800;
const MAX_THREADS = 4;

// One core is left to the page where there are enough.
const workers = Array.from(
  { length: Math.min(MAX_THREADS, Math.max(2, navigator.hardwareConcurrency - 1)) },
  lazyWorker,
);

export async function think(question: Question): Promise<Move[]> {
  const wanted = workers.slice(0, threadsFor(question.level, workers.length));
  // On a slow line, starting them would take all the time that is meant for thinking.
  await Promise.all(wanted.map(({ ask }) => ask((services) => services.ready())));
  const threads = wanted.map(
    ({ ask }): Thread =>
      (job) =>
        ask((services) => services.think(job)),
  );
  return decide({ timeMs: TURN_MS, ...question }, threads);
}
