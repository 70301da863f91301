// The engine's list of expansions, in the order in which players see them.
import type { ExpansionRules } from "../engine/parts.ts";
import { abbeyAndMayor } from "../expansions/abbey-and-mayor/rules.ts";
import { abbot } from "../expansions/abbot/rules.ts";
import { germanCathedrals } from "../expansions/german-cathedrals/rules.ts";
import { germanMonasteries } from "../expansions/german-monasteries/rules.ts";
import { innsAndCathedrals } from "../expansions/inns-and-cathedrals/rules.ts";
import { kingAndRobber } from "../expansions/king-and-robber/rules.ts";
import { princessAndDragon } from "../expansions/princess-and-dragon/rules.ts";
import { river } from "../expansions/river/rules.ts";
import { tower } from "../expansions/tower/rules.ts";
import { tradersAndBuilders } from "../expansions/traders-and-builders/rules.ts";

export const EXPANSION_RULES: readonly ExpansionRules[] = [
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
