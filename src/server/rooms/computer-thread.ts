// What a worker thread runs. The time to think starts here, after any wait for the thread and for its start.
import { decide, type Question } from "../../ai/decide.ts";
import { think } from "../../ai/think.ts";
import type { Move } from "../../rules/types.ts";

export interface Answer {
  moves: Move[];
  /** How many turns the search evaluated. */
  nodes: number;
}

export async function answer(question: Question): Promise<Answer> {
  let nodes = 0;
  const moves = await decide(question, [
    (job) => {
      const findings = think(job);
      nodes += findings.nodes;
      return findings;
    },
  ]);
  return { moves, nodes };
}
