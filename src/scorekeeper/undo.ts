// How far an undo goes back in a score sheet's edits.
import type { GameOptions } from "../rules/types.ts";
import { type Question, replaySheet } from "./replay-sheet.ts";
import type { Edit } from "./score-sheet.ts";

/** Drops the last edit, and more for as long as the question that is then open is a `halfway` one. */
function dropWhile(options: GameOptions, edits: readonly Edit[], halfway: (question: Question) => boolean): Edit[] {
  for (let length = edits.length - 1; length > 0; length--) {
    const { question } = replaySheet(options, edits.slice(0, length));
    if (!question || !halfway(question)) return edits.slice(0, length);
  }
  return [];
}

/** The sheet as it was before the correction that is under way. */
export function beforeCorrection(options: GameOptions, edits: readonly Edit[]): Edit[] {
  return dropWhile(options, edits, ({ repair }) => repair);
}

/**
 * Takes back the last thing entered. A tile and its meeple count as one, and so does a finished correction, with all
 * that it asked for. Within one that is under way, each answer is taken back by itself.
 */
export function undone(options: GameOptions, edits: readonly Edit[]): Edit[] {
  if (replaySheet(options, edits).question?.repair) return edits.slice(0, -1);
  const endsTurn = edits.at(-1)?.kind === "action";
  return dropWhile(options, edits, ({ repair, part }) => repair || (endsTurn && part === "action"));
}
