// The expansions of which the review has something particular to say.
import type { ExpansionReview } from "../review/expansion.ts";
import type { Expansion } from "../rules/types.ts";
import abbot from "./abbot/review.ts";
import princessAndDragon from "./princess-and-dragon/review.ts";

export const EXPANSION_REVIEWS: Readonly<Partial<Record<Expansion, ExpansionReview>>> = {
  "princess-and-dragon": princessAndDragon,
  abbot,
};
