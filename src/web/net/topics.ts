// Shares the one socket among all that follow a topic. It is open for as long as any does.
import type { TopicMessage } from "../../protocol/socket.ts";
import { ApiError } from "./api.ts";
import { openSocket, type Socket } from "./socket.ts";

/** The server takes messages of 1 kB. */
const TOPICS_A_MESSAGE = 6;
const RETRY_MS = 3000;
/** The next screen often follows something too. */
const LINGER_MS = 3000;

export interface Follower<Snapshot = unknown, News = unknown> {
  /** A seat's or a player's. Without one, the cookie says who follows. */
  token?: string;
  onSnapshot(data: Snapshot): void;
  onNews?(data: News): void;
  /** A snapshot follows once the server is back, unless `refusal` is given and not `inDoubt`. */
  onLost?(refusal?: ApiError): void;
}

const followers = new Map<string, Follower[]>();
/** Topics of which the server has to be told whether, and as whom, they are followed. */
const unsettled = new Set<string>();
let socket: Socket | undefined;
let lingering: ReturnType<typeof setTimeout> | undefined;

function inBatches(topics: string[], send: (batch: string[]) => void): void {
  for (let at = 0; at < topics.length; at += TOPICS_A_MESSAGE) send(topics.slice(at, at + TOPICS_A_MESSAGE));
}

const tokenFor = (topic: string): string | undefined => followers.get(topic)?.findLast(({ token }) => token)?.token;

function settle(): void {
  const topics = [...unsettled];
  unsettled.clear();
  inBatches(
    topics.filter((topic) => !followers.has(topic)),
    (batch) => socket?.send({ type: "unsubscribe", topics: batch }),
  );
  inBatches(
    topics.filter((topic) => followers.has(topic)),
    (batch) => socket?.send({ type: "subscribe", topics: batch.map((topic) => ({ topic, token: tokenFor(topic) })) }),
  );
}

function unsettle(topic: string): void {
  if (unsettled.size === 0) queueMicrotask(settle);
  unsettled.add(topic);
}

function deliver(message: TopicMessage): void {
  if (!("topic" in message)) return;
  const refusal = message.type === "refused" && new ApiError(message.error.code, message.status, message.error);
  if (refusal && (refusal.inDoubt || refusal.status === 429)) setTimeout(unsettle, RETRY_MS, message.topic);
  for (const follower of followers.get(message.topic) ?? []) {
    if (message.type === "snapshot") follower.onSnapshot(message.data);
    else if (message.type === "news") follower.onNews?.(message.data);
    else if (refusal) follower.onLost?.(refusal);
  }
}

function connect(): Socket {
  return openSocket({
    onOpen() {
      for (const topic of followers.keys()) unsettle(topic);
    },
    onMessage: deliver,
    onLost() {
      for (const follower of [...followers.values()].flat()) follower.onLost?.();
    },
  });
}

function hangUp(): void {
  socket?.close();
  socket = undefined;
}

/** Gives the function that stops following. */
export function followTopic<Snapshot, News = never>(topic: string, follower: Follower<Snapshot, News>): () => void {
  clearTimeout(lingering);
  socket ??= connect();
  followers.set(topic, [...(followers.get(topic) ?? []), follower as Follower]);
  // Subscribing again brings the snapshot that the new follower needs.
  unsettle(topic);
  return () => {
    const others = followers.get(topic)?.filter((other) => other !== follower) ?? [];
    if (others.length > 0) followers.set(topic, others);
    else followers.delete(topic);
    if (others.length === 0 || follower.token) unsettle(topic);
    if (followers.size === 0) lingering = setTimeout(hangUp, LINGER_MS);
  };
}

/** A socket keeps the cookie that it was opened with, so signing in or out needs a new one. */
export function reconnectTopics(): void {
  socket?.reconnect();
}
