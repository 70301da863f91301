// How a level's style bends the evaluation's ranking of the turns.
import { END, targetOf } from "../rules/moves.ts";
import { GAME_OVER, type Position } from "../rules/position.ts";
import type { Random } from "../rules/random.ts";
import { play } from "../rules/turn.ts";
import type { Style } from "./levels.ts";
import { type Turn, undoTo } from "./turns.ts";

/** Makes the moves of a turn that are still to be made. */
export type Finisher = (turn: Turn) => void;

function leadIfEnded(position: Position, finish: Finisher, turn: Turn, rivalry: number): number {
  const { turnPlayer: mover, moveCount, scores, players } = position;
  finish(turn);
  if (position.phase !== GAME_OVER) play(position, END);
  const others = scores.reduce((sum, score) => sum + score, -scores[mover]) / (players - 1);
  const lead = scores[mover] - rivalry * others;
  undoTo(position, moveCount);
  return lead;
}

/** The turns that a player of that style sees, as they judge them, best first. */
export function asJudgedBy(
  style: Style,
  position: Position,
  turns: readonly Turn[],
  finish: Finisher,
  random: Random,
): Turn[] {
  const squares = [...new Set(turns.map((turn) => targetOf(turn.tileMove)))];
  const noticed = new Set(squares.filter(() => random.next() < style.attention));
  return turns
    .filter((turn) => noticed.size === 0 || noticed.has(targetOf(turn.tileMove)))
    .map((turn) => {
      const shortSighted = style.foresight < 1 ? leadIfEnded(position, finish, turn, style.rivalry) : 0;
      const slip = style.error * (random.next() + random.next() - 1);
      return { ...turn, lead: style.foresight * turn.lead + (1 - style.foresight) * shortSighted + slip };
    })
    .sort((one, other) => other.lead - one.lead);
}
