// Who is behind a request. Nothing is cached, so that a sign-in that ends has ended on every node.
import type { FastifyRequest } from "fastify";
import type { Player, SignIn } from "../../protocol/players.ts";
import type { Platform } from "../platform/subject.ts";
import type { Caller } from "../rooms/seats.ts";
import { hashToken, newGameId, newToken } from "../rooms/secrets.ts";
import type { Database } from "../storage/schema.ts";
import { isOwnPage, readCookie } from "./cookie.ts";
import { asPlayer } from "./players.ts";
import { reject } from "./rejections.ts";

/** A seat's token has no dot, and so costs no query here. */
const PREFIX = "player.";
const SEEN_EVERY_MS = 3_600_000;
const AGENT_LENGTH = 300;
/** Beyond these, those that were used longest ago end. */
const SIGN_INS_KEPT = 50;

export interface SignedIn extends Player {
  signIn: string;
}

/** For the OpenAPI document. */
export const security = [{ seatToken: [] }];

/** Gives the token. */
export async function startSignIn(tx: Database, player: string, { headers }: FastifyRequest): Promise<string> {
  const token = PREFIX + newToken();
  const now = Date.now();
  const agent = (headers["user-agent"] ?? "").slice(0, AGENT_LENGTH);
  const own = tx.selectFrom("sign_ins").select("id").where("player", "=", player);
  await tx
    .deleteFrom("sign_ins")
    .where("player", "=", player)
    .where("id", "not in", own.orderBy("seen_at", "desc").limit(SIGN_INS_KEPT - 1))
    .execute();
  await tx
    .insertInto("sign_ins")
    .values({ id: newGameId(), token_hash: hashToken(token), player, agent, made_at: now, seen_at: now })
    .execute();
  return token;
}

export async function endSignIns(tx: Database, player: string, except = ""): Promise<void> {
  await tx.deleteFrom("sign_ins").where("player", "=", player).where("id", "!=", except).execute();
}

export function signInsOf(db: Database, player: string): Promise<Omit<SignIn, "current">[]> {
  return db
    .selectFrom("sign_ins")
    .select(["id", "agent", "made_at as madeAt", "seen_at as seenAt"])
    .where("player", "=", player)
    .orderBy("made_at", "desc")
    .execute();
}

async function holderOf({ db }: Platform, token: string | undefined): Promise<SignedIn | undefined> {
  if (!token?.startsWith(PREFIX)) return undefined;
  const found = await db
    .selectFrom("sign_ins")
    .innerJoin("players", "players.id", "sign_ins.player")
    .select(["players.id", "name", "spelling", "sign_ins.id as signIn", "seen_at"])
    .where("token_hash", "=", hashToken(token))
    .where("gone_at", "is", null)
    .executeTakeFirst();
  if (!found) return undefined;
  if (Date.now() - found.seen_at > SEEN_EVERY_MS) {
    // On a full disk a player can still read.
    const seen = db.updateTable("sign_ins").set({ seen_at: Date.now() }).where("id", "=", found.signIn);
    await seen.execute().catch(() => {});
  }
  return { ...asPlayer(found), signIn: found.signIn };
}

export function fromOwnPage(platform: Platform, request: FastifyRequest): boolean {
  return isOwnPage(request, request.headers.origin && platform.info().publicUrl);
}

/** A bearer token, of whatever kind, takes the place of the cookie. A player's token that has ended is refused. */
export async function whoIs(
  platform: Platform,
  request: FastifyRequest,
  bearer = /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? "")?.[1],
): Promise<SignedIn | undefined> {
  if (!bearer) {
    const cookie = readCookie(request);
    return cookie && fromOwnPage(platform, request) ? holderOf(platform, cookie) : undefined;
  }
  const holder = await holderOf(platform, bearer);
  if (!holder && bearer.startsWith(PREFIX)) throw reject("not-signed-in");
  return holder;
}

export async function requirePlayer(platform: Platform, request: FastifyRequest): Promise<SignedIn> {
  const player = await whoIs(platform, request);
  if (!player) throw reject("not-signed-in");
  return player;
}

/** For a topic whose key is a player's id, and which is for that player alone. */
export async function admitOwner(key: string, { player }: Caller): Promise<string> {
  if (player !== key) throw reject("not-signed-in");
  return "owner";
}
