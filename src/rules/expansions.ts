// The engine's list of expansions, in the order in which players see them.
import type { ExpansionRules } from "../engine/parts.ts";
import * as abbeyAndMayor from "../expansions/abbey-and-mayor/rules.ts";
import * as abbot from "../expansions/abbot/rules.ts";
import * as germanCathedrals from "../expansions/german-cathedrals/rules.ts";
import * as germanMonasteries from "../expansions/german-monasteries/rules.ts";
import * as innsAndCathedrals from "../expansions/inns-and-cathedrals/rules.ts";
import * as kingAndRobber from "../expansions/king-and-robber/rules.ts";
import * as princessAndDragon from "../expansions/princess-and-dragon/rules.ts";
import * as river from "../expansions/river/rules.ts";
import * as tower from "../expansions/tower/rules.ts";
import * as tradersAndBuilders from "../expansions/traders-and-builders/rules.ts";

/** @public As whole modules, so that the library's declarations take in the names that each adds to its types. */
export const EXPANSION_MODULES = [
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
] as const;

export const EXPANSION_RULES: readonly ExpansionRules[] = EXPANSION_MODULES.map((module) => module.default);
