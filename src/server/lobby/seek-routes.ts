// Asking for a rated game.
import type { FastifyPluginAsyncZod } from "fastify-type-provider-zod";
import { z } from "zod";
import { POOL_NAMES } from "../../protocol/pools.ts";
import { errors } from "../http/schemas.ts";
import { throttle } from "../http/throttle.ts";
import type { Platform } from "../platform/subject.ts";
import { idParams as params } from "../players/players.ts";
import { requirePlayer, security } from "../players/sign-ins.ts";
import { candidates, type Matchmaker, seat } from "./matchmaker.ts";
import { nearestLevel } from "./pairing.ts";
import { reject } from "./rejections.ts";
import { addSeek, asSeek, keepAlive, lifeOf, ownSeek, PAIRING } from "./seeks.ts";

interface SeekOptions {
  platform: Platform;
  matchmaker: Matchmaker;
}

const seek = z.object({ id: z.string(), game: z.object({ id: z.string(), seat: z.int() }).optional() });

export const seekRoutes: FastifyPluginAsyncZod<SeekOptions> = async (app, { platform, matchmaker }) => {
  const { db, once, transaction, topics, limits } = platform;
  const max = limits["seeks-per-minute"];

  app.route({
    method: "POST",
    url: "/api/seeks",
    schema: {
      summary: "Ask for a rated game",
      security,
      body: z.object({ pool: z.enum(POOL_NAMES) }),
      response: { 201: z.object({ id: z.string() }), ...errors(400, 401) },
    },
    onRequest: throttle(app, { max, timeWindow: "1 minute", message: `This address may seek ${max} games a minute.` }),
    async handler(request, reply) {
      const { id: player } = await requirePlayer(platform, request);
      const id = await once(request, (tx) => addSeek(platform, tx, player, request.body.pool), `seeks:${player}`);
      await matchmaker.run();
      return reply.code(201).send({ id });
    },
  });

  app.route({
    method: "GET",
    url: "/api/seeks/:id",
    schema: {
      summary: "Ask after a seek, which keeps it alive",
      security,
      params,
      response: { 200: seek, ...errors(401, 403, 404) },
    },
    async handler(request) {
      const row = await ownSeek(db, request.params.id, (await requirePlayer(platform, request)).id);
      // One who asks very often costs no write each time.
      const fresh = !row.away && row.alive_until > Date.now() + 0.9 * lifeOf(platform);
      if (!row.game && !fresh) await keepAlive(platform, db, [row.id]);
      return asSeek(row);
    },
  });

  app.route({
    method: "DELETE",
    url: "/api/seeks/:id",
    schema: {
      summary: "Withdraw a seek",
      security,
      params,
      response: { 204: z.undefined(), ...errors(401, 403, 404, 409) },
    },
    async handler(request, reply) {
      const { id: player } = await requirePlayer(platform, request);
      await transaction(async (tx) => {
        const { id, game } = await ownSeek(tx, request.params.id, player);
        if (game) throw reject("paired");
        await tx.deleteFrom("seeks").where("id", "=", id).execute();
      }, PAIRING);
      topics.changed(`seek:${request.params.id}`);
      return reply.code(204).send();
    },
  });

  app.route({
    method: "POST",
    url: "/api/seeks/:id/computer",
    schema: {
      summary: "Play the computer level nearest in strength, unless a person has been found meanwhile",
      security,
      params,
      response: { 200: seek, ...errors(401, 403, 404, 409) },
    },
    async handler(request) {
      const { id: player } = await requirePlayer(platform, request);
      const { id } = request.params;
      const changed = await transaction(async (tx) => {
        if ((await ownSeek(tx, id, player)).game) return [];
        const [seeker] = await candidates(tx, id);
        if (!seeker) throw reject("in-rated-game");
        return seat(platform, tx, [seeker], nearestLevel(seeker.rating));
      }, PAIRING);
      for (const topic of changed) topics.changed(topic);
      return asSeek(await ownSeek(db, id, player));
    },
  });
};
