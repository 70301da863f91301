// A worker that is started, and loads the weights, only when it is first asked.
import { type Remote, wrap } from "comlink";
import type { Services } from "./worker.ts";
import workerUrl from "./worker.ts?worker&url";

/** The name of the worker's file, which changes with its code and its weights. */
export const WORKER_VERSION = workerUrl.split("/").at(-1) as string;

interface LazyWorker {
  /** Rejects if the worker cannot be started. After that, or a stop, the next question starts it anew. */
  ask<Answer>(question: (services: Remote<Services>) => Promise<Answer>): Promise<Answer>;
  stop(): void;
}

export function lazyWorker(): LazyWorker {
  let running: { worker: Worker; services: Remote<Services>; broken: Promise<never> } | undefined;
  const stop = (): void => {
    running?.worker.terminate();
    running = undefined;
  };
  const start = (): NonNullable<typeof running> => {
    const worker = new Worker(workerUrl, { type: "module" });
    const broken = new Promise<never>((_, reject) => {
      worker.addEventListener("error", (cause) => {
        stop();
        reject(new Error("The computer's worker failed.", { cause }));
      });
    });
    return { worker, services: wrap<Services>(worker), broken };
  };
  return {
    ask(question) {
      running ??= start();
      return Promise.race([question(running.services), running.broken]);
    },
    stop,
  };
}
