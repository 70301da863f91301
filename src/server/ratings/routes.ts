// Profiles and leaderboards, which anybody may read.
import type { FastifyPluginAsyncZod } from "fastify-type-provider-zod";
import { z } from "zod";
import type { Profile } from "../../protocol/players.ts";
import { POOL_NAMES } from "../../protocol/pools.ts";
import { errors } from "../http/schemas.ts";
import type { Platform } from "../platform/subject.ts";
import { asPlayer, existingPlayer, idParams as params, playerByName, typedName } from "../players/players.ts";
import { reject } from "../players/rejections.ts";
import { pageQuery } from "../players/seats.ts";
import { whoIs } from "../players/sign-ins.ts";
import { graphsOf, historyOf, leaderboardOf, ratingsOf, recordAgainst } from "./profile.ts";

const pool = z.enum(POOL_NAMES);
const rating = z.object({ rating: z.number(), deviation: z.number(), games: z.int() });
const rated = z.object({ id: z.string(), name: z.string(), ratings: z.partialRecord(pool, rating) });

export const ratingRoutes: FastifyPluginAsyncZod<{ platform: Platform }> = async (app, { platform }) => {
  const { db } = platform;

  app.route({
    method: "GET",
    url: "/api/players/:id",
    schema: { summary: "A player and their ratings", params, response: { 200: rated, ...errors(404) } },
    async handler({ params }) {
      const { id, name } = await existingPlayer(db, params.id);
      return { id, name, ratings: await ratingsOf(db, id) };
    },
  });

  app.route({
    method: "GET",
    url: "/api/players",
    schema: {
      summary: "Find a named player",
      querystring: z.object({ name: typedName }),
      response: { 200: rated, ...errors(400, 404) },
    },
    async handler({ query }) {
      const player = await playerByName(db, query.name);
      if (!player) throw reject("no-such-player");
      return { id: player.id, name: player.name, ratings: await ratingsOf(db, player.id) };
    },
  });

  app.route({
    method: "GET",
    url: "/api/players/:id/profile",
    schema: { summary: "A player's ratings with their graphs, and the caller's record against them", params },
    async handler(request): Promise<Profile> {
      const player = await existingPlayer(db, request.params.id);
      const asker = (await whoIs(platform, request))?.id;
      return {
        ...asPlayer(player),
        since: player.made_at,
        ratings: await ratingsOf(db, player.id),
        graphs: await graphsOf(db, player.id),
        record: asker && asker !== player.id ? await recordAgainst(db, asker, player.id) : undefined,
      };
    },
  });

  app.route({
    method: "GET",
    url: "/api/players/:id/history",
    schema: { summary: "A player's games with their results, newest first", params, querystring: pageQuery },
    handler: async ({ params, query }) => historyOf(db, (await existingPlayer(db, params.id)).id, query.after),
  });

  app.route({
    method: "GET",
    url: "/api/leaderboards/:pool",
    schema: { summary: "The best of the named players whose rating has settled", params: z.object({ pool }) },
    handler: ({ params }) => leaderboardOf(db, params.pool),
  });
};
