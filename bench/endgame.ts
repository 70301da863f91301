// How often the top level solves a game with three tiles to come in its default time: `npm run bench:endgame -- [GAMES]`.
import { Budget } from "../src/ai/budget.ts";
import { searchTime } from "../src/ai/decide.ts";
import { bestEnding, tilesToCome } from "../src/ai/endgame/solver.ts";
import { bestPlanWith, plansWith, playPlan } from "../src/ai/plans.ts";
import { newEvaluatorAt } from "../src/ai/trained.ts";
import { Deck } from "../src/engine/deck.ts";
import { Random } from "../src/engine/random.ts";

const TO_COME = 3;
const games = Number(process.argv[2] ?? 100);

for (const expansions of [[], ["german-cathedrals"]] as const) {
  const evaluator = newEvaluatorAt({ players: 2, expansions }, []);
  const { position } = evaluator;
  const deck = new Deck();
  const times: number[] = [];
  for (let game = 0; game < games; game++) {
    const random = new Random(game);
    position.undoTo(0);
    deck.fill(position);
    while (tilesToCome(position) > TO_COME) playPlan(evaluator, bestPlanWith(evaluator, deck.draw(position, random)));
    const began = Date.now();
    const budget = new Budget(began + searchTime(), Infinity);
    const isSolved = bestEnding(evaluator, plansWith(evaluator, [deck.draw(position, random)]), budget)?.isWhole;
    times.push(isSolved ? Date.now() - began : Infinity);
  }
  times.sort((one, other) => one - other);
  const solved = times.filter(Number.isFinite).length;
  console.log(`${expansions[0] ?? "base"}: ${solved} of ${games} solved, in a median of ${times[games >> 1]} ms`);
}
