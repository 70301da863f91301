// Gets a position past the steps that no plan decides, without evaluating anything.
import { listFollowUps } from "../engine/legal.ts";
import { MAX_LEGAL_MOVES } from "../engine/moves.ts";
import type { Position } from "../engine/position.ts";
import { LAST_TURN } from "../engine/steps.ts";
import { play } from "../engine/turn.ts";
import type { Senses } from "./senses.ts";
import { isBetweenTurns } from "./turn-order.ts";

const answers = new Int32Array(MAX_LEGAL_MOVES);

/** Without a reflex a step is declined, or else given its last answer. */
function answerTo(position: Position, senses: Senses): number {
  const reflex = senses.reflexes[position.phase];
  if (reflex) return reflex.answer(position);
  const count = listFollowUps(position, answers);
  return answers[position.ruleSet.stepTypes[position.phase].decline ? 0 : count - 1];
}

/** Answers steps until a tile is due, or the choice that opens a turn after the last tile. Tells whether one was dear. */
export function answerSteps(position: Position, senses: Senses): boolean {
  let wasDear = false;
  while (position.pendingCount > 0 && !(position.turnKind === LAST_TURN && isBetweenTurns(position))) {
    wasDear ||= senses.reflexes[position.phase]?.isDear === true;
    play(position, answerTo(position, senses));
  }
  return wasDear;
}
