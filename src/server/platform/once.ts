// Makes a request safe to send again, if it has an `Idempotency-Key`.
import { createCipheriv, createDecipheriv, createHash, randomBytes } from "node:crypto";
import type { FastifyRequest } from "fastify";
import { Rejection } from "../rooms/rejection.ts";
import type { Caller } from "../rooms/seats.ts";
import type { Database, Transaction } from "../storage/schema.ts";
import { takeLock, transact } from "../storage/transactions.ts";

const LONGEST_KEY = 255;
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

/** Bytes that only the sender of this key can know, different for each route, caller and purpose. */
export function secretOf(request: FastifyRequest, caller: Caller, purpose: string): Buffer | undefined {
  const key = request.headers["idempotency-key"];
  if (key === undefined) return undefined;
  if (key.length === 0 || key.length > LONGEST_KEY) {
    throw new Rejection("malformed", { message: `An Idempotency-Key has 1 to ${LONGEST_KEY} characters.` });
  }
  const scope = [purpose, key, request.method, request.routeOptions.url, request.params, caller.player ?? caller.token];
  return createHash("sha256").update(JSON.stringify(scope)).digest();
}

function seal(key: Buffer, value: unknown): string {
  const nonce = randomBytes(NONCE_BYTES);
  const cipher = createCipheriv("aes-256-gcm", key, nonce);
  return Buffer.concat([nonce, cipher.update(JSON.stringify(value)), cipher.final(), cipher.getAuthTag()]).toString(
    "base64",
  );
}

function unseal<T>(key: Buffer, sealed: string): T {
  const bytes = Buffer.from(sealed, "base64");
  const decipher = createDecipheriv("aes-256-gcm", key, bytes.subarray(0, NONCE_BYTES));
  decipher.setAuthTag(bytes.subarray(-TAG_BYTES));
  return JSON.parse(
    Buffer.concat([decipher.update(bytes.subarray(NONCE_BYTES, -TAG_BYTES)), decipher.final()]).toString(),
  );
}

/** The answer is stored with what the request made, under a key that the database does not have. */
export function once<T>(
  db: Database,
  request: FastifyRequest,
  caller: Caller,
  make: (tx: Transaction) => Promise<T>,
  lock?: string,
): Promise<T> {
  const id = secretOf(request, caller, "id")?.toString("base64url");
  const key = secretOf(request, caller, "answer");
  if (!id || !key) return transact(db, make, lock);
  const asked = createHash("sha256")
    .update(JSON.stringify([request.body]))
    .digest("base64url");

  async function firstOrAgain(tx: Transaction, id: string, key: Buffer): Promise<T> {
    const earlier = await tx.selectFrom("answers").select("sealed").where("id", "=", id).executeTakeFirst();
    if (earlier) {
      const first = unseal<{ asked: string; answer: T }>(key, earlier.sealed);
      if (first.asked !== asked) throw new Rejection("key-reused");
      return first.answer;
    }
    if (lock !== undefined) await takeLock(tx, lock);
    const answer = await make(tx);
    await tx
      .insertInto("answers")
      .values({ id, made_at: Date.now(), sealed: seal(key, { asked, answer }) })
      .execute();
    return answer;
  }
  return transact(db, (tx) => firstOrAgain(tx, id, key), id);
}
