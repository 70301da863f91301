import type { CreateRateLimitOptions } from "@fastify/rate-limit";
import type { FastifyInstance, FastifyRequest } from "fastify";
import { Rejection } from "../rooms/rejection.ts";

/** A limit of its own for some routes, by address unless `keyGenerator` is given. Use it as a `preHandler`. */
export function throttle(
  app: Pick<FastifyInstance, "createRateLimit">,
  { message, ...options }: CreateRateLimitOptions & { message: string },
): (request: FastifyRequest) => Promise<void> {
  const count = app.createRateLimit(options);
  return async (request) => {
    const counted = await count(request);
    if (counted.isAllowed || !counted.isExceeded) return;
    throw new Rejection("rate-limited", { message, retryAfter: counted.ttlInSeconds });
  };
}
