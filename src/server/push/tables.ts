import type { Language } from "../../text/i18n.ts";
import type { PersonalData } from "../players/personal.ts";
import type { Database, Schema } from "../storage/schema.ts";

declare module "../storage/schema.ts" {
  interface Tables {
    /** One for a sign-in, and it counts only while that lasts. */
    push_addresses: {
      sign_in: string;
      player: string;
      endpoint: string;
      p256dh: string;
      auth: string;
      language: Language;
    };
    /** A single row: the key pair by which push services know this server. */
    push_keys: { id: number; public_key: string; private_key: string };
  }
}

async function createTables({ schema }: Database): Promise<void> {
  await schema
    .createTable("push_addresses")
    .addColumn("sign_in", "text", (column) => column.primaryKey())
    .addColumn("player", "text", (column) => column.notNull())
    .addColumn("endpoint", "text", (column) => column.notNull())
    .addColumn("p256dh", "text", (column) => column.notNull())
    .addColumn("auth", "text", (column) => column.notNull())
    .addColumn("language", "text", (column) => column.notNull())
    .execute();
  await schema.createIndex("push_addresses_player").on("push_addresses").column("player").execute();
  await schema
    .createTable("push_keys")
    .addColumn("id", "integer", (column) => column.primaryKey())
    .addColumn("public_key", "text", (column) => column.notNull())
    .addColumn("private_key", "text", (column) => column.notNull())
    .execute();
}

export const schema: Schema = {
  name: "push",
  migrations: { "0001-push": createTables },
  tables: ["push_addresses", "push_keys"],
};

export function addressesOf(db: Database, player: string) {
  return db
    .selectFrom("push_addresses")
    .innerJoin("sign_ins", "sign_ins.id", "push_addresses.sign_in")
    .where("push_addresses.player", "=", player);
}

export const pushData: PersonalData = {
  collect: async (db, player) => ({ push: await addressesOf(db, player).select(["endpoint", "language"]).execute() }),
  async erase(tx, player) {
    await tx.deleteFrom("push_addresses").where("player", "=", player).execute();
  },
};
