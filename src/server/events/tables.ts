// What is stored of events. A released migration is never edited: add another.
import type { Tournament } from "../../protocol/events.ts";
import type { Database } from "../storage/schema.ts";

declare module "../storage/schema.ts" {
  interface Tables {
    /** `state` is a `StoredEvent` as JSON. */
    events: { id: string; made_at: number; state: string };
    /** `deed` is a `Deed` as JSON. */
    event_log: { event: string; number: number; at: number; doer: string; deed: string };
    event_sheets: { event: string; id: string; record: string };
    /** The player who was signed in when the entrant entered. */
    event_owners: { event: string; entrant: string; player: string };
  }
}

/** A change to this shape needs a new version, and a migration. */
export interface StoredEvent {
  version: 1;
  event: Tournament;
  /** How many entries the log has. */
  logged: number;
  organiserHash: string;
  /** By entrant. */
  keys: Record<string, { tokenHash: string }>;
}

export const TABLES = ["events", "event_log", "event_sheets", "event_owners"] as const;

export const MIGRATIONS = {
  async "0001-events"(db: Database): Promise<void> {
    await db.schema
      .createTable("events")
      .addColumn("id", "text", (column) => column.primaryKey())
      .addColumn("made_at", "double precision", (column) => column.notNull())
      .addColumn("state", "text", (column) => column.notNull())
      .execute();
    await db.schema
      .createTable("event_log")
      .addColumn("event", "text", (column) => column.notNull())
      .addColumn("number", "integer", (column) => column.notNull())
      .addColumn("at", "double precision", (column) => column.notNull())
      .addColumn("doer", "text", (column) => column.notNull())
      .addColumn("deed", "text", (column) => column.notNull())
      .addPrimaryKeyConstraint("event_log_key", ["event", "number"])
      .execute();
    await db.schema
      .createTable("event_sheets")
      .addColumn("event", "text", (column) => column.notNull())
      .addColumn("id", "text", (column) => column.notNull())
      .addColumn("record", "text", (column) => column.notNull())
      .addPrimaryKeyConstraint("event_sheets_key", ["event", "id"])
      .execute();
  },
  async "0002-event-owners"(db: Database): Promise<void> {
    await db.schema
      .createTable("event_owners")
      .addColumn("event", "text", (column) => column.notNull())
      .addColumn("entrant", "text", (column) => column.notNull())
      .addColumn("player", "text", (column) => column.notNull())
      .addPrimaryKeyConstraint("event_owners_key", ["event", "entrant"])
      .execute();
    await db.schema.createIndex("event_owners_player").on("event_owners").column("player").execute();
  },
};
