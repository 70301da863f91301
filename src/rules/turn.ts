// The order of a turn. Moves are trusted here: they come from legal.ts, or have passed refusals.ts.
import { recallAbbot } from "./expansions/abbot.ts";
import {
  banish,
  jumpToVolcano,
  listDragonSteps,
  moveFairy,
  payFairyAtTurnStart,
  stepDragon,
  wakesDragon,
} from "./expansions/princess-and-dragon.ts";
import { canDrawAny } from "./legal.ts";
import {
  DISCARD,
  DRAGON,
  END,
  FAIRY,
  PASS,
  PLACE,
  PRINCESS,
  PUT_FIGURE,
  RECALL,
  subjectOf,
  targetOf,
  typeOf,
} from "./moves.ts";
import { DRAGON_PHASE, FIGURE_PHASE, GAME_OVER, type Position, TILE_PHASE } from "./position.ts";
import { scoreFinal, scoreFinished } from "./scoring.ts";

const dragonSteps = new Int32Array(4);

/** Plays any legal move. `position.undo()` takes it back. */
export function play(position: Position, move: number): void {
  if (typeOf(move) === PLACE) playPlacement(position, move);
  else playOther(position, move);
}

function playPlacement(position: Position, move: number): void {
  position.beginMove(move);
  position.layTile(subjectOf(move), targetOf(move));
  if (position.hasDragon) jumpToVolcano(position);
  position.phase = FIGURE_PHASE;
}

function playOther(position: Position, move: number): void {
  position.beginMove(move);
  switch (typeOf(move)) {
    case PASS:
      break;
    case PUT_FIGURE:
      position.putFigure(subjectOf(move), targetOf(move));
      break;
    case RECALL:
      recallAbbot(position);
      break;
    case FAIRY:
      moveFairy(position, targetOf(move));
      break;
    case PRINCESS:
      banish(position, targetOf(move));
      break;
    case DRAGON:
      stepDragon(position, targetOf(move));
      continueFlight(position);
      return;
    case DISCARD:
      position.pile.take(subjectOf(move) >> 2);
      if (!canDrawAny(position)) endGame(position);
      return;
    case END:
      endGame(position);
      return;
  }
  afterStepTwo(position);
}

function afterStepTwo(position: Position): void {
  if (position.hasDragon && wakesDragon(position.lastKind)) {
    if (!position.dragonBeforeScoring) scoreFinished(position);
    position.phase = DRAGON_PHASE;
    continueFlight(position);
  } else {
    scoreFinished(position);
    endTurn(position);
  }
}

function continueFlight(position: Position): void {
  if (listDragonSteps(position, dragonSteps) > 0) return;
  position.flightSteps = 0;
  if (position.dragonBeforeScoring) scoreFinished(position);
  endTurn(position);
}

function endTurn(position: Position): void {
  if (!canDrawAny(position)) {
    endGame(position);
    return;
  }
  position.phase = TILE_PHASE;
  position.turnPlayer = position.turnPlayer + 1 === position.players ? 0 : position.turnPlayer + 1;
  if (position.hasDragon) payFairyAtTurnStart(position);
}

function endGame(position: Position): void {
  scoreFinal(position);
  position.phase = GAME_OVER;
}
