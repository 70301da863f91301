// The shipped puzzles, and how this browser's solver has done.
import * as z from "zod/mini";
import { nextPuzzle, type Progress } from "../../../puzzles/progress.ts";
import type { PackedPuzzle, PuzzleTheme } from "../../../puzzles/puzzle.ts";
import shipped from "../../../puzzles/puzzles.data.json" with { type: "json" };
import { BrowserStore } from "../../storage.ts";

export const PUZZLES = shipped as readonly PackedPuzzle[];

export const savedProgress = new BrowserStore<Progress>(
  "puzzles",
  1,
  z.object({
    rating: z.number(),
    attempts: z.number(),
    results: z.record(z.string(), z.object({ at: z.number(), solved: z.boolean() })),
  }),
);

/** The theme stays in the address, so that the puzzle after it has the same one. */
export function nextAddress(progress: Progress, theme?: PuzzleTheme): string {
  return `/puzzles/${nextPuzzle(PUZZLES, progress, theme).id}${theme ? `/${theme}` : ""}`;
}
