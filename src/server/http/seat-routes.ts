// The routes that change who sits at a game before it starts.
import type { FastifyPluginAsyncZod } from "fastify-type-provider-zod";
import type { GameView } from "../../protocol/games.ts";
import { secretOf } from "../platform/once.ts";
import type { SubjectParts } from "../platform/subject.ts";
import { reportRematch } from "../rooms/rematch.ts";
import type { Room } from "../rooms/room.ts";
import { type Caller, join, leave, requireHost, requireWaiting, seatComputer, vacate } from "../rooms/seats.ts";
import { newToken } from "../rooms/secrets.ts";
import { seenBy } from "../rooms/view.ts";
import { errors, gameView, security, ticket } from "./answers.ts";
import type { GameParts } from "./routes.ts";
import { gameParams as params, requestSchemas, seatParams } from "./schemas.ts";

type SeatParts = GameParts & { subjects: readonly SubjectParts[] };

export const seatRoutes: FastifyPluginAsyncZod<SeatParts> = async (app, { platform, rooms, subjects }) => {
  const { games, limits, callerOf } = platform;
  const bodies = requestSchemas(limits["name-length"]);
  const response = { 200: gameView, ...errors(400, 401, 403, 404, 409, 413) };

  async function reseat(
    id: string,
    caller: Caller,
    change: (room: Room) => void,
  ): Promise<{ seat?: number; view: GameView }> {
    const { result: seat, views } = await rooms.change(id, (room, now) => {
      room.reseat(now, () => change(room));
      return room.findSeat(caller);
    });
    if (views.common.rematchOf) await reportRematch(rooms, id);
    return { seat, view: seenBy(views, seat) };
  }

  app.route({
    method: "POST",
    url: "/api/games/:id/seats",
    schema: {
      summary: "Take a free seat; play starts with the last",
      params,
      body: bodies.newPlayer,
      response: { 201: ticket, ...errors(400, 403, 404, 409, 413, 422) },
    },
    async handler(request, reply) {
      const [{ id }, caller] = [request.params, await callerOf(request)];
      for (const subject of subjects) await subject.beforeJoin?.(id, caller);
      // The same key makes the same token, by which the room knows the request again.
      const token = secretOf(request, caller, "seat")?.toString("base64url", 0, 24) ?? newToken();
      const { seat } = await reseat(id, { token }, ({ state }) => join(state, request.body.name, { ...caller, token }));
      return reply.code(201).send({ id, token, seat: seat as number });
    },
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
    async handler(request) {
      const caller = await callerOf(request);
      return rooms.read(request.params.id, (room) => ({
        id: room.id,
        token: caller.token ?? "",
        seat: room.seatOf(caller),
      }));
    },
  });

  app.route({
    method: "DELETE",
    url: "/api/games/:id/seat",
    schema: { summary: "Leave before the start", params, security, response },
    async handler(request) {
      const caller = await callerOf(request);
      return (await reseat(request.params.id, caller, (room) => leave(room.state, room.seatOf(caller)))).view;
    },
  });

  app.route({
    method: "POST",
    url: "/api/games/:id/arrival",
    schema: { summary: "Take the seat that is kept for you", params, security, response },
    async handler(request) {
      const caller = await callerOf(request);
      await games.arrive(request.params.id, caller);
      return games.view(request.params.id, caller);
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
      response,
    },
    async handler(request) {
      const caller = await callerOf(request);
      const mark = secretOf(request, caller, "computer")?.toString("base64url", 0, 12);
      const { view } = await reseat(request.params.id, caller, ({ state }) => {
        requireHost(state, caller);
        seatComputer(state, request.body, mark);
      });
      return view;
    },
  });

  app.route({
    method: "DELETE",
    url: "/api/games/:id/seats/:seat",
    schema: { summary: "As the host, free a seat before the start", params: seatParams, security, response },
    async handler(request) {
      const caller = await callerOf(request);
      const { view } = await reseat(request.params.id, caller, ({ state }) => {
        requireHost(state, caller);
        vacate(state, request.params.seat);
      });
      return view;
    },
  });

  app.route({
    method: "DELETE",
    url: "/api/games/:id",
    schema: { summary: "As the host, cancel a game before the start", params, security, response },
    async handler(request) {
      const caller = await callerOf(request);
      const { view } = await reseat(request.params.id, caller, ({ state }) => {
        requireHost(state, caller);
        if (state.calledOff) return;
        requireWaiting(state);
        state.calledOff = { reason: state.rematchOf ? "withdrawn" : "cancelled", seat: state.host };
      });
      return view;
    },
  });
};
