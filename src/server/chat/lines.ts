// What has been said at a table.
import { z } from "zod";
import type { Chat, ChatRoom } from "../../protocol/chat.ts";
import { NOT_IN_NAMES } from "../../protocol/games.ts";
import type { Platform } from "../platform/subject.ts";
import { asPlayer } from "../players/players.ts";
import { rejections } from "../rooms/rejection.ts";
import type { Caller } from "../rooms/seats.ts";
import { newGameId } from "../rooms/secrets.ts";
import type { Database } from "../storage/schema.ts";

const LINES_SHOWN = 60;

const reject = rejections({
  "chat-off": [403, "This server has no chat."],
  "too-talkative": [429, "Too many messages. Wait a moment."],
});

/** One line. Whatever would break it, or turn the text round it, becomes a space. */
export function lineOfText(length: number) {
  return z
    .string()
    .max(length)
    .overwrite((text) => text.replace(NOT_IN_NAMES, " ").replace(/\s+/g, " ").trim())
    .regex(/[^\s\p{Default_Ignorable_Code_Point}]/u, "must not be empty");
}

export async function roomOf({ games, settings }: Platform, game: string, caller: Caller): Promise<ChatRoom> {
  if (settings.chat === false) throw reject("chat-off");
  return (await games.seatOf(game, caller)) === undefined ? "watchers" : "players";
}

/** As `reader` sees it: without those whom they have muted or blocked. */
export async function readChat(db: Database, game: string, room: ChatRoom, reader = ""): Promise<Chat> {
  const avoided = db.selectFrom("avoidances").select("other").where("avoidances.player", "=", reader);
  const rows = await db
    .selectFrom("chat_lines")
    .innerJoin("players", "players.id", "chat_lines.player")
    .select(["chat_lines.id as line", "text", "at", "players.id", "name", "spelling"])
    .where("game", "=", game)
    .where("room", "=", room)
    .where("gone_at", "is", null)
    .where("players.id", "not in", avoided)
    .orderBy("at", "desc")
    .limit(LINES_SHOWN)
    .execute();
  return {
    room,
    lines: rows.reverse().map(({ line, text, at, ...from }) => ({ id: line, from: asPlayer(from), text, at })),
  };
}

/** The rate is counted in the database, so that it holds on all nodes and at all tables together. */
export async function addLine(
  tx: Database,
  line: { game: string; room: ChatRoom; player: string; text: string },
  perMinute: number,
): Promise<string> {
  const now = Date.now();
  const own = tx.selectFrom("chat_lines").select("at").where("player", "=", line.player).orderBy("at");
  const lately = (await own.where("at", ">", now - 60_000).execute()).map(({ at }) => at);
  if (lately.length >= perMinute) {
    throw reject("too-talkative", { retryAfter: Math.ceil(((lately[0] ?? now) + 60_000 - now) / 1000) });
  }
  const id = newGameId();
  // Two lines of one millisecond keep their order.
  const at = Math.max(now, (lately.at(-1) ?? 0) + 1);
  await tx
    .insertInto("chat_lines")
    .values({ ...line, id, at })
    .execute();
  return id;
}
