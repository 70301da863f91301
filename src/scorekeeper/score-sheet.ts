// The score sheet of a game played with real tiles. It is a list of edits, so anything can be undone, and nothing
// that was entered is ever lost to a correction. `replay-sheet.ts` says what game the turns add up to.
import { parseMove } from "../record/notation.ts";

/** What is entered of a turn, in this order: its tile, its figure or action, and any decisions that follow. */
export const PARTS = ["tile", "action", "steps"] as const;
export type Part = (typeof PARTS)[number];

/** An answer to a decision that follows the action. A correction may change their order, so each says what it is about. */
export interface Step {
  topic: string;
  move: string;
}

/** `at` is a line of the sheet, from 0. Moves are in their notation. */
export type Edit =
  | { kind: "tile"; at: number; move: string; extra?: boolean }
  | { kind: "discard" | "prelude" | "action"; at: number; move: string }
  /** It takes the place of the steps on its topic from `index` on. */
  | ({ kind: "step"; at: number; index: number } & Step)
  | { kind: "reopen"; at: number; part: Part }
  | { kind: "insert" | "remove"; at: number }
  | { kind: "end" | "resume" };

/** A turn, or a discard. A part that is missing will be asked for, unless there is no choice. */
export interface Line {
  /** The move that lays a tile, a discard, or the refusal of a turn after the last tile. */
  tile?: string;
  /** It was entered as an extra turn. */
  extra?: boolean;
  /** Moves after which the action is still to come. */
  prelude: string[];
  action?: string;
  steps: Step[];
  /** What stood here before it was opened again. */
  was?: Pick<Line, "tile" | "action">;
}

export interface ScoreSheet {
  lines: Line[];
  /** The final scoring follows the last line. */
  ended: boolean;
}

const BLANK: Line = { prelude: [], steps: [] };

export function isDiscard({ tile }: Line): boolean {
  return tile !== undefined && parseMove(tile)?.kind === "discard";
}

/** A turn that is being put in. */
export function isBlank({ tile, was }: Line): boolean {
  return tile === undefined && was === undefined;
}

/** The number of the turn on a line, from 1. Discards are not counted. */
export function turnNumber({ lines }: Pick<ScoreSheet, "lines">, at: number): number {
  return lines.slice(0, at).filter((line) => !isDiscard(line)).length + 1;
}

function reopened(line: Line, part: Part): Line {
  const was = { tile: line.tile ?? line.was?.tile, action: line.action ?? line.was?.action };
  if (part === "steps") return { ...line, steps: [], was };
  return part === "tile" ? { ...line, tile: undefined, was } : { ...line, prelude: [], action: undefined, was };
}

function withStep({ steps }: Line, { topic, move }: Step, index: number): Step[] {
  const replaced = steps.filter((step) => step.topic === topic).slice(index);
  return [...steps.filter((step) => !replaced.includes(step)), { topic, move }];
}

function amend(lines: Line[], edit: Extract<Edit, { at: number }>): Line[] {
  const { at } = edit;
  const line = lines[at] ?? BLANK;
  const replace = (next: Line): Line[] => lines.toSpliced(at, 1, next);
  switch (edit.kind) {
    case "tile":
      // A meeple's spot means nothing on another tile, so it is asked for again.
      return replace({ ...(isBlank(line) ? line : reopened(line, "action")), tile: edit.move, extra: edit.extra });
    case "discard":
      // A discard is nobody's turn, so it never takes the place of one.
      return lines.toSpliced(at, 0, { ...BLANK, tile: edit.move });
    case "prelude":
      return replace({ ...line, prelude: [...line.prelude, edit.move] });
    case "action":
      return replace({ ...line, action: edit.move });
    case "step":
      return replace({ ...line, steps: withStep(line, edit, edit.index) });
    case "reopen":
      return replace(reopened(line, edit.part));
    case "insert":
      return lines.toSpliced(at, 0, BLANK);
    case "remove":
      return lines.toSpliced(at, 1);
  }
}

export function sheetOf(edits: readonly Edit[]): ScoreSheet {
  const sheet: ScoreSheet = { lines: [], ended: false };
  for (const edit of edits) {
    if ("at" in edit) sheet.lines = amend(sheet.lines, edit);
    else sheet.ended = edit.kind === "end";
  }
  return sheet;
}
