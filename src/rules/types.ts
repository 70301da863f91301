// The names and plain data that the rest of the product works with.
import type { Expansion, FigureKind, Move, MoveForm } from "../engine/types.ts";
import { EXPANSION_RULES } from "./expansions.ts";

export type * from "../engine/reports.ts";
export * from "../engine/types.ts";
export type { Rules } from "../engine/vocabulary.ts";
export { DEFAULT_RULES } from "./options.ts";

export const EXPANSIONS: readonly Expansion[] = EXPANSION_RULES.map(({ id }) => id);

export const FIGURE_KINDS: readonly FigureKind[] = [
  "meeple",
  ...EXPANSION_RULES.flatMap(({ figures = [] }) => figures),
];

/** How each move but a tile's is spelled. */
export const MOVE_FORMS: Readonly<Partial<Record<Move["kind"], MoveForm>>> = Object.assign(
  { pass: "bare", end: "bare", meeple: "spot" },
  ...EXPANSION_RULES.map(({ moves }) => moves),
);
