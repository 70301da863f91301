// Fills a database with games of random moves, made by the server's own code.
import { readMove } from "../../src/record/replay.ts";
import type { Random } from "../../src/rules/random.ts";
import { Room } from "../../src/server/rooms/room.ts";
import { newGameId } from "../../src/server/rooms/secrets.ts";
import { newState } from "../../src/server/rooms/state.ts";
import { openDatabase } from "../../src/server/storage/open.ts";

export const TOKENS = ["first", "second"];

/** The state of a two-player game with the cathedrals, after this many moves or at its end. */
export function randomGame(moves: number, random: Random): string {
  const room = new Room("", 1, newState({ seats: [{}, {}], expansions: ["german-cathedrals"] }));
  for (const [seat, token] of TOKENS.entries()) room.join(token, token, 0, seat);
  for (let view = room.view(0); view.toMove !== null && view.record.moves.length < moves; view = room.view(0)) {
    const move = readMove(view.legal[random.below(view.legal.length)], 1);
    room.play(TOKENS[view.toMove], view.record.moves.length, [move], 0);
  }
  return JSON.stringify(room.state);
}

/** Gives the games' ids. */
export async function storeGames(path: string, states: string[]): Promise<string[]> {
  const rows = states.map((state) => ({ id: newGameId(), revision: 1, state, due: null }));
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
