// Why a record or a move is refused, as data, which `src/text` words in either language.
import type { Refusal } from "../rules/types.ts";
import { problemMessage } from "./messages.ts";

/** What a field of a record should have held. */
export type Expectation =
  | "text"
  | "list"
  | "object"
  | "boolean"
  | "whole-number"
  | "players"
  | "seats"
  | "player-index"
  | "move-count"
  | "forfeit-reason"
  | "legal-moves"
  | "jcz";

/** Other programs rely on these codes. `move` counts from 1. */
export type Problem =
  | {
      code: "too-large" | "too-deep" | "empty" | "not-utf8" | "cut-off" | "several-records" | "not-a-record";
    }
  | { code: "jcz-extra-tile" }
  | { code: "not-json" /** The parser's own words, which say where. */; detail: string }
  | { code: "wrong-shape"; field: string; expected: Expectation }
  | { code: "newer-version" | "unknown-version" | "unknown-expansion" | "unknown-rule"; name: string }
  | { code: "impossible-tile" | "jcz-unsupported"; name: string }
  | { code: "unreadable-move" | "not-in-hand" | "past-turn"; move: number; text: string }
  | { code: "illegal-move"; move: number; text: string; refusal: Refusal };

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
