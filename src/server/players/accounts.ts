// A named player's name, password and recovery code.
import { sql } from "kysely";
import { z } from "zod";
import { LEVELS } from "../../ai/levels.ts";
import { HANDLE_LENGTH, PASSWORD_LENGTH } from "../../protocol/players.ts";
import type { Database } from "../storage/schema.ts";
import { isHandle, isReserved, looksOf, spellingOf } from "./names.ts";
import { hashRecoveryCode, newRecoveryCode, passwordMatches } from "./passwords.ts";
import { reject } from "./rejections.ts";
import type { PlayerRow } from "./tables.ts";

const GUESSES = 10;
const GUESS_WINDOW_MS = 15 * 60_000;

export const typedPassword = z.string().max(PASSWORD_LENGTH.max);
export const newPassword = typedPassword.min(PASSWORD_LENGTH.min, `at least ${PASSWORD_LENGTH.min} characters`);

export const newHandle = z
  .string()
  .trim()
  .normalize("NFC")
  .min(HANDLE_LENGTH.min)
  .max(HANDLE_LENGTH.max, { abort: true })
  .refine(isHandle, "a name is letters and digits, with single spaces, dots, dashes or underscores between them");

export async function takeName(tx: Database, player: string, name: string): Promise<void> {
  if (isReserved(name, LEVELS)) throw reject("name-taken");
  const looks = looksOf(name).sort();
  const taken = await tx
    .insertInto("player_looks")
    .values(looks.map((look) => ({ look, player })))
    .onConflict((conflict) => conflict.doNothing())
    .returning("look")
    .execute();
  if (taken.length < looks.length) throw reject("name-taken");
  const named = await tx
    .updateTable("players")
    .set({ name, spelling: spellingOf(name) })
    .where("id", "=", player)
    .where("spelling", "is", null)
    .where("gone_at", "is", null)
    .returning("id")
    .execute();
  if (named.length === 0) throw reject("already-named");
}

/** Sets a password, or with none locks the account until it is recovered. Gives the new recovery code. */
export async function setPassword(tx: Database, player: string, hash: string | null): Promise<string> {
  const code = newRecoveryCode();
  await tx
    .updateTable("players")
    .set({ password_hash: hash, recovery_hash: hashRecoveryCode(code), guesses: 0, guesses_until: 0 })
    .where("id", "=", player)
    .execute();
  return code;
}

/** A guess is counted before it is judged, in the database, so that neither haste nor a second node gains any. */
export async function checkPassword(db: Database, { id, password_hash }: PlayerRow, password: string): Promise<void> {
  const now = Date.now();
  const [{ guesses, guesses_until }] = await db
    .updateTable("players")
    .set({
      guesses: sql`case when guesses_until > ${now} then guesses + 1 else 1 end`,
      guesses_until: sql`case when guesses_until > ${now} then guesses_until else ${now + GUESS_WINDOW_MS} end`,
    })
    .where("id", "=", id)
    .returning(["guesses", "guesses_until"])
    .execute();
  if (guesses > GUESSES) throw reject("too-many-guesses", { retryAfter: Math.ceil((guesses_until - now) / 1000) });
  if (!password_hash || !(await passwordMatches(password, password_hash))) throw reject("wrong-password");
  await db.updateTable("players").set({ guesses: 0, guesses_until: 0 }).where("id", "=", id).execute();
}
