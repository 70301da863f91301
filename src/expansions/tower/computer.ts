// First guesses at floors in hand and prisoners, and how exposed a follower is to the next floor.
import { featureInput } from "../../ai/evaluation/inputs.ts";
import { EIGHTH } from "../../ai/evaluation/rows/writer.ts";
import type { ExpansionSense } from "../../ai/senses.ts";
import { countBits, type FigureId, ownerOf, tileOf } from "../../engine/ids.ts";
import { isInRange } from "./prisoners.ts";
import tower from "./rules.ts";

const EXPOSED = featureInput("tower danger");
const EXPOSED_WORTH = featureInput("tower danger worth");

/** Floors are worth most while there are many turns for each. */
const FLOOR_IN_HAND = 2.5;
const PRISONER_HELD = 1.5;
const SHARE_AT_RISK = 0.25;

export const towerSense: ExpansionSense = {
  id: tower.id,
  upsetsPlay: true,
  attach(position) {
    const { ruleSet, board, features, figures, slots, players, pile } = position;
    const handle = ruleSet.handleOf(tower);
    if (!handle) return undefined;
    const { floors, heights, foundations, prisoners } = handle;

    function isExposed(figure: FigureId): boolean {
      let rivalFloors = 0;
      for (let player = 0; player < players; player++)
        if (player !== ownerOf(figure)) rivalFloors += slots[floors + player];
      for (let at = rivalFloors === 0 ? 0 : slots[foundations]; at > 0; at--) {
        const tile = tileOf(slots[foundations + at]);
        if (!isInRange(board, tile, slots[heights + tile] + 1, tileOf(figures.segmentOf[figure]))) continue;
        if (!features.isOccupied(slots[foundations + at])) return true;
      }
      return false;
    }

    return {
      remoteMoves: ["floor", "ransom"],
      plannedSteps: ["capture", "exchange"],
      expected({ usable }, player) {
        const uses = pile.toCome / (3 * players);
        let points = uses === 0 ? 0 : FLOOR_IN_HAND * uses * (1 - Math.exp(-slots[floors + player] / uses));
        for (let owner = 0; owner < players; owner++)
          points += PRISONER_HELD * usable * countBits(prisoners.heldBy(position, player, owner));
        return points;
      },
      holding({ network, stakes, usable }, root, worth) {
        if (!isExposed(stakes.figure[root])) return 0;
        network.put(EXPOSED, 1);
        network.put(EXPOSED_WORTH, worth);
        return -SHARE_AT_RISK * usable * (2 + worth / EIGHTH);
      },
    };
  },
};
