import type { Game } from "../rules/game.ts";
import type { Feature, FeatureKind, FigureKind, Phase } from "../rules/types.ts";
import type { Change } from "./change.ts";
import type { Effect } from "./effect.ts";

/** These are added to the groups of the same names in src/text/review/locales. */
interface ReviewWords {
  effect?: Record<string, string>;
  feature?: Record<string, { free: string; yours: string; theirs: string }>;
  /** What each of its decisions is called. */
  decision?: Record<string, string>;
}

/** What the review must know of an expansion, beyond what the engine's events and features tell it. */
export interface ExpansionReview {
  effectsOf?(change: Change): Effect[];
  words: { en: ReviewWords; de: ReviewWords };
  /** Decisions that only complete the move before, and are judged together with it. */
  completing?: readonly Phase[];
  /** Figures that hold no feature. */
  companions?: readonly FigureKind[];
  /** Features that, like a field, are never finished. */
  endless?: readonly FeatureKind[];
  /** Whether nobody can fight over a feature any more. */
  isSettled?(feature: Feature): boolean;
  /** What a feature pays one of its holders beyond its `points`. */
  bonusOf?(feature: Feature, player: number): number;
  /** Whether a square that no tile left fits may yet be filled. */
  mayFillAnySquare?(game: Game): boolean;
}
