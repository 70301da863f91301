// When things happened in a game, by the wall clock.
import type { GameStatus, GameTimes } from "../../protocol/games.ts";

export interface Times extends Omit<GameTimes, "moves"> {
  /** Moves count from here, which keeps the row short. */
  origin: number;
  /** Null for a move made before times were kept. */
  moves: (number | null)[];
}

/** How far a game had come. */
export interface Progress {
  status: GameStatus;
  moves: number;
}

/** Adds the time of whatever is new since `before`. A game that is being made has no `before`. */
export function withTimes(times: Times | undefined, before: Progress | undefined, after: Progress, now: number): Times {
  const next: Times = times ?? {
    origin: now,
    made: before ? undefined : now,
    moves: Array(before?.moves ?? 0).fill(null),
  };
  // The clocks of two processes may differ a little, but no move comes before the one that it follows.
  const offset = Math.max(now - next.origin, next.moves.at(-1) ?? 0);
  while (next.moves.length < after.moves) next.moves.push(offset);
  const was = before?.status ?? "waiting";
  if (was === after.status) return next;
  if (was === "waiting" && after.status !== "called-off") next.started = next.origin + offset;
  if (after.status === "finished" || after.status === "called-off") next.finished = next.origin + offset;
  return next;
}

export function shownTimes(times: Times | undefined, withMoves: boolean): GameTimes {
  if (!times) return {};
  const { made, started, finished, origin, moves } = times;
  const shown = { made, started, finished };
  return withMoves ? { ...shown, moves: moves.map((offset) => (offset === null ? null : origin + offset)) } : shown;
}
