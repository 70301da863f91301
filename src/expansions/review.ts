// The expansions of which the review has something particular to say.
import type { ExpansionReview } from "../review/expansion.ts";
import abbeyAndMayor from "./abbey-and-mayor/review.ts";
import abbot from "./abbot/review.ts";
import germanMonasteries from "./german-monasteries/review.ts";
import kingAndRobber from "./king-and-robber/review.ts";
import princessAndDragon from "./princess-and-dragon/review.ts";
import tower from "./tower/review.ts";
import tradersAndBuilders from "./traders-and-builders/review.ts";

export const EXPANSION_REVIEWS: readonly ExpansionReview[] = [
  princessAndDragon,
  abbot,
  tradersAndBuilders,
  abbeyAndMayor,
  tower,
  kingAndRobber,
  germanMonasteries,
];
