// An event as a whole.
import type { FastifyPluginAsyncZod } from "fastify-type-provider-zod";
import { z } from "zod";
import { changeSettings, checkSettings } from "../../events/settings.ts";
import { errors } from "../http/schemas.ts";
import { throttle } from "../http/throttle.ts";
import type { EventParts } from "./parts.ts";
import { asRejection } from "./rejections.ts";
import { asOrganiser, roleOf } from "./roles.ts";
import { eventView, newEvent, eventParams as params, security, settingsChange } from "./schemas.ts";

const LOG_PAGE = 1000;

export const eventRoutes: FastifyPluginAsyncZod<EventParts> = async (app, { platform, store, view }) => {
  const max = platform.limits["events-per-hour"];

  app.route({
    method: "POST",
    url: "/api/events",
    schema: {
      summary: "Create an event, and become its organiser",
      body: newEvent,
      response: { 201: z.object({ id: z.string(), token: z.string() }), ...errors(400, 413) },
    },
    preHandler: throttle(app, { max, timeWindow: "1 hour", message: `This address may create ${max} events an hour.` }),
    async handler(request, reply) {
      try {
        checkSettings(request.body);
      } catch (error) {
        throw asRejection(error);
      }
      return reply.code(201).send(await store.create(request, request.body));
    },
  });

  app.route({
    method: "GET",
    url: "/api/events/:id",
    schema: { summary: "Read an event and its standings", params, response: { 200: eventView, ...errors(404) } },
    handler: (request) => view(request.params.id),
  });

  app.route({
    method: "PATCH",
    url: "/api/events/:id",
    schema: {
      summary: "As the organiser, change an event's settings",
      params,
      security,
      body: settingsChange,
      response: { 200: eventView, ...errors(400, 401, 403, 404) },
    },
    async handler(request) {
      await store.change(request, asOrganiser, ({ event, log }) => log(changeSettings(event, request.body)));
      return view(request.params.id);
    },
  });

  app.route({
    method: "DELETE",
    url: "/api/events/:id",
    schema: { summary: "As the organiser, delete an event", params, security },
    async handler(request, reply) {
      await store.change(request, asOrganiser, async ({ id, event, tx }) => {
        // With no table left, the games that still run are stopped.
        event.rounds = [];
        await tx.deleteFrom("event_owners").where("event", "=", id).execute();
        await tx.deleteFrom("event_sheets").where("event", "=", id).execute();
        await tx.deleteFrom("event_log").where("event", "=", id).execute();
        await tx.deleteFrom("events").where("id", "=", id).execute();
      });
      return reply.code(204).send();
    },
  });

  app.route({
    method: "GET",
    url: "/api/events/:id/role",
    schema: { summary: "Find whom a token stands for", params, security },
    handler: async (request) => roleOf(await store.read(request.params.id), (await platform.callerOf(request)).token),
  });

  app.route({
    method: "GET",
    url: "/api/events/:id/log",
    schema: {
      summary: "Read what was done in an event, oldest first",
      params,
      querystring: z.object({ after: z.coerce.number().int().min(0).max(1e9).default(0) }),
    },
    async handler({ params, query }) {
      const { logged } = await store.read(params.id);
      const log = await store.readLog(params.id, query.after, LOG_PAGE);
      return { log, next: query.after + LOG_PAGE < logged ? query.after + LOG_PAGE : undefined };
    },
  });
};
