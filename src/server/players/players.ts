// Finding and making players.
import { z } from "zod";
import type { Player } from "../../protocol/players.ts";
import { isGameId, newGameId } from "../rooms/secrets.ts";
import type { Database } from "../storage/schema.ts";
import { spellingOf } from "./names.ts";
import { reject } from "./rejections.ts";
import type { PlayerRow } from "./tables.ts";

/** Text that is no id reads as one that nothing has, so that it gets a 404 and reaches no query. */
export const anId = z.string().transform((text) => (isGameId(text) ? text : "-"));
export const idParams = z.object({ id: anId });

/** A name as typed to find its player. */
export const typedName = z
  .string()
  .max(200)
  .regex(/^\P{Cc}*$/u, "a name must not hold control characters");

export function asPlayer({ id, name, spelling }: Pick<PlayerRow, "id" | "name" | "spelling">): Player {
  return { id, name, named: spelling !== null };
}

function present(db: Database) {
  return db.selectFrom("players").selectAll().where("gone_at", "is", null);
}

export function playerById(db: Database, id: string): Promise<PlayerRow | undefined> {
  return present(db).where("id", "=", id).executeTakeFirst();
}

export function playerByName(db: Database, name: string): Promise<PlayerRow | undefined> {
  return present(db).where("spelling", "=", spellingOf(name)).executeTakeFirst();
}

export async function existingPlayer(db: Database, id: string): Promise<PlayerRow> {
  const player = await playerById(db, id);
  if (!player) throw reject("no-such-player");
  return player;
}

export async function addGuest(tx: Database, name: string): Promise<string> {
  const id = newGameId();
  await tx.insertInto("players").values({ id, name, guesses: 0, guesses_until: 0, made_at: Date.now() }).execute();
  return id;
}
