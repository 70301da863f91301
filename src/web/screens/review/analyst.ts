// The judging is done in a worker, a turn at a time, so that a tried turn never waits long for its verdict.
import { lazyWorker } from "../../computer/lazy-worker.ts";

export const { ask } = lazyWorker();
