// Inns & Cathedrals: what an inn does to a road and a cathedral to the city around it, and the large meeple.
import type { RateChange } from "../../engine/hooks.ts";
import type { ExpansionRules } from "../../engine/parts.ts";
import type { RateReason } from "../../engine/reports.ts";
import { type FigureKindInGame, likeAMeeple } from "../../engine/rule-set.ts";
import type { Mark } from "../../engine/tally.ts";
import tiles from "./tiles.json" with { type: "json" };

declare module "../../engine/vocabulary.ts" {
  interface Vocabulary {
    "inns-and-cathedrals": { figure: "large"; reason: "inn" | "city-cathedral" };
  }
  interface Marks {
    inn?: boolean;
    cityCathedral?: boolean;
  }
}

/** One more a tile when finished, and nothing at all if not. */
function gamble(mark: Mark, reason: RateReason): RateChange {
  return ({ features }, segment, rate, sum) => {
    if (features.count(mark, segment) === 0) return rate;
    sum.because(reason);
    return features.isClosed(segment) ? rate + 1 : 0;
  };
}

const innsAndCathedrals: ExpansionRules<{ inns: Mark; cathedrals: Mark; large: FigureKindInGame }> = {
  id: "inns-and-cathedrals",
  pileRank: 2,
  tiles,
  figures: ["large"],
  moves: { large: "spot" },
  install(ruleSet) {
    const inns = ruleSet.addMark((segment) => Number(segment.inn ?? 0));
    const cathedrals = ruleSet.addMark((segment) => Number(segment.cityCathedral ?? 0));
    ruleSet.hooks.roadRate.push(gamble(inns, "inn"));
    ruleSet.hooks.cityRate.push(gamble(cathedrals, "city-cathedral"));
    return { inns, cathedrals, large: ruleSet.addFigure({ name: "large", count: 1, follower: likeAMeeple(2) }) };
  },
};

export default innsAndCathedrals;
