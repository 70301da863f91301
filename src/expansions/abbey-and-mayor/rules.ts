// Abbey & Mayor: abbey, mayor, wagon and barn.
import type { ExpansionRules } from "../../engine/parts.ts";
import type { FigureKindInGame } from "../../engine/rule-set.ts";
import { type Abbeys, installAbbey } from "./abbey.ts";
import { installBarn } from "./barn.ts";
import tiles from "./tiles.json" with { type: "json" };
import { installWagon } from "./wagon.ts";

const REFUSALS = {
  "expected-abbey": "The abbey must be laid or kept first.",
  "expected-wagon": "The wagon must move on or go home next.",
  "not-a-hole": "An abbey goes only on an empty square with a tile on all four sides.",
  "not-for-mayor": "The mayor goes only in a city.",
  "not-for-wagon": "The wagon goes only on a road, a city, a monastery or a cathedral.",
  "wagon-too-far": "A wagon moves only within its own tile and the eight around it.",
  "not-a-barn-corner": "A barn goes on a corner of the tile just placed where the fields of four tiles meet.",
  "field-has-barn": "That field has a barn.",
};

declare module "../../engine/vocabulary.ts" {
  interface Vocabulary {
    "abbey-and-mayor": {
      figure: "mayor" | "wagon";
      cornerFigure: "barn";
      item: "abbey";
      phase: "abbey" | "wagon";
      squareMove: "abbey";
      bareMove: "keep";
      reason: "barn" | "joined-barn";
      featureScoring: "barn-built" | "barn-joined" | "barn";
      notice: "last-round";
      refusal: keyof typeof REFUSALS;
    };
  }
}

export interface AbbeyAndMayor {
  abbeys: Abbeys;
  mayors: FigureKindInGame;
  wagons: FigureKindInGame;
  barns?: FigureKindInGame;
}

const abbeyAndMayor: ExpansionRules<AbbeyAndMayor> = {
  id: "abbey-and-mayor",
  tiles,
  figures: ["mayor", "wagon", "barn"],
  moves: { abbey: "square", keep: "bare", mayor: "spot", wagon: "spot", barn: "corner" },
  refusals: REFUSALS,
  install(ruleSet) {
    const { farmers, fieldScoring } = ruleSet.rules;
    const mayors = ruleSet.addFigure({
      name: "mayor",
      count: 1,
      follower: {
        goesOn: ({ name }) => name === "city",
        misplaced: "not-for-mayor",
        votes: ({ features }, city) => features.count(ruleSet.pennants, city),
      },
    });
    const wagons = installWagon(ruleSet);
    const barns = farmers && fieldScoring === "standard" ? installBarn(ruleSet) : undefined;
    return { abbeys: installAbbey(ruleSet), mayors, wagons, barns };
  },
};

export default abbeyAndMayor;
