// The one socket of a client, /api/socket. It only brings news. docs/http-api.md describes it.
import type { ErrorBody } from "./games.ts";

export interface Subscription {
  /** `KIND` or `KIND:KEY`. `game:ID` gives a `GameView`; `presence:ID` gives `Presence`, and counts its subscriber. */
  topic: string;
  /** A seat's or a player's, in place of the cookie. */
  token?: string;
}

export type TopicRequest =
  { type: "subscribe"; topics: Subscription[] } | { type: "unsubscribe"; topics: string[] } | { type: "ping" };

export type TopicMessage =
  /** All that there is to know: on subscribing, after a change, and after any gap. */
  | { type: "snapshot"; topic: string; data: unknown }
  /** Something to add to the last snapshot. */
  | { type: "news"; topic: string; data: unknown }
  /** The subscription has ended; the socket stays open. With a `status` of 503, subscribe again later. */
  | { type: "refused"; topic: string; status: number; error: ErrorBody }
  | { type: "pong" }
  | { type: "error"; error: ErrorBody };
