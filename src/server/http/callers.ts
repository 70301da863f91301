// Who is behind a request.
import type { FastifyRequest } from "fastify";
import type { SubjectParts } from "../platform/subject.ts";
import type { Caller } from "../rooms/seats.ts";

/** `token` takes the place of the request's own, for a socket's subscription. */
export type CallerOf = (request: FastifyRequest, token?: string) => Promise<Caller>;

function bearerOf({ headers }: FastifyRequest): string | undefined {
  return /^Bearer +(\S+)$/i.exec(headers.authorization ?? "")?.[1];
}

export function callersBy(subjects: readonly SubjectParts[]): CallerOf {
  return async (request, given) => {
    const token = given || bearerOf(request);
    for (const subject of subjects) {
      const player = subject.identify && (await subject.identify(request, token));
      if (player) return { token, player };
    }
    return { token };
  };
}
