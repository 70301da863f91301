// How near the dragon is to a follower, and whether the fairy is with it.
import { featureInput } from "../../ai/evaluation/inputs.ts";
import type { ExpansionSense } from "../../ai/senses.ts";
import { NOWHERE, tileOf } from "../../engine/ids.ts";
import { FLIGHT_LENGTH } from "./dragon.ts";
import { steerDragon } from "./flight.ts";
import princessAndDragon from "./rules.ts";

const FAIRY_BESIDE = featureInput("fairy beside");
const DANGER = featureInput("dragon danger");
const DANGER_WORTH = featureInput("dragon danger worth");

export const princessAndDragonSense: ExpansionSense = {
  id: princessAndDragon.id,
  attach({ ruleSet, board, figures, slots }) {
    const handle = ruleSet.handleOf(princessAndDragon);
    if (!handle) return undefined;
    const { dragon, fairy } = handle;
    return {
      remoteMoves: ["fairy"],
      reflexes: [
        { phase: "dragon", isDear: true, answer: (position) => steerDragon(position, dragon, slots[fairy.tile]) },
      ],
      holding({ network, stakes }, root, worth) {
        const tile = tileOf(figures.segmentOf[stakes.figure[root]]);
        if (stakes.figure[root] === slots[fairy.figure]) network.put(FAIRY_BESIDE, 1);
        if (slots[dragon.tile] === NOWHERE || tile === slots[fairy.tile]) return 0;
        const distance = Math.max(1, board.stepsBetween(slots[dragon.tile], tile));
        if (distance > FLIGHT_LENGTH) return 0;
        network.put(DANGER, 1 / distance);
        network.put(DANGER_WORTH, worth / distance);
        return 0;
      },
    };
  },
};
