// A tree as a file has it: a line of moves, with comments and variations that say where they belong.
import * as z from "zod/mini";
import { RecordError } from "../record/error.ts";
import { makeMove } from "../record/notation.ts";
import { readMove } from "../record/replay.ts";
import type { Game } from "../rules/game.ts";
import { StudyError } from "./error.ts";
import { checkLimits, endOf, grow, LIMITS, movesOf, newRoot, type Step, type Trail, toLineEnd } from "./tree.ts";

/** Every `at` is a number of moves played, counted from the start of the game. */
export interface Line {
  at: number;
  moves: string[];
  comments?: { at: number; text: string }[];
  variations?: Line[];
}

const count = z.int().check(z.minimum(0));
const comments = z.optional(z.array(z.object({ at: count, text: z.string() })));

const lineSchema: z.ZodMiniType<Line> = z.object({
  at: count,
  moves: z.array(z.string()).check(z.minLength(1)),
  comments,
  get variations() {
    return z.optional(z.array(lineSchema));
  },
});

export const NOTES = { comments, variations: z.optional(z.array(lineSchema)) };

/** The line that begins with a step. */
export function makeLine(first: Step): Line {
  const steps = toLineEnd([first]);
  const comments = steps.flatMap(({ length, comment }) => (comment ? [{ at: length, text: comment }] : []));
  const variations = steps.flatMap(({ next }) => next.slice(1).map(makeLine));
  return {
    at: first.length - first.moves.length,
    moves: movesOf(steps).map(makeMove),
    ...(comments.length > 0 && { comments }),
    ...(variations.length > 0 && { variations }),
  };
}

function countMoves({ moves, variations = [] }: Line): number {
  return variations.reduce((sum, variation) => sum + countMoves(variation), moves.length);
}

function addComments(trail: Trail, { comments = [] }: Line, field: string): void {
  for (const [index, { at, text }] of comments.entries()) {
    const step = trail.find(({ length }) => length >= at);
    if (!step) throw new StudyError({ code: "wrong-shape", field: `${field}.comments[${index}].at` });
    step.comment = [step.comment, text.trim()].filter(Boolean).join("\n") || undefined;
  }
}

/** `game` stands somewhere on `parent`, at or after the line's beginning. */
function addLine(parent: Trail, game: Game, line: Line, field: string): void {
  // A variation may begin within a step, as with another figure on the same tile.
  const before = parent.filter(({ length }) => length <= line.at);
  const shared = movesOf(parent).slice(endOf(before).length, line.at);
  while (game.history.length > endOf(before).length) game.undo();
  const own = line.moves.map((text, index) => readMove(text, line.at + index + 1));
  const trail = grow(before, game, [...shared, ...own]);
  addComments(trail, line, field);

  // The last first, so that the game only ever has to go back.
  for (const [index, variation] of [...(line.variations ?? []).entries()].sort(([, a], [, b]) => b.at - a.at)) {
    const inner = `${field}.variations[${index}]`;
    if (variation.at < line.at || variation.at >= endOf(trail).length)
      throw new StudyError({ code: "wrong-shape", field: `${inner}.at` });
    try {
      addLine(trail, game, variation, inner);
    } catch (error) {
      throw error instanceof RecordError ? new StudyError({ code: "in-variation", problem: error.problem }) : error;
    }
  }
}

/** Plays every move on `game`, which has not begun. Throws a `RecordError` for the main line, or a `StudyError`. */
export function parseLine(game: Game, main: Line): Step {
  if (countMoves(main) > LIMITS.moves) throw new StudyError({ code: "too-many-moves", limit: LIMITS.moves });
  const root = newRoot();
  addLine([root], game, main, "analysis");
  checkLimits(root);
  return root;
}
