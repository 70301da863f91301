// The line between the server processes that share a PostgreSQL database. What is said on it can be lost.
import { createHash, randomUUID } from "node:crypto";
import { EventEmitter } from "node:events";
import { sql } from "kysely";
import pg from "pg";
import { z } from "zod";
import { postgresSettings } from "./postgres.ts";
import type { Database } from "./schema.ts";

const PULSE_MS = 1000;
/** A process that has been silent for this long is taken for dead. */
const SILENCE_MS = 6000;

/** PostgreSQL takes 8000 bytes. */
const LARGEST_MESSAGE_BYTES = 7800;

const envelope = z.object({ peer: z.string(), kind: z.string().optional(), message: z.unknown().optional() });

function readEnvelope(payload: string): z.infer<typeof envelope> | undefined {
  try {
    return envelope.parse(JSON.parse(payload));
  } catch {
    return undefined;
  }
}

interface Channels {
  changes: string;
  gossip: string;
}

/** Channels belong to the whole database, so servers in different schemas each need their own. */
export async function channelsOf(db: Database): Promise<Channels> {
  const [{ schema }] = (await sql<{ schema: string }>`select current_schema() as schema`.execute(db)).rows;
  const suffix = schema === "public" ? "" : `_${createHash("sha256").update(schema).digest("hex").slice(0, 16)}`;
  return { changes: `minster_changes${suffix}`, gossip: `minster_gossip${suffix}` };
}

interface PeerEvents {
  /** The line is up, for the first time or again: whatever was said meanwhile is lost. */
  connected: [];
  changed: [id: string, stamp: number];
  /** A process is heard for the first time, or again after it was taken for dead. */
  met: [];
  gone: [peer: string];
}

export class Peers extends EventEmitter<PeerEvents> {
  readonly #url: string;
  readonly #channels: Channels;
  readonly #listeners = new Map<string | undefined, (peer: string, message: unknown) => void>();
  readonly #name = randomUUID();
  readonly #lastHeard = new Map<string, number>();
  readonly #timer = setInterval(() => this.#pulse(), PULSE_MS);
  readonly #unsent: string[] = [];
  #client: pg.Client | undefined;
  /** Sends wait for each other: a connection takes one query at a time. */
  #sending: Promise<unknown> = Promise.resolve();

  constructor(url: string, channels: Channels) {
    super();
    this.#url = url;
    this.#channels = channels;
    this.#connect();
  }

  /** Tells the other processes something; with no message, only that this one is alive. False if it is too long. */
  tell(kind?: string, message?: unknown): boolean {
    // Numbered, as PostgreSQL delivers equal payloads of one transaction only once.
    const payload = JSON.stringify({ peer: this.#name, number: this.#unsent.length, kind, message });
    if (Buffer.byteLength(payload) > LARGEST_MESSAGE_BYTES) return false;
    this.#unsent.push(payload);
    this.#send(async (client) => {
      const payloads = this.#unsent.splice(0);
      if (payloads.length === 0) return;
      await client.query("select pg_notify($1, payload) from unnest($2::text[]) payload", [
        this.#channels.gossip,
        payloads,
      ]);
    });
    if (!this.#client) this.#unsent.length = 0;
    return true;
  }

  /** Anybody who may use the database can write on the line, so what does not fit `shape` is passed over. */
  listen<Message>(kind: string, shape: z.ZodType<Message>, hear: (peer: string, message: Message) => void): void {
    this.#listeners.set(kind, (peer, message) => {
      const { success, data } = shape.safeParse(message);
      if (success) hear(peer, data);
    });
  }

  async close(): Promise<void> {
    clearInterval(this.#timer);
    await this.#sending;
    if (this.#client) await this.#drop(this.#client);
  }

  #pulse(): void {
    if (this.#client) this.tell();
    else this.#connect();
    for (const [peer, heardAt] of this.#lastHeard) {
      if (performance.now() - heardAt < SILENCE_MS) continue;
      this.#lastHeard.delete(peer);
      this.emit("gone", peer);
    }
  }

  #connect(): void {
    const client = new pg.Client(postgresSettings(this.#url));
    client.on("error", () => this.#drop(client));
    client.on("notification", (notification) => this.#hear(notification));
    this.#client = client;
    this.#send(async () => {
      await client.connect();
      await client.query(`listen ${this.#channels.changes}; listen ${this.#channels.gossip}`);
      this.emit("connected");
    });
  }

  #send(query: (client: pg.Client) => Promise<unknown>): void {
    const client = this.#client;
    if (!client) return;
    this.#sending = this.#sending.then(() => query(client)).catch(() => void this.#drop(client));
  }

  #drop(client: pg.Client): Promise<void> {
    if (this.#client === client) this.#client = undefined;
    return client.end();
  }

  #hear({ channel, payload = "" }: pg.Notification): void {
    if (channel === this.#channels.changes) {
      const [id, , stamp] = payload.split(" ");
      this.emit("changed", id, Number(stamp));
      return;
    }
    const { peer, kind, message } = readEnvelope(payload) ?? {};
    if (peer === undefined || peer === this.#name) return;
    if (!this.#lastHeard.has(peer)) this.emit("met");
    this.#lastHeard.set(peer, performance.now());
    this.#listeners.get(kind)?.(peer, message);
  }
}
