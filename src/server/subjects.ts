// Every subject of the server, one a line.
import { chat } from "./chat/subject.ts";
import { events } from "./events/subject.ts";
import { lobby } from "./lobby/subject.ts";
import { housekeeping } from "./platform/housekeeping.ts";
import type { Subject } from "./platform/subject.ts";
import { players } from "./players/subject.ts";
import { push } from "./push/subject.ts";
import { ratings } from "./ratings/subject.ts";

export const SUBJECTS: readonly Subject[] = [
  // Started in this order.
  housekeeping,
  players,
  ratings,
  lobby,
  chat,
  push,
  events,
];
