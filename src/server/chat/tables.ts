import type { ChatRoom } from "../../protocol/chat.ts";
import type { PersonalData } from "../players/personal.ts";
import type { Database, Schema } from "../storage/schema.ts";

declare module "../storage/schema.ts" {
  interface Tables {
    chat_lines: { id: string; game: string; room: ChatRoom; player: string; text: string; at: number };
    reports: {
      id: string;
      reporter: string;
      player: string;
      game: string | null;
      reason: string;
      /** JSON: what the player had last said at that table, kept as chat is not. */
      said: string;
      at: number;
    };
  }
}

async function createTables({ schema }: Database): Promise<void> {
  await schema
    .createTable("chat_lines")
    .addColumn("id", "text", (column) => column.primaryKey())
    .addColumn("game", "text", (column) => column.notNull())
    .addColumn("room", "text", (column) => column.notNull())
    .addColumn("player", "text", (column) => column.notNull())
    .addColumn("text", "text", (column) => column.notNull())
    .addColumn("at", "double precision", (column) => column.notNull())
    .execute();
  await schema.createIndex("chat_lines_room").on("chat_lines").columns(["game", "room", "at"]).execute();
  await schema.createIndex("chat_lines_player").on("chat_lines").columns(["player", "at"]).execute();
  await schema
    .createTable("reports")
    .addColumn("id", "text", (column) => column.primaryKey())
    .addColumn("reporter", "text", (column) => column.notNull())
    .addColumn("player", "text", (column) => column.notNull())
    .addColumn("game", "text")
    .addColumn("reason", "text", (column) => column.notNull())
    .addColumn("said", "text", (column) => column.notNull())
    .addColumn("at", "double precision", (column) => column.notNull())
    .execute();
}

export const schema: Schema = {
  name: "chat",
  migrations: { "0001-chat": createTables },
  tables: ["chat_lines", "reports"],
};

export async function eraseChat(db: Database, player: string): Promise<void> {
  await db.deleteFrom("chat_lines").where("player", "=", player).execute();
}

export const chatData: PersonalData = {
  collect: async (db, player) => ({
    chat: await db.selectFrom("chat_lines").select(["game", "text", "at"]).where("player", "=", player).execute(),
    reports: await db
      .selectFrom("reports")
      .select(["player", "game", "reason", "at"])
      .where("reporter", "=", player)
      .execute(),
  }),
  async erase(tx, player) {
    await eraseChat(tx, player);
    await tx.deleteFrom("reports").where("player", "=", player).execute();
    // The operator may not have seen to it yet.
    await tx.updateTable("reports").set({ reporter: "" }).where("reporter", "=", player).execute();
  },
};
