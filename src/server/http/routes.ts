// The routes that make, show and play a game. They translate; the rooms decide.
import type { FastifyPluginAsyncZod } from "fastify-type-provider-zod";
import { readMove } from "../../record/replay.ts";
import type { Platform } from "../platform/subject.ts";
import { lookIn } from "../rooms/attendance.ts";
import { joinRematch, quitRematch } from "../rooms/rematch.ts";
import type { Rooms } from "../rooms/rooms.ts";
import { hashToken, newToken } from "../rooms/secrets.ts";
import type { SeatPlan } from "../rooms/state.ts";
import { seenBy } from "../rooms/view.ts";
import { errors, gameView, security, ticket } from "./answers.ts";
import { gameParams as params, requestSchemas } from "./schemas.ts";
import { throttle } from "./throttle.ts";

export interface GameParts {
  platform: Platform;
  rooms: Rooms;
}

export const gameRoutes: FastifyPluginAsyncZod<GameParts> = async (app, { platform, rooms }) => {
  const { games, limits, callerOf } = platform;
  const bodies = requestSchemas(limits["name-length"]);
  const max = limits["games-per-hour"];
  const message = `This address may create ${max} games an hour.`;
  const limitNewGames = throttle(app, { max, timeWindow: "1 hour", message });

  app.route({
    method: "POST",
    url: "/api/games",
    schema: {
      summary: "Create a game, and take a seat dealt at random",
      body: bodies.newGame,
      response: { 201: ticket, ...errors(400, 413, 422) },
    },
    preHandler: limitNewGames,
    async handler(request, reply) {
      const { name, seats: asked, starter, ...setup } = request.body;
      const planned: SeatPlan[] = typeof asked === "number" ? Array(asked).fill({}) : asked;
      const host = planned.findIndex(({ level }) => !level);
      const [token, { player: owner }] = [newToken(), await callerOf(request)];
      const seats = planned.with(host, { ...planned[host], name, tokenHash: hashToken(token), owner });
      const order = typeof starter === "number" ? { starter } : "random";
      const created = await platform.once(request, async (tx) => {
        const game = await games.create(tx, { ...setup, seats, order });
        return { id: game.id, token, seat: game.seats[host] };
      });
      return reply.code(201).send(created);
    },
  });

  app.route({
    method: "GET",
    url: "/api/games/:id",
    schema: {
      summary: "Read a game; with a seat's token, that seat's hand too",
      params,
      response: { 200: gameView, ...errors(404) },
    },
    async handler(request) {
      const [{ id }, caller] = [request.params, await callerOf(request)];
      const view = await games.view(id, caller);
      if (!view.tag || view.status !== "waiting" || !caller.token) return view;
      await lookIn(rooms, id, caller);
      return games.view(id, caller);
    },
  });

  app.route({
    method: "POST",
    url: "/api/games/:id/moves",
    schema: {
      summary: "Play moves, all or none, up to the next draw or change of mover",
      params,
      security,
      body: bodies.moves,
      response: { 200: gameView, ...errors(400, 401, 403, 404, 409, 413, 422) },
    },
    async handler(request) {
      const { at, moves: written } = request.body;
      const moves = written.map((move, index) => readMove(move, at + index + 1));
      const caller = await callerOf(request);
      const { result, views } = await rooms.change(request.params.id, (room, now) => {
        room.play(room.seatOf(caller), at, moves, now);
        return room.seatOf(caller);
      });
      return seenBy(views, result);
    },
  });

  app.route({
    method: "POST",
    url: "/api/games/:id/resignation",
    schema: { summary: "Resign", params, security, response: { 200: gameView, ...errors(401, 403, 404) } },
    async handler(request) {
      const caller = await callerOf(request);
      const { views } = await rooms.change(request.params.id, (room, now) =>
        room.forfeit(room.seatOf(caller), "resigned", now),
      );
      return views.common;
    },
  });

  app.route({
    method: "POST",
    url: "/api/games/:id/rematch",
    schema: {
      summary: "Ask for a rematch of a finished game, or accept one",
      params,
      security,
      response: { 201: ticket, ...errors(401, 403, 404, 409) },
    },
    preHandler: limitNewGames,
    async handler(request, reply) {
      const caller = await callerOf(request);
      const { id, seat } = await joinRematch(rooms, platform.transaction, request.params.id, caller);
      return reply.code(201).send({ id, token: caller.token ?? "", seat });
    },
  });

  app.route({
    method: "DELETE",
    url: "/api/games/:id/rematch",
    schema: {
      summary: "Decline a rematch, or withdraw from one that has not started",
      params,
      security,
      response: { 200: gameView, ...errors(401, 404, 409) },
    },
    async handler(request) {
      await quitRematch(rooms, request.params.id, await callerOf(request));
      return games.view(request.params.id);
    },
  });
};
