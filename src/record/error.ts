// What is thrown when a record or a move is refused.
import { problemMessage } from "./messages.ts";
import type { Problem } from "./problem.ts";

export type { Expectation, Problem } from "./problem.ts";

const LONGEST_QUOTE = 60;

/** As much of somebody's input as a message should quote. */
export function excerpt(text: string): string {
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}

export class RecordError extends Error {
  override readonly name = "RecordError";
  readonly problem: Problem;
  readonly code: Problem["code"];
  /** The number of the move at fault, if one is. */
  readonly move: number | undefined;

  constructor(problem: Problem) {
    super(problemMessage(problem));
    this.problem = problem;
    this.code = problem.code;
    this.move = "move" in problem ? problem.move : undefined;
  }
}
