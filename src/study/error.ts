// Why an analysis, a position or a link is refused, where a record's own problems do not say it.
import type { Problem } from "../record/error.ts";

export type StudyFault =
  | { code: "unknown-format" | "damaged-link" | "newer-link" | "long-link" }
  | { code: "too-many-moves" | "too-nested" | "long-comment" | "too-much-comment"; limit: number }
  | { code: "unknown-version"; name: string }
  | { code: "wrong-shape"; field: string }
  | { code: "in-variation"; problem: Problem };

export class StudyError extends Error {
  override readonly name = "StudyError";
  readonly fault: StudyFault;

  constructor(fault: StudyFault) {
    super(`The analysis is refused: ${JSON.stringify(fault)}`);
    this.fault = fault;
  }
}
