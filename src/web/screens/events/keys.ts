// The events that this browser organises or plays in, with their tokens.
import * as z from "zod/mini";
import { storedTime } from "../../saved/fields.ts";
import { BrowserStore } from "../../storage.ts";

const schema = z.object({
  name: z.string(),
  joinedAt: storedTime,
  organiser: z.optional(z.string()),
  entrant: z.optional(z.object({ entrant: z.string(), token: z.string() })),
});

export type EventKeys = z.infer<typeof schema>;
export type EntrantTicket = NonNullable<EventKeys["entrant"]>;

export const eventKeys = new BrowserStore("event", 1, schema);

export function keepKeys(id: string, keys: Omit<EventKeys, "joinedAt">): void {
  eventKeys.write({ joinedAt: Date.now(), ...eventKeys.read(id), ...keys }, id);
}
