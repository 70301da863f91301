// The game's HTTP routes. They translate; the rooms decide.
import type { FastifyRequest } from "fastify";
import type { FastifyPluginAsyncZod } from "fastify-type-provider-zod";
import { readMove } from "../../record/replay.ts";
import type { Limits } from "../limits.ts";
import { createGame, joinGame, joinRematch } from "../rooms/lobby.ts";
import { Refusal } from "../rooms/refusal.ts";
import type { Rooms } from "../rooms/rooms.ts";
import { errors, gameView, gameParams as params, requestSchemas, ticket } from "./schemas.ts";

const security = [{ seatToken: [] }];

function tokenOf({ headers }: FastifyRequest): string {
  return /^Bearer +(\S+)$/i.exec(headers.authorization ?? "")?.[1] ?? "";
}

export const gameRoutes: FastifyPluginAsyncZod<{ rooms: Rooms; limits: Limits }> = async (app, { rooms, limits }) => {
  const bodies = requestSchemas(limits["name-length"]);
  const countGame = app.createRateLimit({ max: limits["games-per-hour"], timeWindow: "1 hour" });

  async function limitNewGames(request: FastifyRequest): Promise<void> {
    const count = await countGame(request);
    if (count.isAllowed || !count.isExceeded) return;
    const message = `This address may create ${count.max} games an hour.`;
    throw new Refusal("rate-limited", { message, retryAfter: count.ttlInSeconds });
  }

  app.route({
    method: "POST",
    url: "/api/games",
    schema: {
      summary: "Create a game, and take a seat dealt at random",
      body: bodies.newGame,
      response: { 201: ticket, ...errors(400, 413) },
    },
    preHandler: limitNewGames,
    async handler({ body: { name, seats, ...plan }, log }, reply) {
      const seatPlans = typeof seats === "number" ? Array(seats).fill({}) : seats;
      const created = await createGame(rooms, name, { ...plan, seats: seatPlans });
      log.info({ game: created.id, seats: seatPlans.length }, "game created");
      return reply.code(201).send(created);
    },
  });

  app.route({
    method: "GET",
    url: "/api/games/:id",
    schema: { summary: "Read a game", params, response: { 200: gameView, ...errors(404) } },
    handler: (request) => rooms.view(request.params.id),
  });

  app.route({
    method: "POST",
    url: "/api/games/:id/seats",
    schema: {
      summary: "Take a free seat; play starts with the last",
      params,
      body: bodies.newPlayer,
      response: { 201: ticket, ...errors(400, 404, 409, 413) },
    },
    handler: async ({ params, body }, reply) => reply.code(201).send(await joinGame(rooms, params.id, body.name)),
  });

  app.route({
    method: "GET",
    url: "/api/games/:id/seat",
    schema: {
      summary: "Find the seat that a token holds",
      params,
      security,
      response: { 200: ticket, ...errors(401, 404) },
    },
    handler(request) {
      const token = tokenOf(request);
      return rooms.read(request.params.id, (room) => ({ id: room.id, token, seat: room.seatOf(token) }));
    },
  });

  app.route({
    method: "POST",
    url: "/api/games/:id/computers",
    schema: {
      summary: "As the host, give an empty seat to a computer",
      params,
      security,
      body: bodies.newComputer,
      response: { 200: gameView, ...errors(400, 401, 403, 404, 409, 413) },
    },
    async handler(request) {
      const { params, body } = request;
      return (await rooms.change(params.id, (room, now) => room.seatComputer(tokenOf(request), body, now))).view;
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
      return (await rooms.change(request.params.id, (room, now) => room.play(tokenOf(request), at, moves, now))).view;
    },
  });

  app.route({
    method: "POST",
    url: "/api/games/:id/resignation",
    schema: { summary: "Resign", params, security, response: { 200: gameView, ...errors(401, 403, 404) } },
    async handler(request) {
      return (await rooms.change(request.params.id, (room, now) => room.resign(tokenOf(request), now))).view;
    },
  });

  app.route({
    method: "POST",
    url: "/api/games/:id/rematch",
    schema: {
      summary: "Ask for a rematch of a finished game, or accept one",
      params,
      security,
      response: { 201: ticket, ...errors(401, 404, 409) },
    },
    preHandler: limitNewGames,
    async handler(request, reply) {
      return reply.code(201).send(await joinRematch(rooms, request.params.id, tokenOf(request)));
    },
  });
};
