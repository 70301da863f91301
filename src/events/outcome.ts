// Who has won a game, and a table.
import type { EventSettings, Pair, Result, Round, Side, Table, Tournament } from "../protocol/events.ts";

export interface Terms {
  ties: EventSettings["ties"];
  bestOf: number;
}

export interface Outcome {
  /** What the table adds to each side's wins, once it is decided. */
  wins?: Pair<number>;
  /** The games won and the points scored so far. */
  games: Pair<number>;
  points: Pair<number>;
  /** The index of the game to be played, until the table is decided. */
  open?: number;
}

export const SIDES = [0, 1] as const;

export const otherSide = (side: Side): Side => (side === 0 ? 1 : 0);

/** In a duel the players take turns to start. */
const starterOf = (game: number): Side => (game % 2 === 0 ? 0 : 1);

/** From the table's order to a game's turn order, or back. */
export function inTurnOrder<T>([first, second]: readonly T[], game: number): Pair<T> {
  return starterOf(game) === 0 ? [first, second] : [second, first];
}

/** A knockout needs a winner, so there the starter always loses a tie. */
export function termsOf({ ties, bestOf }: EventSettings, { stage }: Round): Terms {
  return { ties: stage === "knockout" ? "starter-loses" : ties, bestOf };
}

/** Undefined for a tie that counts half. */
export function gameWinner({ scores, forfeit }: Result, game: number, { ties }: Terms): Side | undefined {
  if (forfeit !== undefined) return otherSide(forfeit);
  if (scores[0] !== scores[1]) return scores[0] > scores[1] ? 0 : 1;
  return ties === "half" ? undefined : otherSide(starterOf(game));
}

function shares(winner: Side | "both" | "neither" = "both"): Pair<number> {
  return winner === "both" ? [0.5, 0.5] : [Number(winner === 0), Number(winner === 1)];
}

export function outcomeOf(table: Table, terms: Terms): Outcome {
  const games: Pair<number> = [0, 0];
  const points: Pair<number> = [0, 0];
  const unbeatable = (): boolean => Math.max(...games) > terms.bestOf / 2;
  let open: number | undefined;
  for (let game = 0; game < terms.bestOf && !unbeatable(); game++) {
    const result = table.games[game]?.result;
    if (!result) {
      open ??= game;
      continue;
    }
    const won = shares(gameWinner(result, game, terms));
    for (const side of SIDES) {
      games[side] += won[side];
      points[side] += result.scores[side];
    }
  }
  if (table.ruling) return { games, points, wins: shares(table.ruling.winner) };
  if (unbeatable()) return { games, points, wins: shares(games[0] > games[1] ? 0 : 1) };
  return open === undefined ? { games, points, wins: shares("both") } : { games, points, open };
}

export function winnerOf(table: Table, terms: Terms): string | undefined {
  const { wins } = outcomeOf(table, terms);
  return table.players.find((_, side) => wins?.[side] === 1);
}

export interface OpenTable {
  round: number;
  table: number;
  /** The index of the game to be played. */
  game: number;
  seating: Table;
}

/** The tables that lack a result, earliest first. `round` and `table` count from 1. */
export function openTables({ settings, rounds }: Tournament): OpenTable[] {
  return rounds.flatMap((round, roundIndex) =>
    round.tables.flatMap((seating, tableIndex) => {
      const { open } = outcomeOf(seating, termsOf(settings, round));
      return open === undefined ? [] : [{ round: roundIndex + 1, table: tableIndex + 1, game: open, seating }];
    }),
  );
}

export function sameResult(one: Result, other: Result): boolean {
  return one.forfeit === other.forfeit && SIDES.every((side) => one.scores[side] === other.scores[side]);
}
