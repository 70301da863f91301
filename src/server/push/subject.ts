import type { Subject } from "../platform/subject.ts";
import { type Delivery, SEND } from "./notices.ts";
import { pushRoutes } from "./routes.ts";
import { send } from "./sender.ts";
import { schema } from "./tables.ts";
import { REMIND, remind, slowMover, tellOfTurn } from "./turns.ts";

export const push: Subject = {
  ...schema,
  start: (platform) => ({
    routes: (app) => pushRoutes(app, { platform }),
    consumers: {
      turn: {
        wants: (news) => news.kind === "turn" && slowMover(news) !== undefined,
        consume: (news) => tellOfTurn(platform, news),
      },
    },
    jobs: {
      [SEND]: { run: (_key, delivery) => send(platform, delivery as Delivery) },
      [REMIND]: { run: (game) => remind(platform, game) },
    },
  }),
};
