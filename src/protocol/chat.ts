// What is said at a table. docs/players.md describes it.
import type { Player } from "./players.ts";

export const CHAT_LENGTH = 300;
export const REASON_LENGTH = 500;

/** Neither side reads the other, so that watchers can talk freely. */
export type ChatRoom = "players" | "watchers";

export interface ChatLine {
  id: string;
  from: Player;
  text: string;
  at: number;
}

/** The topic `chat:GAME`: the latest lines of the subscriber's room, oldest first. */
export interface Chat {
  room: ChatRoom;
  lines: ChatLine[];
}
