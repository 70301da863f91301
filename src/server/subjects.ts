// Every subject of the server, one a line.
import { housekeeping } from "./platform/housekeeping.ts";
import type { Subject } from "./platform/subject.ts";

export const SUBJECTS: readonly Subject[] = [
  // Started in this order.
  housekeeping,
];
