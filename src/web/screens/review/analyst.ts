// The judging is done in a worker, a turn at a time, so that a tried turn never waits long for its verdict.
import { type Remote, wrap } from "comlink";
import type { Judge } from "./worker.ts";
import workerUrl from "./worker.ts?worker&url";

/** The name of the worker's file, which changes with its code and its weights. */
export const JUDGE_VERSION = workerUrl.split("/").at(-1) as string;

let running: { judge: Remote<Judge>; broken: Promise<never> } | undefined;

function start(): NonNullable<typeof running> {
  const worker = new Worker(workerUrl, { type: "module" });
  const broken = new Promise<never>((_, reject) => {
    worker.addEventListener("error", (cause) => {
      running = undefined;
      worker.terminate();
      reject(new Error("The review's worker failed.", { cause }));
    });
  });
  return { judge: wrap<Judge>(worker), broken };
}

/** Rejects if the worker cannot be started. The next question starts it anew. */
export function ask<Answer>(question: (judge: Remote<Judge>) => Promise<Answer>): Promise<Answer> {
  running ??= start();
  return Promise.race([question(running.judge), running.broken]);
}
