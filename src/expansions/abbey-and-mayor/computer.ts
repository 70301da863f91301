// First guesses at what an abbey, a mayor, a wagon and a barn are worth in hand, and a reflex for the wagon.

import { featureInput } from "../../ai/evaluation/inputs.ts";
import { EIGHTH, type RowWriter } from "../../ai/evaluation/rows/writer.ts";
import { END_OF_LIST } from "../../ai/evaluation/survey.ts";
import type { ExpansionSense } from "../../ai/senses.ts";
import { figureOf, lowestBit, ownerOf, type SegmentId } from "../../engine/ids.ts";
import { listFollowUps } from "../../engine/legal.ts";
import { MAX_LEGAL_MOVES, PASS, targetOf } from "../../engine/moves.ts";
import type { Position } from "../../engine/position.ts";
import { countFinishedCities } from "../../engine/segments.ts";
import { CITY } from "../../engine/shapes.ts";
import { LAST_TURN } from "../../engine/steps.ts";
import { pointsOf } from "../../engine/sum.ts";
import { IS_HOLE } from "./abbey.ts";
import { BARN_POINTS_A_CITY } from "./barn.ts";
import abbeyAndMayor from "./rules.ts";

const ABBEY_CLOSES = featureInput("abbey closes");

/** It can wait for the last round, where it costs no turn. */
const ABBEY_IN_HAND = 7;
/** The share of what it could finish for its owner that is theirs already. */
const ABBEY_TRUST = 0.8;
const MAYOR_AT_HOME = 2;
const WAGON_AT_HOME = 2;
const BARN_AT_HOME = 16;
/** The share of a field's unfinished cities that a barn is counted on to get. */
const BARN_TRUST = 0.8;

const moves = new Int32Array(MAX_LEGAL_MOVES);

/** To whatever is worth the most now, unless that is a single point. */
function steerWagon(position: Position): number {
  let [best, most] = [PASS, 1];
  for (let at = listFollowUps(position, moves) - 1; at > 0; at--) {
    const points = pointsOf(position, targetOf(moves[at]));
    if (points > most) [best, most] = [moves[at], points];
  }
  return best;
}

function lacksOnlyAHole({ survey, position }: RowWriter, root: SegmentId): boolean {
  const gap = survey.firstGap[root];
  return (
    gap !== END_OF_LIST &&
    survey.nextGap[gap] === END_OF_LIST &&
    IS_HOLE[position.board.frontierNeeds[survey.gapSlot[gap]]] === 1
  );
}

export const abbeyAndMayorSense: ExpansionSense = {
  id: abbeyAndMayor.id,
  upsetsPlay: true,
  attach(position) {
    const { ruleSet, figures, features, slots } = position;
    const handle = ruleSet.handleOf(abbeyAndMayor);
    if (!handle) return undefined;
    const { abbeys, mayors, wagons, barns } = handle;
    return {
      reflexes: [{ phase: "wagon", answer: steerWagon }],
      expected({ survey, usable }, player) {
        const free = figures.free[player];
        const canStillLay = position.turnKind !== LAST_TURN || position.turnPlayer === player;
        let points = canStillLay ? slots[abbeys.held + player] * ABBEY_IN_HAND : 0;
        if (free & mayors.bits) points += MAYOR_AT_HOME * usable;
        if (free & wagons.bits) points += WAGON_AT_HOME * usable;
        if (!barns) return points;
        if (free & barns.bits) return points + BARN_AT_HOME * usable * usable;
        const field = features.root[figures.segmentOf[figureOf(player, lowestBit(barns.bits))]];
        survey.meet(field);
        const unfinished = survey.citiesOnlyBeside(field, END_OF_LIST) - countFinishedCities(position, field);
        return points + BARN_POINTS_A_CITY * (BARN_TRUST * unfinished + (features.isClosed(field) ? 0 : usable));
      },
      holding(rows, root, worth) {
        const figure = rows.stakes.figure[root];
        const points = worth / EIGHTH;
        // Without a pennant the mayor scores nothing, and only keeps others out.
        const isAlone = rows.stakes.figureCount(root) === 1;
        if (isAlone && ruleSet.kindOfFigure(figure) === mayors && features.count(ruleSet.pennants, root) === 0)
          return -(2 + 1.5 * points);
        if (slots[abbeys.held + ownerOf(figure)] === 0 || !lacksOnlyAHole(rows, root)) return 0;
        const kind = features.kindOf(root);
        const { isGamble, bonus } = rows.rates.of(root, kind);
        const rise = (kind === CITY ? 1 : 0) + (isGamble ? 2 : 0) + bonus;
        rows.network.put(ABBEY_CLOSES, worth);
        return ABBEY_TRUST * (1 - rows.survey.finishChance[root]) * (rise * points + 3 * rows.usable);
      },
    };
  },
};
