// The players behind entrants. An online event's games are among theirs.
import type { PersonalData } from "../players/personal.ts";
import type { Database } from "../storage/schema.ts";

/** By entrant. */
export async function ownersIn(db: Database, event: string): Promise<Map<string, string>> {
  const rows = await db.selectFrom("event_owners").selectAll().where("event", "=", event).execute();
  return new Map(rows.map(({ entrant, player }) => [entrant, player]));
}

export async function setOwner(tx: Database, event: string, entrant: string, player?: string): Promise<void> {
  await tx.deleteFrom("event_owners").where("event", "=", event).where("entrant", "=", entrant).execute();
  if (player) await tx.insertInto("event_owners").values({ event, entrant, player }).execute();
}

export function entriesOf(db: Database, player: string): Promise<{ event: string; entrant: string }[]> {
  return db.selectFrom("event_owners").select(["event", "entrant"]).where("player", "=", player).execute();
}

export async function handOverEntries(db: Database, player: string, heir: string): Promise<void> {
  await db.updateTable("event_owners").set({ player: heir }).where("player", "=", player).execute();
}

export const eventData: PersonalData = {
  collect: async (db, player) => ({ events: await entriesOf(db, player) }),
  erase: async (tx, player) => void (await tx.deleteFrom("event_owners").where("player", "=", player).execute()),
};
