// One thread's share of a decision. This file brings in the weights, so the page loads it in a worker.
import { HOME, ownerOf } from "../rules/figures.ts";
import { DISCARD, typeOf } from "../rules/moves.ts";
import { DRAGON_PHASE, FIGURE_PHASE, TILE_PHASE } from "../rules/position.ts";
import { mixSeed, Random } from "../rules/random.ts";
import { drawBar } from "../rules/refusals.ts";
import { unpackMove } from "../rules/spelling.ts";
import { kindIndex } from "../rules/tiles.ts";
import { play } from "../rules/turn.ts";
import type { Move } from "../rules/types.ts";
import { Budget } from "./budget.ts";
import type { Evaluator } from "./evaluation/evaluator.ts";
import type { Findings, Job } from "./findings.ts";
import { bestDragonStep, finishFlight, roughLosses } from "./flight.ts";
import { evaluatorAt } from "./mind.ts";
import { search, shortlist } from "./search.ts";
import { asJudgedBy } from "./temperament.ts";
import { allTurns, playTurn, spellTurn, type Turn, visitFigureMoves } from "./turns.ts";

/** How much of the time may go on listing the turns, which leaves some for sorting and judging them. */
const LISTING_SHARE = 0.7;

function settled(moves: Move[]): Findings {
  return { candidates: [{ moves, worth: 0, depth: 0, samples: 0, sum: 0, squares: 0 }], nodes: 0 };
}

function chooseTurn(evaluator: Evaluator, job: Job, random: Random): Findings {
  const { position } = evaluator;
  if (job.tile === undefined || drawBar(position, job.tile))
    throw new RangeError("Step 1 needs a tile that can be drawn.");
  const start = Date.now();
  const listing = new Budget(start + (job.deadline - start) * LISTING_SHARE, job.nodes);
  const all = allTurns(evaluator, kindIndex(job.tile), listing);
  if (typeOf(all[0].tileMove) === DISCARD) return settled(spellTurn(position, all[0]));
  const judged = asJudgedBy(job.style, position, all, (turn) => playTurn(position, turn), random);
  const turns = job.style.searches ? shortlist(judged, position.pile.size - 1) : [judged[0]];
  if (turns.length === 1) return settled(spellTurn(position, turns[0]));
  const budget = new Budget(job.deadline, job.nodes);
  const weighed = search(evaluator, turns, budget, mixSeed(mixSeed(job.seed, job.moves.length), job.thread));
  return {
    candidates: weighed.map(({ turn, ...evidence }) => ({ ...evidence, moves: spellTurn(position, turn) })),
    nodes: budget.used,
  };
}

/** For a tile that someone else's plan placed. */
function chooseFigureMove(evaluator: Evaluator, job: Job, random: Random): Findings {
  const { position } = evaluator;
  const turns: Turn[] = [];
  evaluator.prepare();
  visitFigureMoves(evaluator, 0, (tileMove, figureMove, lead) => turns.push({ tileMove, figureMove, lead }));
  const finish = (turn: Turn): void => {
    play(position, turn.figureMove);
    finishFlight(position);
  };
  return settled([unpackMove(position, asJudgedBy(job.style, position, turns, finish, random)[0].figureMove)]);
}

/** A figure's loss is what the evaluation would miss without it. It can be a gain, for one that is trapped. */
function chooseDragonStep(evaluator: Evaluator, job: Job): Findings {
  const { position } = evaluator;
  const { figures } = position;
  const losses = roughLosses(position).map((rough, figure) => {
    const segment = figures.segmentOf[figure];
    if (segment === HOME) return 0;
    evaluator.evaluateAfresh(position.turnPlayer);
    const before = evaluator.leadOf(ownerOf(figure));
    figures.remove(figure);
    evaluator.evaluate(position.turnPlayer);
    figures.put(figure, segment);
    return job.style.foresight * (before - evaluator.leadOf(ownerOf(figure))) + (1 - job.style.foresight) * rough;
  });
  return settled([unpackMove(position, bestDragonStep(position, losses))]);
}

export function work(job: Job): Findings {
  const evaluator = evaluatorAt(job.options, job.moves);
  const random = new Random(mixSeed(job.seed, job.moves.length));
  evaluator.sheet.blindToCathedrals = job.style.blindToCathedrals ?? false;
  switch (evaluator.position.phase) {
    case TILE_PHASE:
      return chooseTurn(evaluator, job, random);
    case FIGURE_PHASE:
      return chooseFigureMove(evaluator, job, random);
    case DRAGON_PHASE:
      return chooseDragonStep(evaluator, job);
    default:
      throw new RangeError("The game is over.");
  }
}
