// How much better a drawn tile was than the draws that might have come. Its mean over those draws is exactly zero,
// however wrong the evaluation is, so it can be taken out of a result without bias. It brings in the weights.
import { Deck } from "../engine/deck.ts";
import type { KindId } from "../engine/ids.ts";
import { Random } from "../engine/random.ts";
import type { GameOptions, Move } from "../rules/types.ts";
import { Budget } from "./budget.ts";
import { nextDraws } from "./draws.ts";
import { Hand } from "./hand.ts";
import { Lookahead, NOTHING, type Prospect, plus } from "./lookahead.ts";
import { bestPlanWith } from "./plans.ts";
import { evaluatorAt } from "./trained.ts";

/** With more kinds of tile than this, the mean is that of some independent draws. */
const MOST_KINDS = 48;
const SAMPLED_DRAWS = 8;

const deck = new Deck();

/** For `player`, of a tile that is drawn after some moves. */
export function luckOfDraw(
  options: GameOptions,
  moves: readonly Move[],
  tile: string,
  player: number,
  seed: number,
): Prospect {
  const evaluator = evaluatorAt(options, moves);
  const { position } = evaluator;
  const lookahead = new Lookahead(evaluator, new Budget(Infinity, Infinity), Hand.NONE, player);
  const after = (kind: KindId): Prospect => lookahead.glance(bestPlanWith(evaluator, kind));
  const random = new Random(seed);
  const drawAny = (): { kind: KindId; share: number } => {
    deck.fill(position);
    return { kind: deck.draw(position, random), share: 1 / SAMPLED_DRAWS };
  };
  const all = nextDraws(position);
  const draws = all.length <= MOST_KINDS ? all : Array.from({ length: SAMPLED_DRAWS }, drawAny);
  const mean = draws.reduce((sum, { kind, share }) => plus(sum, after(kind), share), NOTHING);
  return plus(after(position.ruleSet.kindNamed(tile)), mean, -1);
}
