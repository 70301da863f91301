import type { Change } from "./change.ts";
import type { Effect } from "./effect.ts";

/** These are added to the groups of the same names in src/text/review/locales. */
interface ReviewWords {
  effect?: Record<string, string>;
  feature?: Record<string, { free: string; yours: string; theirs: string }>;
}

/** What the review must know of an expansion, beyond what the engine's events and features tell it. */
export interface ExpansionReview {
  effectsOf?(change: Change): Effect[];
  words: { en: ReviewWords; de: ReviewWords };
}
