// Every turn that can be made with a tile, each with its evaluation.
import { listFigureMoves, listTileMoves } from "../rules/legal.ts";
import { DISCARD, MAX_LEGAL_MOVES, PASS, PUT_FIGURE, subjectOf, targetOf, typeOf } from "../rules/moves.ts";
import { DRAGON_PHASE, type Position } from "../rules/position.ts";
import { scoreFinished } from "../rules/scoring.ts";
import { unpackMove } from "../rules/spelling.ts";
import { play } from "../rules/turn.ts";
import type { Move } from "../rules/types.ts";
import type { Budget } from "./budget.ts";
import type { Evaluator } from "./evaluation/evaluator.ts";
import { finishFlight } from "./flight.ts";

/** Steps 1 and 2, as the engine's numbers. A discard has no step 2. */
export interface Turn {
  tileMove: number;
  figureMove: number;
  /** The mover's expected mean lead at the end. */
  lead: number;
}

/** Called with the evaluator's `margins` filled for that turn. */
export type TurnVisitor = (tileMove: number, figureMove: number, lead: number) => void;

const tileMoves = new Int32Array(MAX_LEGAL_MOVES);
const figureMoves = new Int32Array(MAX_LEGAL_MOVES);

/** Plays a turn and any flight after it. */
export function playTurn(position: Position, { tileMove, figureMove }: Turn): void {
  play(position, tileMove);
  if (typeOf(tileMove) === DISCARD) return;
  play(position, figureMove);
  finishFlight(position);
}

export function spellTurn(position: Position, { tileMove, figureMove }: Turn): Move[] {
  const moves = [unpackMove(position, tileMove)];
  if (typeOf(tileMove) === DISCARD) return moves;
  play(position, tileMove);
  moves.push(unpackMove(position, figureMove));
  position.undo();
  return moves;
}

export function undoTo(position: Position, moveCount: number): void {
  while (position.moveCount > moveCount) position.undo();
}

function playAndEvaluate(evaluator: Evaluator, figureMove: number): void {
  const { position } = evaluator;
  const mover = position.turnPlayer;
  play(position, figureMove);
  // A flight is too dear to search for every turn, so it is taken to eat nobody.
  if (position.phase === DRAGON_PHASE) scoreFinished(position);
  evaluator.evaluate(mover);
}

/** Visits each step 2 after the tile just placed. The evaluator must be prepared. */
export function visitFigureMoves(evaluator: Evaluator, tileMove: number, visit: TurnVisitor): void {
  const { position } = evaluator;
  const mover = position.turnPlayer;
  const count = listFigureMoves(position, figureMoves);
  evaluator.surveyBoard();
  playAndEvaluate(evaluator, PASS);
  visit(tileMove, PASS, evaluator.leadOf(mover));
  let entangled = 0;
  for (let at = 1; at < count; at++) {
    const move = figureMoves[at];
    if (typeOf(move) === PUT_FIGURE && evaluator.isIsolated(targetOf(move))) {
      evaluator.evaluateWithFigure(subjectOf(move), targetOf(move));
      visit(tileMove, move, evaluator.leadOf(mover));
    } else figureMoves[entangled++] = move;
  }
  position.undo();
  for (let at = 0; at < entangled; at++) {
    playAndEvaluate(evaluator, figureMoves[at]);
    visit(tileMove, figureMoves[at], evaluator.leadOf(mover));
    position.undo();
  }
}

function visitTurns(evaluator: Evaluator, kind: number, visit: TurnVisitor, budget?: Budget): void {
  const { position } = evaluator;
  const count = listTileMoves(position, kind, tileMoves);
  if (typeOf(tileMoves[0]) === DISCARD) {
    visit(tileMoves[0], PASS, 0);
    return;
  }
  for (let at = 0; at < count; at++) {
    play(position, tileMoves[at]);
    if (at === 0) evaluator.prepare();
    visitFigureMoves(evaluator, tileMoves[at], visit);
    const isLast = budget?.cutsShort(position);
    position.undo();
    if (isLast) return;
  }
}

export function bestTurn(evaluator: Evaluator, kind: number, budget?: Budget): Turn {
  const best = { tileMove: 0, figureMove: PASS, lead: -Infinity };
  const keepBest: TurnVisitor = (tileMove, figureMove, lead) => {
    if (lead <= best.lead) return;
    best.tileMove = tileMove;
    best.figureMove = figureMove;
    best.lead = lead;
  };
  visitTurns(evaluator, kind, keepBest, budget);
  return best;
}

/** Best first. */
export function allTurns(evaluator: Evaluator, kind: number, budget?: Budget): Turn[] {
  const turns: Turn[] = [];
  visitTurns(evaluator, kind, (tileMove, figureMove, lead) => turns.push({ tileMove, figureMove, lead }), budget);
  return turns.sort((one, other) => other.lead - one.lead);
}
