import type { RatingChanges } from "../../protocol/players.ts";
import { poolOf } from "../../protocol/pools.ts";
import type { Subject } from "../platform/subject.ts";
import { rateGame } from "./rate-game.ts";
import { ratingRoutes } from "./routes.ts";
import { schema } from "./tables.ts";

export const ratings: Subject = {
  ...schema,
  start: (platform) => ({
    routes: (app) => ratingRoutes(app, { platform }),
    consumers: {
      rate: {
        wants: ({ kind, tag }) => kind === "finished" && poolOf(tag) !== undefined,
        consume: (game) => rateGame(platform, game),
      },
    },
    topics: {
      rated: {
        async admit(game) {
          await platform.games.summary(game);
          return "anybody";
        },
        snapshot: async (game): Promise<RatingChanges> => ({
          changes: await platform.db
            .selectFrom("rating_changes")
            .select(["player", "pool", "rating_was as before", "rating as after"])
            .where("game", "=", game)
            .execute(),
        }),
      },
    },
  }),
};
