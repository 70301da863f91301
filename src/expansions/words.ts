// The list of the expansions' words, which src/text merges into its own.

import abbeyAndMayor from "./abbey-and-mayor/words.ts";
import abbot from "./abbot/words.ts";
import germanCathedrals from "./german-cathedrals/words.ts";
import germanMonasteries from "./german-monasteries/words.ts";
import innsAndCathedrals from "./inns-and-cathedrals/words.ts";
import kingAndRobber from "./king-and-robber/words.ts";
import princessAndDragon from "./princess-and-dragon/words.ts";
import river from "./river/words.ts";
import tower from "./tower/words.ts";
import tradersAndBuilders from "./traders-and-builders/words.ts";
import type { Words } from "./words-part.ts";

export const EXPANSION_WORDS: readonly Record<"en" | "de", Words>[] = [
  germanCathedrals,
  innsAndCathedrals,
  princessAndDragon,
  river,
  abbot,
  tradersAndBuilders,
  abbeyAndMayor,
  tower,
  kingAndRobber,
  germanMonasteries,
];
