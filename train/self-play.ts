// One game of the network against itself, turned into examples by temporal differences.
import { spreadTerms } from "../src/ai/chances.ts";
import type { Evaluator } from "../src/ai/evaluation/evaluator.ts";
import type { Network } from "../src/ai/evaluation/network.ts";
import { allTurns, bestTurn, playTurn } from "../src/ai/turns.ts";
import { Deck } from "../src/rules/deck.ts";
import { DISCARD, typeOf } from "../src/rules/moves.ts";
import { GAME_OVER } from "../src/rules/position.ts";
import type { Random } from "../src/rules/random.ts";
import { type Example, takeExample } from "./learner.ts";

/** How often a turn other than the best is tried, so that the network also learns what is wrong with those. */
const EXPLORATION = 0.08;

/** A turn, seen as a contest with one rival. */
interface Moment {
  mover: number;
  rival: number;
  example: Example;
  leadNow: number;
  expectedLead: number;
  spreadTerms: number[];
  /** By player: the points given up by exploring, up to and with this turn. */
  squandered: number[];
}

export interface Lesson {
  examples: Example[];
  /** From games as they were played, for learning how far a lead can be trusted. */
  forecasts: { terms: number[]; lead: number; result: number }[];
}

const deck = new Deck();

function playGame(evaluator: Evaluator, network: Network, random: Random): { moments: Moment[]; squandered: number[] } {
  const { position } = evaluator;
  const moments: Moment[] = [];
  let squandered: number[] = Array(position.players).fill(0);
  position.restart();
  deck.fill(position);
  while (position.phase !== GAME_OVER) {
    const mover = position.turnPlayer;
    const kind = deck.draw(position, random);
    const turns = random.next() < EXPLORATION ? allTurns(evaluator, kind) : [bestTurn(evaluator, kind)];
    const turn = turns[Math.floor(turns.length * random.next() ** 4)];
    squandered = squandered.with(mover, squandered[mover] + turns[0].lead - turn.lead);
    playTurn(position, turn);
    if (typeOf(turn.tileMove) === DISCARD || position.phase === GAME_OVER) continue;
    evaluator.evaluateAfresh(mover);
    for (let rival = 0; rival < position.players; rival++) {
      if (rival === mover) continue;
      const leadNow = evaluator.describe(rival);
      const expectedLead = -evaluator.margins[rival];
      moments.push({
        mover,
        rival,
        example: takeExample(network),
        leadNow,
        expectedLead,
        spreadTerms: spreadTerms(position),
        squandered,
      });
    }
  }
  return { moments, squandered };
}

/** `trace` is λ: 0 learns from the next estimate alone, 1 from the final score alone. */
export function selfPlay(evaluator: Evaluator, network: Network, random: Random, trace: number): Lesson {
  const { moments, squandered } = playGame(evaluator, network, random);
  const { scores } = evaluator.position;
  // By pair of players: what the later turns say of the first one's lead, had nobody ever explored.
  const later = new Map<number, number>();
  const forecasts = moments.toReversed().map((moment) => {
    const { mover, rival } = moment;
    const finalLead = scores[mover] - scores[rival] + squandered[mover] - squandered[rival];
    const handicap = moment.squandered[mover] - moment.squandered[rival];
    const target = later.get(mover * 8 + rival) ?? finalLead;
    moment.example.target = target - handicap - moment.leadNow;
    const blend = trace * target + (1 - trace) * (moment.expectedLead + handicap);
    later.set(mover * 8 + rival, blend).set(rival * 8 + mover, -blend);
    return {
      terms: moment.spreadTerms,
      lead: moment.expectedLead,
      result: (Math.sign(Math.round(finalLead - handicap)) + 1) / 2,
    };
  });
  return { examples: moments.map((moment) => moment.example), forecasts };
}
