// Events: a club evening or a championship, at real tables or online. Their rules are in src/events.
import type { Subject } from "../platform/subject.ts";
import { entrantRoutes } from "./entrant-routes.ts";
import { eventRoutes } from "./event-routes.ts";
import { exportRoutes } from "./export-routes.ts";
import type { EventParts } from "./parts.ts";
import { gameReports } from "./reports.ts";
import { resultRoutes } from "./result-routes.ts";
import { roundRoutes } from "./round-routes.ts";
import { EventStore } from "./store.ts";
import { MIGRATIONS, TABLES } from "./tables.ts";
import { viewOf } from "./view.ts";

export const events: Subject = {
  name: "events",
  migrations: MIGRATIONS,
  tables: [...TABLES],
  start(platform) {
    const store = new EventStore(platform);
    const view: EventParts["view"] = async (id) => ({ ...viewOf(id, (await store.read(id)).event) });
    return {
      ...gameReports(platform, store),
      async routes(app) {
        for (const routes of [eventRoutes, entrantRoutes, roundRoutes, resultRoutes, exportRoutes]) {
          await app.register(routes, { platform, store, view });
        }
      },
      topics: { event: { admit: async () => "anybody", snapshot: view } },
    };
  },
};
