import { art as abbeyAndMayor } from "../../../expansions/abbey-and-mayor/art/index.ts";
import { art as abbot } from "../../../expansions/abbot/art/index.ts";
import { art as germanCathedrals } from "../../../expansions/german-cathedrals/art/index.ts";
import { art as germanMonasteries } from "../../../expansions/german-monasteries/art/index.ts";
import { art as innsAndCathedrals } from "../../../expansions/inns-and-cathedrals/art/index.ts";
import { art as kingAndRobber } from "../../../expansions/king-and-robber/art/index.ts";
import { art as princessAndDragon } from "../../../expansions/princess-and-dragon/art/index.ts";
import { art as river } from "../../../expansions/river/art/index.ts";
import { art as tower } from "../../../expansions/tower/art/index.ts";
import { art as tradersAndBuilders } from "../../../expansions/traders-and-builders/art/index.ts";
import type { ExpansionArt } from "./contract.ts";

export const EXPANSION_ART: Readonly<Record<string, ExpansionArt>> = {
  "german-cathedrals": germanCathedrals,
  "inns-and-cathedrals": innsAndCathedrals,
  "princess-and-dragon": princessAndDragon,
  river,
  abbot,
  "traders-and-builders": tradersAndBuilders,
  "abbey-and-mayor": abbeyAndMayor,
  tower,
  "king-and-robber": kingAndRobber,
  "german-monasteries": germanMonasteries,
};
