// The first release stored a game's state alone. This adds what queries need: its status, and who sits where.
import { offerOf } from "../rooms/rematch.ts";
import { Room } from "../rooms/room.ts";
import { type GameState, readState } from "../rooms/state.ts";
import { summaryOf } from "../rooms/summary.ts";
import { writeOutlines } from "./outlines.ts";
import type { Database, Transaction } from "./schema.ts";
import { transact } from "./transactions.ts";

const GAMES_PER_PAGE = 100;

async function stateOf(tx: Transaction, id: string): Promise<GameState | undefined> {
  const row = await tx.selectFrom("games").select("state").where("id", "=", id).executeTakeFirst();
  return row && readState(row.state);
}

function roomOf({ id, revision, state }: { id: string; revision: number; state: string }): Room[] {
  try {
    return [new Room(id, revision, readState(state))];
  } catch {
    // One damaged row must not keep the server from starting. It stays as it is.
    return [];
  }
}

/** Gives the last id of the page. */
async function describePage(tx: Transaction, after: string): Promise<string | undefined> {
  const rows = await undescribed(tx).where("id", ">", after).orderBy("id").limit(GAMES_PER_PAGE).execute();
  const rooms = rows.flatMap(roomOf);
  await writeOutlines(
    tx,
    rooms.map((room) => summaryOf(room, 0)),
  );
  for (const { id, state } of rooms) {
    const rematch = state.rematch && (await stateOf(tx, state.rematch));
    if (!rematch) continue;
    const offered = JSON.stringify({ ...state, rematchOffer: offerOf(state, rematch) });
    await tx.updateTable("games").set({ state: offered }).where("id", "=", id).execute();
  }
  return rows.at(-1)?.id;
}

function undescribed(db: Database) {
  return db.selectFrom("games").select(["id", "revision", "state"]).where("status", "is", null);
}

/** It can be stopped at any point, and goes on at the next start. */
export async function describeOldGames(db: Database): Promise<void> {
  let after = (await undescribed(db).limit(1).executeTakeFirst()) && "";
  while (after !== undefined) {
    const from: string = after;
    after = await transact(db, (tx) => describePage(tx, from), "migrations");
  }
}
