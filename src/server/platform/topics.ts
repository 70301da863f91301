// The subjects' topics: who listens to each, here, and sending them what there is to know.
import { EventEmitter } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import { Rejection } from "../rooms/rejection.ts";
import type { Caller } from "../rooms/seats.ts";
import type { Peers } from "../storage/peers.ts";

export interface Topic {
  /** Gives the caller's role, or throws a `Rejection`. All who have one role get the same snapshots. */
  admit(key: string, caller: Caller): string | Promise<string>;
  snapshot(key: string, role: string): unknown;
  /** A subscriber has gone. */
  left?(key: string, caller: Caller): unknown;
}

export interface Subscriber {
  caller: Caller;
  /** `data` is JSON. */
  send(type: "snapshot" | "news", data: string): void;
  /** Ends the subscription. */
  fail(error: unknown): void;
}

interface Channel {
  topic: Topic;
  key: string;
  roles: Map<Subscriber, string>;
  /** Those whose last snapshot is out of date. */
  stale: Set<Subscriber>;
  sending: boolean;
}

/** The rest between snapshots of a topic that changes faster than they are made. */
const PAUSE_MS = 50;

const gossip = z.union([
  z.object({ changed: z.string() }),
  z.object({ topic: z.string(), json: z.string(), roles: z.array(z.string()).optional() }),
  z.object({ disconnect: z.string() }),
]);

/** `KIND` or `KIND:KEY`. */
export function splitTopic(name: string): [kind: string, key: string] {
  const [kind] = name.split(":", 1);
  return [kind, name.slice(kind.length + 1)];
}

export class Topics {
  readonly #peers: Peers | undefined;
  readonly #kinds = new Map<string, Topic>();
  readonly #channels = new Map<string, Channel>();
  readonly #disconnections = new EventEmitter().setMaxListeners(0);

  constructor(peers?: Peers) {
    this.#peers = peers;
    peers?.listen("topics", gossip, (_peer, message) => this.#hear(message));
    peers?.on("connected", () => this.refreshAll());
    // What it said while it was not heard, or just before it died, is lost.
    peers?.on("met", () => this.refreshAll());
    peers?.on("gone", () => this.refreshAll());
  }

  define(kind: string, topic: Topic): void {
    if (this.#kinds.has(kind)) throw new Error(`Two topics are called "${kind}".`);
    this.#kinds.set(kind, topic);
  }

  /** Gives what ends the subscription. */
  async subscribe(name: string, subscriber: Subscriber): Promise<() => void> {
    const [kind, key] = splitTopic(name);
    const topic = this.#kinds.get(kind);
    if (!topic) throw new Rejection("not-found", { message: "There is no such topic." });
    const role = await topic.admit(key, subscriber.caller);
    const channel = this.#channels.get(name) ?? { topic, key, roles: new Map(), stale: new Set(), sending: false };
    this.#channels.set(name, channel);
    channel.roles.set(subscriber, role);
    this.#refresh(channel, [subscriber]);
    return () => {
      channel.roles.delete(subscriber);
      channel.stale.delete(subscriber);
      if (channel.roles.size === 0) this.#channels.delete(name);
      // Nobody is left to be told of a failure.
      (async () => topic.left?.(key, subscriber.caller))().catch(() => {});
    };
  }

  /** Every process sends fresh snapshots. Call it after the commit. */
  changed(name: string): void {
    this.#say({ changed: name });
  }

  /** Sends something small to all subscribers, or to those of some roles. The next snapshot must have it too. */
  publish(name: string, data: unknown, roles?: string[]): void {
    if (!this.#say({ topic: name, json: JSON.stringify(data), roles })) this.#peers?.tell("topics", { changed: name });
  }

  /** Closes a player's sockets everywhere. Their clients come again, with whatever rights they still have. */
  disconnect(player: string): void {
    this.#say({ disconnect: player });
  }

  /** Gives what ends the listening. */
  onDisconnect(player: string, close: () => void): () => void {
    this.#disconnections.on(`player ${player}`, close);
    return () => this.#disconnections.off(`player ${player}`, close);
  }

  /** After a time in which news may have been lost. */
  refreshAll(): void {
    for (const channel of this.#channels.values()) this.#refresh(channel, channel.roles.keys());
  }

  #say(message: z.infer<typeof gossip>): boolean {
    this.#hear(message);
    return this.#peers?.tell("topics", message) ?? true;
  }

  #hear(message: z.infer<typeof gossip>): void {
    if ("disconnect" in message) {
      this.#disconnections.emit(`player ${message.disconnect}`);
      return;
    }
    const channel = this.#channels.get("changed" in message ? message.changed : message.topic);
    if (!channel) return;
    // A snapshot that is on its way may be older than the news, and would undo it.
    if ("changed" in message || channel.sending) {
      this.#refresh(channel, channel.roles.keys());
      return;
    }
    for (const [subscriber, role] of channel.roles) {
      if (message.roles?.includes(role) ?? true) subscriber.send("news", message.json);
    }
  }

  async #refresh(channel: Channel, subscribers: Iterable<Subscriber>): Promise<void> {
    for (const subscriber of subscribers) channel.stale.add(subscriber);
    if (channel.sending) return;
    channel.sending = true;
    while (channel.stale.size > 0) {
      const stale = [...channel.stale];
      channel.stale.clear();
      const snapshots = new Map<string, Promise<string>>();
      await Promise.all(stale.map((subscriber) => sendSnapshot(channel, subscriber, snapshots)));
      if (channel.stale.size > 0) await sleep(PAUSE_MS);
    }
    channel.sending = false;
  }
}

async function sendSnapshot(
  channel: Channel,
  subscriber: Subscriber,
  byRole: Map<string, Promise<string>>,
): Promise<void> {
  const { topic, key, roles } = channel;
  const role = roles.get(subscriber) as string;
  const snapshot = byRole.get(role) ?? (async () => JSON.stringify((await topic.snapshot(key, role)) ?? null))();
  byRole.set(role, snapshot);
  try {
    const json = await snapshot;
    if (roles.has(subscriber)) subscriber.send("snapshot", json);
  } catch (error) {
    if (roles.has(subscriber)) subscriber.fail(error);
  }
}
