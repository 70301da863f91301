// When a local game was made, began and ended, and when each move was played.
import * as z from "zod/mini";
import { storedTime } from "./fields.ts";

export const timesSchema = z.prefault(
  z.object({
    made: z.optional(storedTime),
    began: z.optional(storedTime),
    ended: z.optional(storedTime),
    /** By move. Null, or missing, for one that was imported or stored without its time. */
    moves: z._default(z.array(z.nullable(storedTime)), []),
  }),
  {},
);

export type Times = z.infer<typeof timesSchema>;

/** The times of a game that has just gone from `before` moves to `after`, forwards or back. */
export function timesAfter(times: Times, before: number, after: number, over: boolean, now: number): Times {
  const moves = Array.from({ length: after }, (_, at) => (at < before ? (times.moves[at] ?? null) : now));
  return { made: times.made, began: moves[0] ?? undefined, ended: over ? now : undefined, moves };
}
