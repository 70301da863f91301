// The HTTP side of the server: guards, error answers and routes.

import rateLimit from "@fastify/rate-limit";
import swagger from "@fastify/swagger";
import Fastify, {
  type FastifyBaseLogger,
  type FastifyInstance,
  type FastifyReply,
  type FastifyRequest,
  LogController,
} from "fastify";
import { jsonSchemaTransform } from "fastify-type-provider-zod";
import helmet from "helmet";
import { z } from "zod";
import type { SubjectParts } from "../platform/subject.ts";
import { Rejection } from "../rooms/rejection.ts";
import { StorageError } from "../storage/errors.ts";
import type { Health } from "../storage/health.ts";
import { errors, serverInfo } from "./answers.ts";
import { explain } from "./errors.ts";
import { pageRoutes, SECURITY_HEADERS } from "./page.ts";
import { type GameParts, gameRoutes } from "./routes.ts";
import { validate } from "./schemas.ts";
import { seatRoutes } from "./seat-routes.ts";
import { type SocketParts, socketRoutes } from "./sockets.ts";
import { SocketOnlyUpgrades } from "./upgrades.ts";

interface AppParts extends GameParts, SocketParts {
  subjects: readonly SubjectParts[];
  health: Health;
  pageRoot: string;
  trustProxy?: string;
}

function answerError(thrown: unknown, request: FastifyRequest, reply: FastifyReply): void {
  const { status, error } = explain(thrown);
  if (status >= 500) request.log.error({ err: thrown, route: request.routeOptions.url }, "request failed");
  if (status === 401) reply.header("www-authenticate", "Bearer");
  if (thrown instanceof Rejection && thrown.retryAfter) reply.header("retry-after", thrown.retryAfter);
  reply.code(status).type("application/json").send({ error });
}

/** Every body is read as JSON, whatever its declared type, so that `curl -d` works. */
function speakJson(app: FastifyInstance): void {
  const parseJson = app.getDefaultJsonParser("error", "error");
  app.removeAllContentTypeParsers();
  app.addContentTypeParser("*", { parseAs: "string" }, (request, body: string, done) => {
    if (body === "") done(null, undefined);
    else parseJson(request, body, done);
  });
  app.setValidatorCompiler<z.ZodType>(({ schema }) => (data) => {
    try {
      return { value: validate(schema, data) };
    } catch (error) {
      return { error: error as Rejection };
    }
  });
  app.setSerializerCompiler(() => (data) => JSON.stringify(data));
}

/** The log has the route and never the URL or a header, where a token might be. */
function logRequests(app: FastifyInstance): void {
  app.addHook("onResponse", ({ method, routeOptions, log }, { statusCode, elapsedTime }, done) => {
    log.debug({ method, route: routeOptions.url, status: statusCode, ms: Math.round(elapsedTime) }, "request");
    done();
  });
}

export async function buildApp(parts: AppParts): Promise<FastifyInstance> {
  const { platform, rooms, audience, topics, callerOf, subjects, health, pageRoot, trustProxy } = parts;
  const { limits, log, info } = platform;
  const app = Fastify({
    loggerInstance: log as FastifyBaseLogger,
    logController: new LogController({ disableRequestLogging: true }),
    http: { IncomingMessage: SocketOnlyUpgrades },
    bodyLimit: limits["body-bytes"],
    requestTimeout: 30_000,
    trustProxy,
    frameworkErrors: answerError,
    // A request that is already on its way during a stop is served.
    return503OnClosing: false,
  });
  speakJson(app);
  logRequests(app);
  app.setErrorHandler((error, request, reply) => {
    if (error instanceof StorageError) health.doubt();
    answerError(error, request, reply);
  });
  app.setNotFoundHandler(() => {
    throw new Rejection("not-found", { message: "There is nothing at this address." });
  });

  // Not Fastify's plugin for it, which works the headers out anew for every request.
  const secure = helmet(SECURITY_HEADERS);
  app.addHook("onRequest", (request, reply, done) => secure(request.raw, reply.raw, () => done()));
  await app.register(rateLimit, {
    global: false,
    max: limits["requests-per-minute"],
    timeWindow: "1 minute",
    errorResponseBuilder: (_request, { max }) =>
      new Rejection("rate-limited", { message: `This address may make ${max} requests a minute.` }),
  });
  app.addHook("onRequest", app.rateLimit());
  app.addHook("onRequest", (_request, reply, done) => {
    reply.header("cache-control", "no-store");
    done();
  });
  await app.register(swagger, {
    openapi: {
      openapi: "3.1.0",
      info: {
        title: "Minster",
        version: "1",
        description: "Live news comes on the WebSockets /api/socket and /api/games/{id}/socket.",
      },
      components: { securitySchemes: { seatToken: { type: "http", scheme: "bearer" } } },
    },
    transform: jsonSchemaTransform,
  });

  const healthy = { 200: z.object({ status: z.literal("ok") }), ...errors() };
  app.get("/healthz", { schema: { summary: "Whether the server is ready", response: healthy } }, async () => {
    await health.check();
    return { status: "ok" };
  });
  app.get("/server.json", { schema: { summary: "What the page needs to know", response: { 200: serverInfo } } }, info);
  app.get("/api/openapi.json", { schema: { summary: "This document" } }, () => app.swagger());
  await app.register(gameRoutes, { platform, rooms });
  await app.register(seatRoutes, { platform, rooms, subjects });
  for (const { routes } of subjects) if (routes) await app.register(routes);
  await app.register(socketRoutes, { platform, rooms, audience, topics, callerOf });
  await app.register(pageRoutes, { root: pageRoot });
  return app;
}
