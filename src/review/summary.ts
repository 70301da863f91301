// Each player's skill and luck over a game.
import type { GameRecord } from "../record/record.ts";
import { isError, MARKS, type Mark } from "./marks.ts";
import type { PlayedTurn, ReviewedTurn } from "./turns.ts";

export interface Summary {
  /** Those in which they laid a tile. */
  turns: number;
  /** Points given up a turn, in all their decisions. */
  meanLoss: number;
  /** The points by which all their tiles were better than average draws. */
  luck: number;
  marks: Record<Mark, number>;
}

/** Once a player has left, a computer makes the turns of their seat. */
export function ownTurns<Turn extends PlayedTurn>(
  { forfeits }: GameRecord,
  turns: readonly Turn[],
  player: number,
): Turn[] {
  const leftAt = forfeits?.find((forfeit) => forfeit.player === player)?.at ?? Infinity;
  return turns.filter((turn) => turn.player === player && turn.move <= leftAt);
}

/** By player. */
export function summarise(record: GameRecord, turns: readonly ReviewedTurn[]): Summary[] {
  return record.players.map((_, player) => {
    const own = ownTurns(record, turns, player);
    const marks = MARKS.map((mark) => [mark, own.filter((turn) => turn.mark === mark).length]);
    const count = own.filter(({ part }) => part === 0).length;
    return {
      turns: count,
      meanLoss: own.reduce((sum, { loss }) => sum + loss / Math.max(count, 1), 0),
      luck: own.reduce((sum, { luck = 0 }) => sum + luck, 0),
      marks: Object.fromEntries(marks),
    };
  });
}

/** What a player should retry: their mistakes and blunders or, if they made none, their inaccuracies. */
export function mistakesOf(record: GameRecord, turns: readonly ReviewedTurn[], player: number): ReviewedTurn[] {
  const errors = ownTurns(record, turns, player).filter(({ mark }) => isError(mark));
  const grave = errors.filter(({ mark }) => mark !== "inaccuracy");
  return grave.length > 0 ? grave : errors;
}
