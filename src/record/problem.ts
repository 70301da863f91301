// Why a record or a move is refused, as data, which `src/text` words in either language.
import type { Refusal } from "../rules/types.ts";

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
  | "hand"
  | "tile-count"
  | "ties"
  | "tile"
  | "jcz"
  | "bga";

/** Other programs rely on these codes. `move` counts from 1. */
export type Problem =
  | {
      code: "too-large" | "too-deep" | "empty" | "not-utf8" | "cut-off" | "several-records" | "not-a-record";
    }
  | { code: "bga-expansion" | "bga-no-game" }
  | { code: "not-json"; line: number; column: number /** The JavaScript engine's own words. */; detail: string }
  | { code: "wrong-shape"; field: string; expected: Expectation }
  | { code: "newer-version" | "unknown-version" | "unknown-expansion" | "unknown-rule"; name: string }
  | { code: "impossible-tile" | "jcz-unsupported"; name: string }
  | {
      code: "unreadable-move" | "not-in-hand" | "hand-fits" | "past-turn" | "bga-out-of-turn";
      move: number;
      text: string;
    }
  | { code: "illegal-move"; move: number; text: string; refusal: Refusal };
