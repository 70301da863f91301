// The computer thinks in workers, which are started, and fetch the weights, only when it is first asked.
import { wrap } from "comlink";
import { decide } from "../../ai/decide.ts";
import type { think as work } from "../../ai/think.ts";
import type { Move } from "../../rules/types.ts";

type Question = Parameters<typeof decide>[0];
type Thread = (...job: Parameters<typeof work>) => Promise<ReturnType<typeof work>>;

/** Leaves time, within a second, for the messages and for drawing the move. */
const TURN_MS = 800;
const MAX_THREADS = 4;

function lazyThread(): Thread {
  let running: Thread | undefined;
  const start = (): Thread => {
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    const remote = wrap<typeof work>(worker);
    const broken = new Promise<never>((_, reject) => {
      worker.onerror = () => {
        worker.terminate();
        running = undefined;
        reject(new Error("The computer's worker failed."));
      };
    });
    return (job) => Promise.race([remote(job), broken]);
  };
  return (job) => {
    running ??= start();
    return running(job);
  };
}

// One core is left to the page where there are enough.
const threads = Array.from(
  { length: Math.min(MAX_THREADS, Math.max(2, navigator.hardwareConcurrency - 1)) },
  lazyThread,
);

export function think(question: Question): Promise<Move[]> {
  return decide({ timeMs: TURN_MS, ...question }, threads);
}
