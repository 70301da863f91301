// Every plan for the decision at hand, each with its evaluation. A plan is a player's own moves until others have a say.
import { type KindId, tileOf } from "../engine/ids.ts";
import { listFigureMoves, listFollowUps, listTileMoves } from "../engine/legal.ts";
import { DISCARD, MAX_LEGAL_MOVES, PASS, PUT_FOLLOWER, subjectOf, targetOf, typeOf } from "../engine/moves.ts";
import type { Position } from "../engine/position.ts";
import { unpackMove } from "../engine/spelling.ts";
import { FIGURE_PHASE } from "../engine/steps.ts";
import { play } from "../engine/turn.ts";
import type { Move } from "../engine/types.ts";
import type { Budget } from "./budget.ts";
import type { Evaluator, Judgement } from "./evaluation/evaluator.ts";
import { FINE_SIEVE, OPEN_SIEVE, type Sieve, sift, widened } from "./hunches/sieve.ts";
import { answerSteps } from "./reflexes.ts";

export interface Plan {
  /** The engine's numbers. */
  moves: number[];
  /** Its player's expected mean lead at the end. */
  lead: number;
}

/** With the evaluation of what it leaves, unless it is a discard. */
export interface JudgedPlan extends Plan, Judgement {}

/** Which of the moves that may follow a tile to visit: those on the tile itself, the others, or both. */
const NEAR = 1;
const REMOTE = 2;
const BOTH = NEAR | REMOTE;

/** With how many of a tile's best placements the remote moves are tried: in a decision, and in looking ahead. */
const REMOTE_TRIES = 4;
const REMOTE_TRIES_AHEAD = 1;

/** The moves of the plan being visited, and a list of legal moves for each of them. */
const line: number[] = [];
const lists: Int32Array[] = [];

/** On a large board or a slow device, listing the plans must leave time for judging them. */
const PLACING_SHARE = 0.35;
const LISTING_SHARE = 0.8;

type Visitor = (lead: number) => void;

/** A visit to the plans that follow some moves. Once its clock is late, no further figure or answer is tried. */
interface Walk {
  evaluator: Evaluator;
  visit: Visitor;
  clock?: Budget;
  dropsIdleClaims?: boolean;
}

function listAt(depth: number): Int32Array {
  lists[depth] ??= new Int32Array(MAX_LEGAL_MOVES);
  return lists[depth];
}

export function isDiscard({ moves }: Plan): boolean {
  return typeOf(moves[0]) === DISCARD;
}

/** Plays a plan, and the steps after it. */
export function playPlan({ position, senses }: Evaluator, { moves }: Plan): void {
  for (let at = 0; at < moves.length; at++) play(position, moves[at]);
  answerSteps(position, senses);
}

export function spellPlan(position: Position, { moves }: Plan): Move[] {
  const { moveCount } = position;
  const spelled = moves.map((move) => {
    const plain = unpackMove(position, move);
    play(position, move);
    return plain;
  });
  position.undoTo(moveCount);
  return spelled;
}

function reachOf({ position, senses }: Evaluator, move: number): number {
  if (typeOf(move) === PUT_FOLLOWER) return tileOf(targetOf(move)) === position.lastTile ? NEAR : REMOTE;
  return senses.isRemote[typeOf(move)] ? REMOTE : NEAR;
}

/** Plays a move of a player's plan, and visits whatever may come of it. The board must be surveyed. */
function visitMove(walk: Walk, player: number, move: number): void {
  const { evaluator, visit, clock } = walk;
  const { position, senses } = evaluator;
  const { moveCount } = position;
  line.push(move);
  play(position, move);
  if (position.phase === FIGURE_PHASE) visitFigureMoves(walk, NEAR);
  else if (position.pendingCount > 0 && senses.isPlanned[position.phase] && position.toMove === player) {
    const answers = listAt(line.length);
    for (let at = 0, count = listFollowUps(position, answers); at < count && !clock?.isLate; at++)
      visitMove(walk, player, answers[at]);
  } else {
    answerSteps(position, senses);
    evaluator.evaluate();
    visit(evaluator.leadOf(player));
  }
  position.undoTo(moveCount);
  line.pop();
}

/** Visits what may follow the tile just laid, and tells whether any move was out of reach. The board must be surveyed. */
function visitFigureMoves(walk: Walk, reach: number): boolean {
  const { evaluator, visit, clock, dropsIdleClaims } = walk;
  const { position } = evaluator;
  const { turnPlayer: player, moveCount } = position;
  const moves = listAt(line.length);
  const count = listFigureMoves(position, moves);
  play(position, PASS);
  const isEventful = answerSteps(position, evaluator.senses);
  evaluator.evaluate();
  line.push(PASS);
  if (reach & NEAR) visit(evaluator.leadOf(player));
  let eventful = 0;
  let hasLeftOut = false;
  for (let at = 1; at < count && !clock?.isLate; at++) {
    const move = moves[at];
    if ((reachOf(evaluator, move) & reach) === 0) hasLeftOut = true;
    else if (!isEventful && typeOf(move) === PUT_FOLLOWER && evaluator.isPlainClaim(targetOf(move))) {
      if (dropsIdleClaims && evaluator.isIdleClaim(targetOf(move))) continue;
      evaluator.evaluateWithFollower(subjectOf(move), targetOf(move));
      line[line.length - 1] = move;
      visit(evaluator.leadOf(player));
    } else moves[eventful++] = move;
  }
  line.pop();
  position.undoTo(moveCount);
  for (let at = 0; at < eventful && !clock?.isLate; at++) visitMove(walk, player, moves[at]);
  return hasLeftOut;
}

