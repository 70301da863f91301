// Looks past a turn: at the best reply to every draw, and along games played a few turns on.
import { Deck } from "../rules/deck.ts";
import { canDraw } from "../rules/legal.ts";
import { DISCARD, typeOf } from "../rules/moves.ts";
import { GAME_OVER, type Position } from "../rules/position.ts";
import { Random } from "../rules/random.ts";
import type { Budget } from "./budget.ts";
import { winChance } from "./chances.ts";
import type { Evaluator } from "./evaluation/evaluator.ts";
import { spreadAt } from "./mind.ts";
import { bestTurn, playTurn, type Turn, undoTo } from "./turns.ts";

/** For the player who is searching. */
export interface Prospect {
  /** Their expected mean lead over the others. */
  lead: number;
  chance: number;
}

/** A turn, with the best reply to each kind of tile and what that leaves. */
export interface Line extends Prospect {
  turn: Turn;
  replies: Map<number, Prospect & { turn: Turn }>;
}

const deck = new Deck();

export class Lookahead {
  private readonly evaluator: Evaluator;
  private readonly position: Position;
  private readonly budget: Budget;
  private readonly player: number;
  private readonly root: number;

  /** The evaluator's position is at the searching player's step 1, and is left there by every method. */
  constructor(evaluator: Evaluator, budget: Budget) {
    this.evaluator = evaluator;
    this.position = evaluator.position;
    this.budget = budget;
    this.player = this.position.turnPlayer;
    this.root = this.position.moveCount;
  }

  /** By the evaluation alone, after any flight. */
  glance(turn: Turn): Prospect {
    playTurn(this.position, turn);
    const prospect = this.prospect(this.player);
    undoTo(this.position, this.root);
    return prospect;
  }

  /** The mean over every draw of what the best reply leaves, or nothing if the budget runs out. */
  weighReplies(turn: Turn): Line | undefined {
    const { position } = this;
    const line: Line = { turn, replies: new Map(), lead: 0, chance: 0 };
    playTurn(position, turn);
    const { moveCount, pile, turnPlayer } = position;
    const kinds = pile.kinds.filter((kind) => canDraw(position, kind));
    // With every volcano discarded, the game ends while the dragon tiles are still in the pile.
    if (kinds.length === 0) Object.assign(line, this.prospect(this.player));
    const copies = kinds.reduce((sum, kind) => sum + pile.count[kind], 0);
    for (const kind of kinds) {
      if (this.budget.isSpent) break;
      const reply = this.playBest(kind);
      const prospect = this.prospect(typeOf(reply.tileMove) === DISCARD ? this.player : turnPlayer);
      undoTo(position, moveCount);
      line.replies.set(kind, { ...prospect, turn: reply });
      line.lead += (prospect.lead * pile.count[kind]) / copies;
      line.chance += (prospect.chance * pile.count[kind]) / copies;
    }
    undoTo(position, this.root);
    return line.replies.size === kinds.length && !this.budget.wasCutShort ? line : undefined;
  }

  /**
   * Plays a line `turns` turns past the reply, on draws from `seed`. The luck of the first draw is known from
   * `weighReplies`, and is taken out.
   */
  sample(line: Line, seed: number, turns: number): Prospect {
    if (line.replies.size === 0) return line;
    const { position } = this;
    const random = new Random(seed);
    playTurn(position, line.turn);
    deck.fill(position);
    const reply = line.replies.get(deck.draw(position, random)) as Prospect & { turn: Turn };
    let mover = position.turnPlayer;
    playTurn(position, reply.turn);
    for (let played = 0; played < turns && position.phase !== GAME_OVER; ) {
      const player = position.turnPlayer;
      if (typeOf(this.playBest(deck.draw(position, random)).tileMove) === DISCARD) continue;
      mover = player;
      played++;
    }
    const end = this.prospect(mover);
    undoTo(position, this.root);
    return { lead: line.lead + end.lead - reply.lead, chance: line.chance + end.chance - reply.chance };
  }

  private playBest(kind: number): Turn {
    const before = this.evaluator.evaluations;
    const turn = bestTurn(this.evaluator, kind, this.budget);
    this.budget.used += this.evaluator.evaluations - before;
    playTurn(this.position, turn);
    return turn;
  }

  private prospect(mover: number): Prospect {
    const { evaluator, position, player } = this;
    const { margins } = evaluator;
    evaluator.evaluateAfresh(mover);
    return { lead: evaluator.leadOf(player), chance: winChance(position, margins, player, spreadAt(position)) };
  }
}
