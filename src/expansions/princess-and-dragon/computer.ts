// How near the dragon and the princess are to a follower, and whether the fairy is with it.
import { featureInput } from "../../ai/evaluation/inputs.ts";
import type { RowWriter } from "../../ai/evaluation/rows/writer.ts";
import { END_OF_LIST } from "../../ai/evaluation/survey.ts";
import { copiesLeft } from "../../ai/evaluation/tile-odds.ts";
import type { ExpansionSense } from "../../ai/senses.ts";
import { type KindId, NOWHERE, type SegmentId, tileOf } from "../../engine/ids.ts";
import { CITY } from "../../engine/shapes.ts";
import { FLIGHT_LENGTH } from "./dragon.ts";
import { steerDragon } from "./flight.ts";
import princessAndDragon from "./rules.ts";

const FAIRY_BESIDE = featureInput("fairy beside");
const FAIRY_GUARDS = featureInput("fairy guards");
const FLIGHTS_LEFT = featureInput("flights left");
const DANGER = featureInput("dragon danger");
const DANGER_WORTH = featureInput("dragon danger worth");
const PRINCESS = featureInput("princess danger");
const PRINCESS_WORTH = featureInput("princess danger worth");

function putPrincesses(rows: RowWriter, city: SegmentId, worth: number, princesses: readonly KindId[]): void {
  const { network, survey, odds } = rows;
  const { board, pile, shapes } = rows.position;
  let fitting = 0;
  for (let at = 0; at < princesses.length; at++) {
    const fits = shapes.fitsOf[princesses[at]];
    let gap = survey.firstGap[city];
    while (gap !== END_OF_LIST && fits[board.frontierNeeds[survey.gapSlot[gap]]] === 0) gap = survey.nextGap[gap];
    if (gap !== END_OF_LIST) fitting += pile.count[princesses[at]];
  }
  if (fitting === 0) return;
  network.put(PRINCESS, odds.ever[fitting]);
  network.put(PRINCESS_WORTH, Math.min(1, 10 * fitting * odds.next) * worth);
}

export const princessAndDragonSense: ExpansionSense = {
  id: princessAndDragon.id,
  upsetsPlay: true,
  attach(position) {
    const { ruleSet, board, features, figures, slots } = position;
    const handle = ruleSet.handleOf(princessAndDragon);
    if (!handle) return undefined;
    const { dragon, fairy } = handle;
    const kinds = [...ruleSet.tiles.keys()];
    const flights = kinds.filter((kind) => ruleSet.tiles[kind].symbol === "dragon");
    const princesses = kinds.filter((kind) => ruleSet.tiles[kind].segments.some((segment) => segment.princess));
    let flightsLeft = 0;
    return {
      remoteMoves: ["fairy"],
      reflexes: [{ phase: "dragon", isDear: true, answer: () => steerDragon(position, dragon, slots[fairy.tile]) }],
      countPile() {
        flightsLeft = copiesLeft(position, flights);
      },
      holding(rows, root, worth) {
        const { network, stakes, odds } = rows;
        const tile = tileOf(figures.segmentOf[stakes.figure[root]]);
        if (features.kindOf(root) === CITY) putPrincesses(rows, root, worth, princesses);
        if (stakes.figure[root] === slots[fairy.figure]) network.put(FAIRY_BESIDE, 1);
        if (flightsLeft === 0) return 0;
        const isGuarded = tile === slots[fairy.tile];
        network.put(isGuarded ? FAIRY_GUARDS : FLIGHTS_LEFT, flightsLeft / flights.length);
        if (slots[dragon.tile] === NOWHERE || isGuarded) return 0;
        const distance = Math.max(1, board.stepsBetween(slots[dragon.tile], tile));
        if (distance > FLIGHT_LENGTH) return 0;
        const danger = Math.min(2, 10 * flightsLeft * odds.next) / distance;
        network.put(DANGER, danger);
        network.put(DANGER_WORTH, danger * worth);
        return 0;
      },
    };
  },
};