/** Lays a tile, by a placement or an expansion's own move, and visits what may follow. */
function visitLaying(walk: Walk, move: number, isFirst: boolean, reach: number): boolean {
  const { evaluator } = walk;
  line.push(move);
  play(evaluator.position, move);
  if (isFirst) evaluator.prepare();
  evaluator.surveyBoard();
  const hasLeftOut = visitFigureMoves(walk, reach);
  evaluator.position.undo();
  line.pop();
  return hasLeftOut;
}

/** How much of a tile's plans to visit. */
interface Scope {
  sieve?: Sieve;
  remoteTries: number;
  /** When to begin no further placement, and when to break off the near and the remote moves after one. */
  clock?: Budget;
  nearClock?: Budget;
  remoteClock?: Budget;
}

function visitTile(evaluator: Evaluator, kind: KindId, scope: Scope, visit: Visitor): void {
  const { sieve, remoteTries, clock, nearClock, remoteClock } = scope;
  const placements = listAt(0);
  let count = listTileMoves(evaluator.position, kind, placements);
  if (typeOf(placements[0]) === DISCARD) {
    line.push(placements[0]);
    visit(0);
    line.pop();
    return;
  }
  if (sieve && count > 1) count = sift(evaluator, placements, count, sieve);
  // The pass is visited first, so `passLead` is what the placement is worth by itself.
  let passLead = Number.NaN;
  const noting: Visitor = (lead) => {
    if (Number.isNaN(passLead)) passLead = lead;
    visit(lead);
  };
  const near: Walk = { evaluator, visit: noting, clock: nearClock, dropsIdleClaims: sieve?.dropsIdleClaims };
  const unfinished: Plan[] = [];
  for (let at = 0; at < count && !(at > 0 && clock?.isLate); at++) {
    passLead = Number.NaN;
    if (visitLaying(near, placements[at], at === 0, NEAR)) unfinished.push({ moves: [placements[at]], lead: passLead });
  }
  for (const { moves } of bestFirst(unfinished).slice(0, remoteTries)) {
    visitLaying({ ...near, visit, clock: remoteClock }, moves[0], false, REMOTE);
    if (clock?.isLate) break;
  }
}

export function bestFirst(plans: Plan[]): Plan[] {
  return plans.sort((one, other) => other.lead - one.lead);
}

/** Of plans that come best first. Those of the very same worth are twins, such as a meeple on either end of one road. */
export function withoutTwins(plans: readonly Plan[]): Plan[] {
  return plans.filter(({ lead }, at) => lead !== plans[at - 1]?.lead);
}

function collect(visitAll: (visit: Visitor) => void): Plan[] {
  const plans: Plan[] = [];
  line.length = 0;
  visitAll((lead) => plans.push({ moves: [...line], lead }));
  return bestFirst(plans);
}

/** If the `clock` is late afterwards, the plan is only a legal one. */
export function bestPlanWith(
  evaluator: Evaluator,
  kind: KindId,
  sieve = widened(FINE_SIEVE, evaluator.position),
  clock?: Budget,
): JudgedPlan {
  const best: JudgedPlan = { moves: [], lead: -Infinity, margins: [], swing: 0 };
  const scope = { sieve, remoteTries: REMOTE_TRIES_AHEAD, clock, nearClock: clock, remoteClock: clock };
  visitTile(evaluator, kind, scope, (lead) => {
    if (lead <= best.lead) return;
    best.moves = line.slice();
    best.lead = lead;
    evaluator.keepIn(best);
  });
  return best;
}

/** Those of the placements that pass a sieve, best first. */
export function likelyPlansWith(evaluator: Evaluator, kind: KindId, sieve: Sieve): Plan[] {
  return collect((visit) => visitTile(evaluator, kind, { sieve, remoteTries: REMOTE_TRIES_AHEAD }, visit));
}

/** With any of these tiles, best first. One is discarded only if none fits. A `budget` may cut off the unlikely ones. */
export function plansWith(evaluator: Evaluator, kinds: readonly KindId[], budget?: Budget): Plan[] {
  // However late it is, the likeliest placement is tried with each figure on it.
  const scope = {
    sieve: budget && OPEN_SIEVE,
    remoteTries: REMOTE_TRIES,
    clock: budget?.part(PLACING_SHARE),
    remoteClock: budget?.part(LISTING_SHARE),
  };
  const plans = collect((visit) => {
    for (const kind of new Set(kinds)) visitTile(evaluator, kind, scope, visit);
  });
  return plans.every(isDiscard) ? plans.slice(0, 1) : plans.filter((plan) => !isDiscard(plan));
}

/** For a decision that needs no tile, best first. */
export function plansWithoutTile(evaluator: Evaluator, budget?: Budget): Plan[] {
  const { position } = evaluator;
  const { toMove: player, moveCount } = position;
  const clock = budget?.part(LISTING_SHARE);
  return collect((visit) => {
    if (position.phase === FIGURE_PHASE) {
      evaluator.prepare();
      evaluator.surveyBoard();
      if (clock?.isLate) visitFigureMoves({ evaluator, visit }, NEAR);
      else visitFigureMoves({ evaluator, visit, clock }, BOTH);
      return;
    }
    const answers = listAt(0);
    for (const move of answers.slice(0, listFollowUps(position, answers))) {
      line.push(move);
      play(position, move);
      evaluator.prepare();
      evaluator.surveyBoard();
      if (position.phase === FIGURE_PHASE) visitFigureMoves({ evaluator, visit, clock }, BOTH);
      else {
        answerSteps(position, evaluator.senses);
        evaluator.evaluate();
        visit(evaluator.leadOf(player));
      }
      position.undoTo(moveCount);
      line.pop();
    }
  });
}
