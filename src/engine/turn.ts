// The order of a turn. Moves are trusted here: they come from legal.ts, or have passed referee.ts.
import { anyHolds, tell } from "./hooks.ts";
import { type Cell, kindOfShape, NOBODY, type Shape } from "./ids.ts";
import { canDrawAny } from "./legal.ts";
import { DISCARD, END, MAX_LEGAL_MOVES, PASS, PLACE, PUT_FOLLOWER, subjectOf, targetOf, typeOf } from "./moves.ts";
import type { Position } from "./position.ts";
import { scoreFinal, scoreFinished } from "./scoring.ts";
import {
  AFTER_SCORING,
  BEFORE_SCORING,
  EXTRA_TURN,
  FIGURE_PHASE,
  GAME_OVER,
  LAST_TURN,
  SCORING,
  TILE_PHASE,
  TURN_END,
  USUAL_TURN,
} from "./steps.ts";

const answers = new Int32Array(MAX_LEGAL_MOVES);

/** Plays any legal move, and whatever follows that needs no decision. `position.undo()` takes all of it back. */
export function play(position: Position, move: number): void {
  position.beginMove(move);
  if (typeOf(move) === PLACE) {
    position.pile.take(kindOfShape(subjectOf(move)));
    layTile(position, subjectOf(move), targetOf(move));
  } else {
    apply(position, move);
    if (
      position.isHooked ||
      position.pile.toCome === 0 ||
      position.stage !== BEFORE_SCORING ||
      position.pendingCount > 0
    )
      proceed(position);
    else {
      // The whole of `proceed`, for a turn that nothing can interrupt.
      scoreFinished(position);
      beginTurn(position, position.playerAfter(position.turnPlayer), USUAL_TURN);
    }
  }
}

/** Lays the turn's tile. A figure or a pass follows. */
export function layTile(position: Position, shape: Shape, cell: Cell): void {
  position.layTile(shape, cell);
  position.stage = FIGURE_PHASE;
  if (position.isHooked) tell(position.hooks.tileLaid, position);
}

function apply(position: Position, move: number): void {
  const type = typeOf(move);
  if (type === END) endGame(position);
  else if (type === DISCARD) position.pile.take(kindOfShape(subjectOf(move)));
  else if (type === PASS || type === PUT_FOLLOWER) {
    closeDecision(position);
    if (type === PUT_FOLLOWER) position.putFigure(subjectOf(move), targetOf(move));
  } else {
    const moveType = position.ruleSet.moveTypes[type];
    const step = position.pendingCount > 0 ? position.step : 0;
    if (!moveType.repeats) closeDecision(position);
    moveType.play(position, move, step);
  }
}

function closeDecision(position: Position): void {
  if (position.pendingCount > 0) position.pendingCount--;
  else position.stage = BEFORE_SCORING;
}

/** Drops the pending steps that have nothing to offer, and tells whether one is left to ask. */
function hasQuestion(position: Position): boolean {
  for (; position.pendingCount > 0; position.pendingCount--) {
    const type = position.ruleSet.stepTypes[position.phase];
    if (type.list(position, answers) > (type.decline ? 1 : 0)) return true;
  }
  return false;
}

/** Runs on until someone must decide, or the game is over. */
export function proceed(position: Position): void {
  const { hooks } = position;
  while (position.pendingCount === 0 || !hasQuestion(position)) {
    const { stage } = position;
    if (stage === BEFORE_SCORING) {
      position.stage = SCORING;
      tell(hooks.beforeScoring, position);
    } else if (stage === SCORING) {
      position.stage = AFTER_SCORING;
      scoreFinished(position);
    } else if (stage === AFTER_SCORING) {
      position.stage = TURN_END;
      tell(hooks.afterScoring, position);
    } else if (stage === TURN_END) endTurn(position);
    else if (stage === TILE_PHASE && !canDrawAny(position)) runOutOfTiles(position);
    else return;
  }
}

function endTurn(position: Position): void {
  if (!canDrawAny(position)) runOutOfTiles(position);
  else if (anyHolds(position.hooks.earnsExtraTurn, position)) beginTurn(position, position.turnPlayer, EXTRA_TURN);
  else beginTurn(position, position.playerAfter(position.turnPlayer), USUAL_TURN);
}

function beginTurn(position: Position, player: number, kind: number): void {
  position.stage = TILE_PHASE;
  position.turnPlayer = player;
  position.turnKind = kind;
  position.turnNumber++;
  if (position.isHooked) tell(position.hooks.turnBegins, position);
}

function runOutOfTiles(position: Position): void {
  for (const hook of position.pile.spare === 0 ? position.hooks.lastTurn : []) {
    const player = hook(position);
    if (player === NOBODY) continue;
    beginTurn(position, player, LAST_TURN);
    return;
  }
  endGame(position);
}

function endGame(position: Position): void {
  position.stage = GAME_OVER;
  position.pendingCount = 0;
  scoreFinal(position);
}
