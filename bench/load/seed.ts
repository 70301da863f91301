// Fills a database with games of random moves, made by the server's own code.
import Sqlite from "libsql";
import type { Random } from "../../src/rules/random.ts";
import { Room } from "../../src/server/rooms/room.ts";
import { hashToken, newGameId } from "../../src/server/rooms/secrets.ts";
import { newState } from "../../src/server/rooms/state.ts";
import { type GameSummary, summaryOf } from "../../src/server/rooms/summary.ts";
import { openDatabase } from "../../src/server/storage/open.ts";
import { outlineColumns, seatRows } from "../../src/server/storage/outlines.ts";

export const TOKENS = ["first", "second"];

/** Live games start anywhere up to this move of their 154, which leaves room for all the rounds. */
const LATEST_START = 135;
const MOVE_MS = 5000;
const GAMES_PER_STATEMENT = 500;

export interface SeedGame {
  state: string;
  summary: GameSummary;
}

/** A two-player game with the cathedrals, after this many moves or at its end. */
export function randomGame(moves: number, random: Random): SeedGame {
  const seats = TOKENS.map((token) => ({ name: token, tokenHash: hashToken(token) }));
  const room = new Room("", 1, newState({ seats, order: "given", expansions: ["german-cathedrals"] }));
  const { state } = room;
  room.reseat(0, () => {});
  while (room.toMove !== undefined && state.record.moves.length < moves) {
    const legal = room.runner.legalMoves();
    room.play(room.toMove, state.record.moves.length, [legal[random.below(legal.length)]], 0);
  }
  const made = Date.now() - state.record.moves.length * MOVE_MS;
  state.times = { origin: made, made, started: made, moves: state.record.moves.map((_, at) => at * MOVE_MS) };
  return { state: JSON.stringify(state), summary: summaryOf(room, 0) };
}

export function liveGames(count: number, random: Random): SeedGame[] {
  return Array.from({ length: count }, () => randomGame(random.below(LATEST_START), random));
}

/** Gives the games' ids. */
export async function storeGames(location: string, games: SeedGame[]): Promise<string[]> {
  const named = games.map(({ state, summary }) => ({ state, summary: { ...summary, id: newGameId() } }));
  const db = await openDatabase(location);
  await db.transaction().execute(async (tx) => {
    for (let start = 0; start < named.length; start += GAMES_PER_STATEMENT) {
      const some = named.slice(start, start + GAMES_PER_STATEMENT);
      const rows = some.map(({ state, summary }) => ({
        id: summary.id,
        revision: 1,
        stamp: 0,
        state,
        ...outlineColumns(summary),
      }));
      await tx.insertInto("games").values(rows).execute();
      await tx
        .insertInto("game_seats")
        .values(some.flatMap(({ summary }) => seatRows(summary)))
        .execute();
    }
  });
  await db.destroy();
  return named.map(({ summary }) => summary.id);
}

/** Into a file that release d60d5c3 has made, with no more than it would store itself. Gives the games' ids. */
export function storeGamesInRelease(path: string, games: SeedGame[]): string[] {
  const file = new Sqlite(path);
  const insert = file.prepare("insert into games (id, revision, state) values (?, 1, ?)");
  const store = ({ state }: SeedGame): string => {
    const [id, { record, holders, host }] = [newGameId(), JSON.parse(state)];
    insert.run([id, JSON.stringify({ record, holders, host })]);
    return id;
  };
  const ids = file.transaction(() => games.map(store))();
  file.close();
  return ids;
}
