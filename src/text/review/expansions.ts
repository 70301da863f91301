import { EXPANSION_REVIEWS } from "../../expansions/review.ts";
import type { Language } from "../i18n.ts";

/** The words that the expansions add to one of the review's groups. */
export function expansionWords(language: Language, group: "effect" | "feature" | "decision"): object {
  return Object.assign({}, ...EXPANSION_REVIEWS.map(({ words }) => words[language][group]));
}
