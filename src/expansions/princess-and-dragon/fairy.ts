// The fairy: she stands beside a follower, pays its owner, and stays on the tile when it leaves.
import { figureOf, lowestBit, NOBODY, NOWHERE, ownerOf, tileOf } from "../../engine/ids.ts";
import { packMove, targetOf } from "../../engine/moves.ts";
import type { Position } from "../../engine/position.ts";
import { findFollower } from "../../engine/referee.ts";
import type { RuleSet } from "../../engine/rule-set.ts";
import { placeOf, spellSegment } from "../../engine/spelling.ts";
import { FIGURE_PHASE, USUAL_TURN } from "../../engine/steps.ts";
import type { Place } from "../../engine/types.ts";

const TURN_POINTS = 1;
const FAIRY_BONUS = 3;

/** The slots of her tile, or `NOWHERE`, and of the figure that she is beside, or `NOBODY`. */
export interface Fairy {
  tile: number;
  figure: number;
}

export function installFairy(ruleSet: RuleSet): Fairy {
  const { hooks } = ruleSet;
  const fairy = { tile: ruleSet.addSlots(1, NOWHERE), figure: ruleSet.addSlots(1, NOBODY) };

  function pay(position: Position, cause: "fairy-turn" | "fairy-bonus", rate: number): void {
    const figure = position.slots[fairy.figure];
    position.reporter?.figureScored(cause, "fairy", figure, { unit: "fairy", count: 1, rate, reasons: [] });
    position.addPoints(ownerOf(figure), rate);
  }

  const moveFairy: number = ruleSet.addMove<{ kind: "fairy" } & Place>({
    name: "fairy",
    phase: FIGURE_PHASE,
    spell: spellSegment,
    judge(position, place) {
      const segment = findFollower(position, place);
      if (segment === undefined) return "no-figure-there";
      const figure = position.figures.occupant[segment];
      if (ownerOf(figure) !== position.turnPlayer) return "not-your-figure";
      return figure === position.slots[fairy.figure] ? "fairy-already-there" : packMove(moveFairy, 0, segment);
    },
    play(position, move) {
      position.set(fairy.tile, tileOf(targetOf(move)));
      position.set(fairy.figure, position.figures.occupant[targetOf(move)]);
    },
  });

  hooks.listActions.push(({ figures, slots, turnPlayer }, moves, start) => {
    let count = start;
    for (let rest = figures.placedFollowers(turnPlayer); rest !== 0; rest &= rest - 1) {
      const figure = figureOf(turnPlayer, lowestBit(rest));
      if (figure !== slots[fairy.figure]) moves[count++] = packMove(moveFairy, 0, figures.segmentOf[figure]);
    }
    return count;
  });

  hooks.turnBegins.push((position) => {
    const figure = position.slots[fairy.figure];
    if (figure === NOBODY || position.turnKind !== USUAL_TURN) return;
    if (ownerOf(figure) === position.turnPlayer) pay(position, "fairy-turn", TURN_POINTS);
  });

  // Paid whoever holds the feature, and whatever it is worth.
  hooks.featureScored.push((position, scored) => {
    const { features, figures, slots } = position;
    if (slots[fairy.figure] === NOBODY) return;
    if (features.root[figures.segmentOf[slots[fairy.figure]]] === features.root[scored])
      pay(position, "fairy-bonus", FAIRY_BONUS);
  });

  hooks.figureLeft.push((position, figure) => {
    if (figure === position.slots[fairy.figure]) position.set(fairy.figure, NOBODY);
  });

  hooks.pieces.push((position, pieces) => {
    const { board, figures, slots } = position;
    if (slots[fairy.tile] === NOWHERE) return;
    const isAlone = slots[fairy.figure] === NOBODY;
    pieces.push({
      kind: "fairy",
      ...(isAlone ? board.squareOfTile(slots[fairy.tile]) : placeOf(position, figures.segmentOf[slots[fairy.figure]])),
    });
  });
  return fairy;
}
