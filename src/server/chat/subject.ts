import type { ChatRoom } from "../../protocol/chat.ts";
import type { Subject } from "../platform/subject.ts";
import { readChat, roomOf } from "./lines.ts";
import { chatRoutes } from "./routes.ts";
import { schema } from "./tables.ts";

const DAY_MS = 86_400_000;
const KEPT_DAYS = 90;

export const chat: Subject = {
  ...schema,
  start(platform) {
    const { db, settings } = platform;

    async function clearOldLines(): Promise<void> {
      const oldest = Date.now() - KEPT_DAYS * DAY_MS;
      await db.deleteFrom("chat_lines").where("at", "<", oldest).execute();
    }

    return {
      routes: (app) => chatRoutes(app, { platform }),
      info: { chat: settings.chat !== false },
      jobs: { "chat.clear": { every: DAY_MS, run: clearOldLines } },
      topics: {
        // One snapshot serves a whole room, so the page itself leaves out those whom its player has muted.
        chat: {
          admit: (game, caller) => roomOf(platform, game, caller),
          snapshot: (game, room) => readChat(db, game, room as ChatRoom),
        },
      },
    };
  },
};
