// The line between the server processes that share a PostgreSQL database. What is said on it can be lost.
import { randomUUID } from "node:crypto";
import { EventEmitter } from "node:events";
import pg from "pg";
import { postgresSettings } from "./open.ts";
import { CHANGES_CHANNEL } from "./store.ts";

const GOSSIP_CHANNEL = "minster_gossip";
const PULSE_MS = 1000;
/** A process that has been silent for this long is taken for dead. */
const SILENCE_MS = 6000;

interface PeerEvents<Message> {
  /** The line is up, for the first time or again: whatever was said meanwhile is lost. */
  connected: [];
  changed: [id: string, revision: number];
  message: [peer: string, message: Message];
  /** A process is heard for the first time, or again after it was taken for dead. */
  met: [];
  gone: [peer: string];
}

export class Peers<Message> extends EventEmitter<PeerEvents<Message>> {
  readonly #url: string;
  readonly #name = randomUUID();
  readonly #lastHeard = new Map<string, number>();
  readonly #timer = setInterval(() => this.#pulse(), PULSE_MS);
  #client: pg.Client | undefined;
  /** Sends wait for each other: a connection takes one query at a time. */
  #sending: Promise<unknown> = Promise.resolve();

  constructor(url: string) {
    super();
    this.#url = url;
    this.#connect();
  }

  /** Tells the other processes something; with no message, only that this one is alive. */
  tell(message?: Message): void {
    const payload = JSON.stringify({ peer: this.#name, message });
    this.#send((client) => client.query("select pg_notify($1, $2)", [GOSSIP_CHANNEL, payload]));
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
      await client.query(`listen ${CHANGES_CHANNEL}; listen ${GOSSIP_CHANNEL}`);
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
    if (channel === CHANGES_CHANNEL) {
      const [id, revision] = payload.split(" ");
      this.emit("changed", id, Number(revision));
      return;
    }
    const { peer, message } = JSON.parse(payload) as { peer: string; message?: Message };
    if (peer === this.#name) return;
    if (!this.#lastHeard.has(peer)) this.emit("met");
    this.#lastHeard.set(peer, performance.now());
    if (message) this.emit("message", peer, message);
  }
}
