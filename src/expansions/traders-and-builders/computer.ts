// First guesses at the race for goods, the builder's extra turns and the pig's points.
import { featureInput } from "../../ai/evaluation/inputs.ts";
import { POINTS_A_TURN } from "../../ai/evaluation/rows/head.ts";
import type { RowWriter } from "../../ai/evaluation/rows/writer.ts";
import { END_OF_LIST } from "../../ai/evaluation/survey.ts";
import type { ExpansionSense } from "../../ai/senses.ts";
import { ownerOf, type SegmentId } from "../../engine/ids.ts";
import { holdersOf } from "../../engine/majority.ts";
import tradersAndBuilders, { type Goods, POINTS_FOR_GOODS } from "./rules.ts";

const GOODS = featureInput("goods");
const WITH_BUILDER = featureInput("with builder");

const BUILDER_AT_HOME = 2;
const PIG_AT_HOME = 2.5;

/** How much less, or more, than the final scoring would pay now: a lead counts for little while much is still to be had. */
function goodsToCome(
  { position: { slots, players }, usable }: RowWriter,
  { held, mark }: Goods,
  player: number,
): number {
  const own = slots[held + player];
  let [best, left] = [0, mark.most - own];
  for (let other = 0; other < players; other++) {
    if (other === player) continue;
    best = Math.max(best, slots[held + other]);
    left -= slots[held + other];
  }
  const doubt = 0.05 + 0.55 * Math.sqrt(left * usable);
  const chance = 1 / (1 + Math.exp((Math.max(best, 1 - usable) - own - 0.5) / doubt));
  return POINTS_FOR_GOODS * (chance - Number(own > 0 && own >= best));
}

function builderToCome({ position, survey, odds, usable }: RowWriter, segment: SegmentId): number {
  if (segment < 0) return BUILDER_AT_HOME * usable;
  const root = position.features.root[segment];
  survey.meet(root);
  let fitters = 0;
  for (let gap = survey.firstGap[root]; gap !== END_OF_LIST; gap = survey.nextGap[gap]) {
    fitters += odds.fitting(position.board.frontierNeeds[survey.gapSlot[gap]]);
  }
  const soon = Math.min(1, 2.5 * fitters * odds.next);
  return usable * (POINTS_A_TURN * soon + BUILDER_AT_HOME * survey.finishChance[root]);
}

function pigToCome({ position, survey, usable }: RowWriter, segment: SegmentId, player: number): number {
  if (segment < 0) return PIG_AT_HOME * usable;
  const root = position.features.root[segment];
  survey.meet(root);
  const share = holdersOf(position, root) & (1 << player) ? 1 : 0.3 * usable;
  return share * survey.citiesOnlyBeside(root, END_OF_LIST);
}

export const tradersAndBuildersSense: ExpansionSense = {
  id: tradersAndBuilders.id,
  upsetsPlay: true,
  attach({ ruleSet, figures, features }) {
    const handle = ruleSet.handleOf(tradersAndBuilders);
    if (!handle) return undefined;
    const { goods, builderOf, pigOf } = handle;
    return {
      expected(rows, player) {
        let points = builderToCome(rows, figures.segmentOf[builderOf(player)]);
        if (pigOf) points += pigToCome(rows, figures.segmentOf[pigOf(player)], player);
        for (const kind of goods) points += goodsToCome(rows, kind, player);
        return points;
      },
      holding({ network, stakes }, root) {
        const count = goods.reduce((sum, { mark }) => sum + features.count(mark, root), 0);
        const builder = figures.segmentOf[builderOf(ownerOf(stakes.figure[root]))];
        if (count > 0) network.put(GOODS, count / 2);
        if (builder >= 0 && features.root[builder] === root) network.put(WITH_BUILDER, 1);
        return 0;
      },
    };
  },
};
