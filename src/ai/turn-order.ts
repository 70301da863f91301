// Where in the run of turns a position stands.
import type { Position } from "../engine/position.ts";
import { EXTRA_TURN, TILE_PHASE } from "../engine/steps.ts";

/** Whether a turn has begun, and nothing has been laid in it. */
export function isBetweenTurns({ stage }: Position): boolean {
  return stage === TILE_PHASE;
}

/** Whose turn the evaluation takes to have just been made. */
export function lastMover(position: Position): number {
  const { turnPlayer, players } = position;
  return isBetweenTurns(position) && position.turnKind !== EXTRA_TURN
    ? (turnPlayer + players - 1) % players
    : turnPlayer;
}
