// The wagon: once its feature is scored, it may move on. A pending step's argument is the segment that it left.
import { type FigureId, figureOf, lowestBit, NOWHERE, type SegmentId, segmentAt, tileOf } from "../../engine/ids.ts";
import { PASS, packMove, subjectOf, targetOf } from "../../engine/moves.ts";
import type { Position } from "../../engine/position.ts";
import { refuseFollower } from "../../engine/referee.ts";
import type { FigureKindInGame, RuleSet } from "../../engine/rule-set.ts";
import { findSegment, placeOf, spellSegment } from "../../engine/spelling.ts";
import { argumentOfStep, GAME_OVER } from "../../engine/steps.ts";
import { MAX_PLAYERS, type Place, type RefusalCode } from "../../engine/types.ts";

export function installWagon(ruleSet: RuleSet): FigureKindInGame {
  const { hooks, players } = ruleSet;
  const wagons = ruleSet.addFigure({
    name: "wagon",
    count: 1,
    follower: {
      goesOn: (type) => !type.notForMeeples && type.addWorth !== undefined && type.name !== "field",
      misplaced: "not-for-wagon",
      votes: () => 1,
    },
  });
  const wagonOf = (player: number): FigureId => figureOf(player, lowestBit(wagons.bits));
  // By player: the segment on which their wagon has just been scored.
  const scoredOn = ruleSet.addSlots(MAX_PLAYERS, NOWHERE);

  function refuseGoal(position: Position, segment: SegmentId): RefusalCode | undefined {
    const type = ruleSet.segmentTypes[position.features.kindOf(segment)];
    const refusal = refuseFollower(position, wagons, segment);
    return refusal ?? ((type.looksFinished ?? type.isFinished)(position, segment) ? "feature-finished" : undefined);
  }

  const phase = ruleSet.addStep({
    name: "wagon",
    expected: "expected-wagon",
    decline: { kind: "pass" },
    focus: ({ board, step }) => board.squareOfTile(tileOf(argumentOfStep(step))),
    list(position, moves) {
      const { board, features } = position;
      const from = tileOf(argumentOfStep(position.step));
      moves[0] = PASS;
      let count = 1;
      for (let around = -1; around < 8; around++) {
        const tile = around < 0 ? from : board.tileAt(board.cellAround(board.cellOf[from], around));
        for (let spots = tile < 0 ? 0 : wagons.spots[board.kindOf(tile)]; spots !== 0; spots &= spots - 1) {
          const segment = segmentAt(tile, lowestBit(spots));
          if (!features.isOccupied(segment) && !refuseGoal(position, segment))
            moves[count++] = packMove(roll, wagonOf(position.toMove), segment);
        }
      }
      return count;
    },
  });

  const roll: number = ruleSet.addMove<{ kind: "wagon" } & Place>({
    name: "wagon",
    phase,
    spell: spellSegment,
    play: (position, move) => position.putFigure(subjectOf(move), targetOf(move)),
    judge(position, place) {
      const tile = position.board.findTile(place);
      if (tile < 0) return "no-tile-there";
      if (!position.board.touch(tile, tileOf(argumentOfStep(position.step)))) return "wagon-too-far";
      const segment = findSegment(position, place);
      return segment < 0
        ? "no-such-spot"
        : (refuseGoal(position, segment) ?? packMove(roll, wagonOf(position.toMove), segment));
    },
  });

  hooks.featureScored.push((position, scored) => {
    const { features, figures } = position;
    for (let player = 0; player < players && position.stage !== GAME_OVER; player++) {
      const segment = figures.segmentOf[wagonOf(player)];
      if (segment >= 0 && features.root[segment] === features.root[scored]) position.set(scoredOn + player, segment);
    }
  });
  // The last to move is pushed first.
  hooks.scoring.push((position) => {
    for (let after = players - 1; after >= 0; after--) {
      const player = (position.turnPlayer + after) % players;
      if (position.slots[scoredOn + player] === NOWHERE) continue;
      position.pushStep(phase, player, position.slots[scoredOn + player]);
      position.set(scoredOn + player, NOWHERE);
    }
  });
  // To the engine it is at home already, but players see it where it stood until they have decided.
  hooks.pieces.push((position, pieces) => {
    if (position.phase === phase)
      pieces.push({ kind: "wagon", ...placeOf(position, argumentOfStep(position.step)), player: position.toMove });
  });
  return wagons;
}
