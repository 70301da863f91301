// Pairing, which is the organiser's alone.
import type { FastifyPluginAsyncZod } from "fastify-type-provider-zod";
import { changePairing, pairRound, setRoundClock, takeBackRound } from "../../events/rounds.ts";
import { errors } from "../http/schemas.ts";
import type { EventParts } from "./parts.ts";
import { asOrganiser } from "./roles.ts";
import {
  clockChange,
  eventParams,
  eventView,
  newPairing,
  newRound,
  pairedRound,
  roundParams as params,
  security,
} from "./schemas.ts";

const response = { 200: eventView, ...errors(400, 401, 403, 404, 409) };

export const roundRoutes: FastifyPluginAsyncZod<EventParts> = async (app, { store, view }) => {
  app.route({
    method: "POST",
    url: "/api/events/:id/rounds",
    schema: {
      summary: "Pair the next round, or give its tables",
      params: eventParams,
      security,
      body: newRound,
      response: { 201: pairedRound, ...errors(400, 401, 403, 404, 409, 413) },
    },
    async handler(request, reply) {
      const paired = await store.change(request, asOrganiser, ({ event, now, log }) => {
        log(pairRound(event, request.body ?? {}, now, Math.random));
        const { tables, byes } = event.rounds[event.rounds.length - 1];
        const without = byes.length > 1 ? { byes } : { bye: byes.at(0) };
        return { round: event.rounds.length, tables: tables.map(({ players }) => players), ...without };
      });
      return reply.code(201).send(paired);
    },
  });

  app.route({
    method: "PUT",
    url: "/api/events/:id/rounds/:round",
    schema: { summary: "Change the last round's pairing", params, security, body: newPairing, response },
    async handler(request) {
      const { id, round } = request.params;
      await store.change(request, asOrganiser, ({ event, log }) =>
        log(changePairing(event, round, request.body.tables)),
      );
      return view(id);
    },
  });

  app.route({
    method: "DELETE",
    url: "/api/events/:id/rounds/:round",
    schema: { summary: "Take the last round back", params, security, response },
    async handler(request) {
      const { id, round } = request.params;
      await store.change(request, asOrganiser, ({ event, log }) => log(takeBackRound(event, round)));
      return view(id);
    },
  });

  app.route({
    method: "PUT",
    url: "/api/events/:id/rounds/:round/clock",
    schema: { summary: "Start, stop or set a round's clock", params, security, body: clockChange, response },
    async handler(request) {
      const { id, round } = request.params;
      await store.change(request, asOrganiser, ({ event, now, log }) =>
        log(setRoundClock(event, round, request.body, now)),
      );
      return view(id);
    },
  });
};
