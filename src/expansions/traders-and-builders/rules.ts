// Traders & Builders: goods, the builder's extra turn, and the pig.
import { type FigureId, lowestBit, NOBODY, segmentAt } from "../../engine/ids.ts";
import { leadersOf } from "../../engine/majority.ts";
import type { ExpansionRules } from "../../engine/parts.ts";
import type { Item } from "../../engine/reports.ts";
import type { RuleSet } from "../../engine/rule-set.ts";
import { CITY, FIELD } from "../../engine/shapes.ts";
import { USUAL_TURN } from "../../engine/steps.ts";
import type { Mark } from "../../engine/tally.ts";
import { MAX_PLAYERS } from "../../engine/types.ts";
import { installCompanion } from "./companions.ts";
import tiles from "./tiles.json" with { type: "json" };

const GOODS = ["wine", "grain", "cloth"] as const;
export const POINTS_FOR_GOODS = 10;

const REFUSALS = {
  "not-for-builder": "The builder goes only on an unfinished road or city.",
  "not-for-pig": "The pig goes only on a field.",
  "needs-own-follower": "The player has no follower on that feature.",
};

declare module "../../engine/vocabulary.ts" {
  interface Vocabulary {
    "traders-and-builders": {
      figure: "builder" | "pig";
      item: (typeof GOODS)[number];
      unit: (typeof GOODS)[number];
      reason: "pig";
      award: "goods";
      category: "goods";
      notice: "goods" | "extra-turn";
      eviction: "left-alone";
      refusal: keyof typeof REFUSALS;
    };
  }
  interface Marks {
    goods?: (typeof GOODS)[number];
  }
}

/** A kind of goods: its mark, and the first of the slots that count each player's. */
export interface Goods {
  name: (typeof GOODS)[number];
  mark: Mark;
  held: number;
}

function installGoods(ruleSet: RuleSet): Goods[] {
  const { hooks } = ruleSet;
  const goods = GOODS.map((name) => ({
    name,
    mark: ruleSet.addMark((segment) => Number(segment.goods === name)),
    held: ruleSet.addSlots(MAX_PLAYERS),
  }));
  hooks.featureFinished.push((position, segment) => {
    const { features, turnPlayer: player } = position;
    if (features.kindOf(segment) !== CITY) return;
    for (const { name, mark, held } of goods) {
      const count = features.count(mark, segment);
      if (count === 0) continue;
      position.reporter?.noticed({ cause: "goods", player, item: name, count });
      position.add(held + player, count);
    }
  });
  hooks.finalScoring.push((position) => {
    for (const { name, held } of goods) {
      const leaders = leadersOf(position.slots, position.players, held);
      if (leaders !== 0)
        position.reporter?.awarded("goods", "goods", leaders, {
          unit: name,
          count: 1,
          rate: POINTS_FOR_GOODS,
          reasons: [],
        });
      for (let rest = leaders; rest !== 0; rest &= rest - 1) position.addPoints(lowestBit(rest), POINTS_FOR_GOODS);
    }
  });
  hooks.inventory.push(({ slots }, player) =>
    goods.map(({ name, held }): Item => ({ kind: name, count: slots[held + player], role: "token" })),
  );
  return goods;
}

function installBuilder(ruleSet: RuleSet): (player: number) => FigureId {
  const { hooks } = ruleSet;
  const builderOf = installCompanion(ruleSet, "builder", ({ features }, segment) =>
    features.isRoadOrCity(segment) && !features.isClosed(segment) ? undefined : "not-for-builder",
  );
  // The turn is earned as the tile is laid, so it stands whatever becomes of him afterwards.
  const earnedInTurn = ruleSet.addSlots(1);
  hooks.tileLaid.push((position) => {
    const { features, figures, lastTile } = position;
    const builder = figures.segmentOf[builderOf(position.turnPlayer)];
    if (builder < 0 || position.turnKind !== USUAL_TURN) return;
    for (let segment = segmentAt(lastTile, 0), end = features.endOfTile(lastTile); segment < end; segment++) {
      if (features.root[segment] === features.root[builder]) position.set(earnedInTurn, position.turnNumber);
    }
  });
  hooks.earnsExtraTurn.push((position) => {
    if (position.slots[earnedInTurn] !== position.turnNumber) return false;
    position.reporter?.noticed({ cause: "extra-turn", player: position.turnPlayer });
    return true;
  });
  return builderOf;
}

function installPig(ruleSet: RuleSet): (player: number) => FigureId {
  const pigOf = installCompanion(ruleSet, "pig", ({ features }, segment) =>
    features.kindOf(segment) === FIELD ? undefined : "not-for-pig",
  );
  ruleSet.hooks.fieldRate.push(({ features, figures }, field, rate, sum) => {
    if (sum.player === NOBODY) return rate;
    const pig = figures.segmentOf[pigOf(sum.player)];
    if (pig < 0 || features.root[pig] !== features.root[field]) return rate;
    sum.because("pig");
    return rate + 1;
  });
  return pigOf;
}

export interface Traders {
  goods: Goods[];
  builderOf(player: number): FigureId;
  pigOf?(player: number): FigureId;
}

const tradersAndBuilders: ExpansionRules<Traders> = {
  id: "traders-and-builders",
  tiles,
  figures: ["builder", "pig"],
  moves: { builder: "spot", pig: "spot" },
  refusals: REFUSALS,
  install: (ruleSet) => ({
    goods: installGoods(ruleSet),
    builderOf: installBuilder(ruleSet),
    pigOf: ruleSet.rules.farmers ? installPig(ruleSet) : undefined,
  }),
};

export default tradersAndBuilders;
