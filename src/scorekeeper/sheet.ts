// The score sheet of a game played with real tiles. It is a list of edits, so anything can be undone, and nothing
// that was entered is ever lost to a correction. `reckoning.ts` says what game the turns add up to.
import { parseMove } from "../record/notation.ts";

/** What is entered of a turn, in this order. */
export const PARTS = ["tile", "action", "flight"] as const;
export type Part = (typeof PARTS)[number];

/** `at` is a line of the sheet, from 0. Moves are in their notation. */
export type Edit =
  | { kind: "tile" | "action" | "discard"; at: number; move: string }
  | { kind: "flight"; at: number; step: number; move: string }
  | { kind: "reopen"; at: number; part: Part }
  | { kind: "insert" | "remove"; at: number }
  | { kind: "end" | "resume" };

/** A turn, or a discard. A part that is missing will be asked for. */
export interface Line {
  /** A placement or a discard. */
  tile?: string;
  /** Step 2. */
  action?: string;
  flight: string[];
  /** What stood here before it was opened again. */
  was?: Pick<Line, "tile" | "action">;
}

export interface Sheet {
  lines: Line[];
  /** The final scoring follows the last line. */
  ended: boolean;
}

export function isDiscard({ tile }: Line): boolean {
  return tile !== undefined && parseMove(tile)?.kind === "discard";
}

function reopened(line: Line, part: Part): Line {
  const was = { tile: line.tile ?? line.was?.tile, action: line.action ?? line.was?.action };
  return part === "flight" ? { ...line, flight: [], was } : { ...line, [part]: undefined, was };
}

function amend(lines: Line[], edit: Extract<Edit, { at: number }>): void {
  const { at } = edit;
  const line = lines[at] ?? { flight: [] };
  const blank = line.tile === undefined && line.was === undefined;
  switch (edit.kind) {
    case "tile":
      // A meeple's spot means nothing on another tile, so it is asked for again.
      lines.splice(at, 1, { ...(blank ? line : reopened(line, "action")), tile: edit.move });
      break;
    case "discard":
      // A discard is nobody's turn, so it never takes the place of one.
      lines.splice(at, blank ? 1 : 0, { tile: edit.move, flight: [] });
      break;
    case "action":
      lines.splice(at, 1, { ...line, action: edit.move });
      break;
    case "flight":
      lines.splice(at, 1, { ...line, flight: [...line.flight.slice(0, edit.step), edit.move] });
      break;
    case "reopen":
      lines.splice(at, 1, reopened(line, edit.part));
      break;
    case "insert":
      lines.splice(at, 0, { flight: [] });
      break;
    case "remove":
      lines.splice(at, 1);
  }
}

export function sheetOf(edits: readonly Edit[]): Sheet {
  const sheet: Sheet = { lines: [], ended: false };
  for (const edit of edits) {
    if ("at" in edit) amend(sheet.lines, edit);
    else sheet.ended = edit.kind === "end";
  }
  return sheet;
}

/** Takes back the last thing entered. A tile and its meeple count as one. */
export function undone(edits: readonly Edit[]): Edit[] {
  const wholeTurn = edits.at(-1)?.kind === "action" && edits.at(-2)?.kind === "tile";
  return edits.slice(0, wholeTurn ? -2 : -1);
}

/** The sheet as it was before the latest correction began. */
export function beforeCorrection(edits: readonly Edit[]): Edit[] {
  const start = edits.findLastIndex(({ kind }) => kind === "reopen" || kind === "insert" || kind === "remove");
  return start < 0 ? undone(edits) : edits.slice(0, start);
}
