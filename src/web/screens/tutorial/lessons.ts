// The tutorial's chapters, and what a lesson offers.
import { makeMove } from "../../../record/notation.ts";
import type { Game } from "../../../rules/game.ts";
import type { Move } from "../../../rules/types.ts";
import base from "../../guide/base-lessons.ts";
import type { GameSet, Lesson, Task } from "../../guide/parts.ts";
import { bySet, gameOf, movesOf } from "../../guide/script.ts";

export interface Chapter {
  /** Its name in the address. */
  slug: string;
  set: GameSet;
  lessons: readonly Lesson[];
}

const SLUGS: Partial<Record<GameSet, string>> = { base: "basics", "german-cathedrals": "cathedrals" };

export const CHAPTERS: readonly Chapter[] = bySet<Lesson[]>(
  base,
  import.meta.glob("../../../expansions/*/lessons.ts", { eager: true, import: "default" }),
).map(([set, lessons]) => ({ slug: SLUGS[set] ?? set, set, lessons }));

export function startOf({ set }: Chapter, { laid = [] }: Lesson): Game {
  return gameOf(set, { turns: laid });
}

/** Whether a move is the one that a task has at some place in its turn. */
export function isAsked(task: Task, at: number, move: Move): boolean {
  const asked = movesOf([task.turn]).at(at);
  return (task.anywhere && at === 0) || (asked !== undefined && makeMove(asked) === makeMove(move));
}

/** Passing is always on offer, as it is in a real game. */
export function isOffered(task: Task, move: Move): boolean {
  if (move.kind === "pass" || (task.anywhere && move.kind === "place")) return true;
  return movesOf([task.turn]).some((asked) => makeMove(asked) === makeMove(move));
}
