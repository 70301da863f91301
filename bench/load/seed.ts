// Fills a database with games of random moves, made by the server's own code.
import type { Random } from "../../src/rules/random.ts";
import { Room } from "../../src/server/rooms/room.ts";
import { hashToken, newGameId } from "../../src/server/rooms/secrets.ts";
import { newState } from "../../src/server/rooms/state.ts";
import { openDatabase } from "../../src/server/storage/open.ts";

export const TOKENS = ["first", "second"];

/** The state of a two-player game with the cathedrals, after this many moves or at its end. */
export function randomGame(moves: number, random: Random): string {
  const seats = TOKENS.map((token) => ({ name: token, tokenHash: hashToken(token) }));
  const room = new Room("", 1, newState({ seats, order: "given", expansions: ["german-cathedrals"] }));
  room.reseat(0, () => {});
  while (room.toMove !== undefined && room.state.record.moves.length < moves) {
    const legal = room.runner.legalMoves();
    room.play(room.toMove, room.state.record.moves.length, [legal[random.below(legal.length)]], 0);
  }
  return JSON.stringify(room.state);
}

/** Gives the games' ids. */
export async function storeGames(path: string, states: string[]): Promise<string[]> {
  const rows = states.map((state) => ({ id: newGameId(), revision: 1, stamp: 0, state, due: null }));
  const db = await openDatabase(path);
  await db.transaction().execute(async (batch) => {
    for (let start = 0; start < rows.length; start += 500) {
      await batch
        .insertInto("games")
        .values(rows.slice(start, start + 500))
        .execute();
    }
  });
  await db.destroy();
  return rows.map(({ id }) => id);
}
