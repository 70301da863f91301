import type { EventView } from "../../protocol/events.ts";
import type { Platform } from "../platform/subject.ts";
import type { EventStore } from "./store.ts";

/** What every file of routes is handed. */
export interface EventParts {
  platform: Platform;
  store: EventStore;
  view(id: string): Promise<EventView & Record<string, unknown>>;
}
