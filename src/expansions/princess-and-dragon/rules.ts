// The Princess & the Dragon: volcano and dragon, fairy, princess and portal.
import type { ExpansionRules } from "../../engine/parts.ts";
import { type Dragon, installDragon } from "./dragon.ts";
import { type Fairy, installFairy } from "./fairy.ts";
import { installPrincess } from "./princess.ts";
import tiles from "./tiles.json" with { type: "json" };

const REFUSALS = {
  "expected-dragon": "The dragon must move next.",
  "volcano-first": "Dragon tiles stay in the pile until a volcano is on the table.",
  "dragon-on-tile": "No meeple may be placed on the dragon's tile.",
  "not-your-figure": "The fairy goes only beside one of the player's own meeples.",
  "fairy-already-there": "The fairy is beside that meeple already.",
  "no-princess": "The tile just placed shows no princess.",
  "not-princess-city": "That meeple is not in the princess's city.",
  "dragon-not-adjacent": "The dragon steps only to a tile that shares a side with its own.",
  "dragon-visited": "The dragon has been there already on this flight.",
  "dragon-barred": "The fairy keeps the dragon off that tile.",
};

declare module "../../engine/vocabulary.ts" {
  interface Vocabulary {
    "princess-and-dragon": {
      symbol: "volcano" | "dragon" | "portal";
      piece: "dragon" | "fairy";
      phase: "dragon";
      spotMove: "fairy" | "princess";
      squareMove: "dragon";
      unit: "fairy";
      figureScoring: "fairy-turn" | "fairy-bonus";
      category: "fairy";
      eviction: "dragon" | "princess";
      refusal: keyof typeof REFUSALS;
    };
  }
  interface Rules {
    dragonMoves: "before-scoring" | "after-scoring";
  }
  interface Marks {
    princess?: boolean;
  }
}

const princessAndDragon: ExpansionRules<{ dragon: Dragon; fairy: Fairy }> = {
  id: "princess-and-dragon",
  pileRank: 3,
  tiles,
  moves: { fairy: "spot", princess: "spot", dragon: "square" },
  absent: { princess: "no-princess", dragon: "expected-figure" },
  options: [{ name: "dragonMoves", values: ["before-scoring", "after-scoring"], alwaysWritten: true }],
  refusals: REFUSALS,
  install(ruleSet) {
    const fairy = installFairy(ruleSet);
    const dragon = installDragon(ruleSet, fairy);
    installPrincess(ruleSet);
    const isPortal = ruleSet.kindsWhere((tile) => tile.symbol === "portal");
    ruleSet.hooks.opensBoard.push((position) => isPortal[position.lastKind] === 1);
    return { dragon, fairy };
  },
};

export default princessAndDragon;
