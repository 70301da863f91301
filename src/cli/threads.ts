// The threads that the computer player searches on.
import { extname } from "node:path";
import type { Findings, Job, Thread } from "../ai/decide.ts";

export interface Threads {
  threads: Thread[];
  close(): Promise<void>;
}

/** A single thread is this one. */
export async function startThreads(count: number): Promise<Threads> {
  if (count === 1) return { threads: [(await import("../ai/think.ts")).think], close: async () => {} };
  const { Piscina } = await import("piscina");
  const pool = new Piscina<Job, Findings>({
    filename: new URL(`../ai/think${extname(import.meta.url)}`, import.meta.url).href,
    name: "think",
    minThreads: count,
    maxThreads: count,
  });
  return { threads: Array.from({ length: count }, () => (job) => pool.run(job)), close: () => pool.destroy() };
}
