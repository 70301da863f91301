// King & Robber: a title for whoever finishes the largest city, and one for the longest road.
import { NOBODY } from "../../engine/ids.ts";
import type { ExpansionRules } from "../../engine/parts.ts";
import type { RuleSet } from "../../engine/rule-set.ts";
import { CITY, ROAD } from "../../engine/shapes.ts";
import tiles from "./tiles.json" with { type: "json" };

type TitleName = "king" | "robber";

declare module "../../engine/vocabulary.ts" {
  interface Vocabulary {
    "king-and-robber": { item: TitleName; unit: "roads"; award: TitleName; category: TitleName; notice: TitleName };
  }
}

/** The kind of feature that it goes by, and the slots of its holder, the size to beat, and the features finished. */
export interface Title {
  kind: number;
  holder: number;
  size: number;
  finished: number;
}

function installTitle(ruleSet: RuleSet, name: TitleName, kind: number, unit: "cities" | "roads"): Title {
  const { hooks } = ruleSet;
  const title = { kind, holder: ruleSet.addSlots(1, NOBODY), size: ruleSet.addSlots(1), finished: ruleSet.addSlots(1) };

  hooks.featureFinished.push((position, segment) => {
    const { features, slots, turnPlayer: player } = position;
    if (features.kindOf(segment) !== kind) return;
    position.add(title.finished, 1);
    const size = features.tileCount(segment);
    if (size <= slots[title.size]) return;
    position.reporter?.noticed({ cause: name, player, item: name, count: size });
    position.set(title.size, size);
    position.set(title.holder, player);
  });

  hooks.finalScoring.push((position) => {
    const holder = position.slots[title.holder];
    const count = position.slots[title.finished];
    if (holder === NOBODY) return;
    position.reporter?.awarded(name, name, 1 << holder, { unit, count, rate: 1, reasons: [] });
    position.addPoints(holder, count);
  });

  hooks.inventory.push(({ slots }, player) =>
    slots[title.holder] === player ? [{ kind: name, count: 1, role: "title", size: slots[title.size] }] : [],
  );
  return title;
}

const kingAndRobber: ExpansionRules<Title[]> = {
  id: "king-and-robber",
  tiles,
  install: (ruleSet) => [installTitle(ruleSet, "king", CITY, "cities"), installTitle(ruleSet, "robber", ROAD, "roads")],
};

export default kingAndRobber;
