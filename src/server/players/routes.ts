// Who one is, and which games a player has.
import type { FastifyPluginAsyncZod } from "fastify-type-provider-zod";
import { z } from "zod";
import { type Me, SEATS_AT_ONCE } from "../../protocol/players.ts";
import { errors, nameSchema } from "../http/schemas.ts";
import type { Platform } from "../platform/subject.ts";
import { Rejection } from "../rooms/rejection.ts";
import { avoidedBy } from "./avoidances.ts";
import { readCookie, writeCookie } from "./cookie.ts";
import { anId, existingPlayer, idParams } from "./players.ts";
import { reject } from "./rejections.ts";
import { gamesOf, pageQuery } from "./seats.ts";
import { requirePlayer, security, whoIs } from "./sign-ins.ts";

const PAGE_SIZE = 20;

export const playerRoutes: FastifyPluginAsyncZod<{ platform: Platform }> = async (app, { platform }) => {
  const { db, games, limits, settings } = platform;

  app.route({
    method: "GET",
    url: "/api/me",
    schema: { summary: "The player behind the token or cookie, if there is one", security },
    async handler(request, reply): Promise<{ player?: Me }> {
      const signedIn = await whoIs(platform, request);
      if (!signedIn) return {};
      if (!request.headers.authorization) writeCookie(reply, readCookie(request));
      const { id, name, named } = signedIn;
      return { player: { id, name, named, avoids: await avoidedBy(db, id) } };
    },
  });

  app.route({
    method: "PUT",
    url: "/api/me/name",
    schema: {
      summary: "As a guest, go by another name",
      security,
      body: z.object({ name: nameSchema(limits["name-length"]) }),
    },
    async handler(request, reply) {
      const { id } = await requirePlayer(platform, request);
      const guest = db.updateTable("players").set(request.body).where("id", "=", id).where("spelling", "is", null);
      if (!(await guest.returning("id").execute())[0]) throw reject("already-named");
      return reply.code(204).send();
    },
  });

  app.route({
    method: "POST",
    url: "/api/me/seats",
    schema: {
      summary: "Make seats one's own by their tokens. A seat that has a player stays theirs",
      security,
      body: z.object({ seats: z.array(z.object({ id: anId, token: z.string().max(200) })).max(SEATS_AT_ONCE) }),
      response: { 200: z.object({ own: z.array(z.string()) }), ...errors(400, 401) },
    },
    async handler(request) {
      const { id: player } = await requirePlayer(platform, request);
      const own: string[] = [];
      for (const { id, token } of request.body.seats) {
        try {
          if (await games.claim(id, token, player)) own.push(id);
        } catch (error) {
          // A game or a seat that is no more must not hold up the others.
          if (!(error instanceof Rejection)) throw error;
        }
      }
      return { own };
    },
  });

  app.route({
    method: "GET",
    url: "/api/players/:id/games",
    schema: {
      summary: "A player's games, newest first",
      params: idParams,
      querystring: pageQuery,
      response: {
        200: z.object({ games: z.array(z.object({ id: z.string(), over: z.boolean() })), next: z.string().optional() }),
        ...errors(400, 404),
      },
    },
    async handler(request) {
      const { id } = await existingPlayer(db, request.params.id);
      // Whoever knows a waiting game's id can take a seat in it.
      const guarded = settings.public === true && (await whoIs(platform, request))?.id !== id;
      const page = await gamesOf(db, id, {
        except: guarded ? ["waiting"] : [],
        size: PAGE_SIZE,
        after: request.query.after,
      });
      const listed = page.games.map(({ id, status }) => ({ id, over: status !== "waiting" && status !== "running" }));
      return { games: listed, next: page.next };
    },
  });
};
