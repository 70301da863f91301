// Entering an event, and leaving it.
import type { FastifyPluginAsyncZod } from "fastify-type-provider-zod";
import { z } from "zod";
import { enter, entrantOf, reinstate, rename, withdraw } from "../../events/entrants.ts";
import { EventError } from "../../events/error.ts";
import { inTurnOrder } from "../../events/outcome.ts";
import { MAX_ENTRANTS } from "../../protocol/events.ts";
import { errors, nameSchema } from "../http/schemas.ts";
import { throttle } from "../http/throttle.ts";
import { hashToken, newGameId, newToken } from "../rooms/secrets.ts";
import { liveGames } from "./games.ts";
import { setOwner } from "./owners.ts";
import type { EventParts } from "./parts.ts";
import { reject } from "./rejections.ts";
import { asAnybody, asOrganiser, asOrganiserOr } from "./roles.ts";
import { entrantParams, entrantTicket, eventParams, eventView, LARGE_BODY_BYTES, security } from "./schemas.ts";
import type { Draft } from "./store.ts";

/** An entrant has one token, so a new one ends the last. */
function issueToken({ keys }: Draft, entrant: string): { entrant: string; token: string } {
  const token = newToken();
  keys[entrant] = { tokenHash: hashToken(token) };
  return { entrant, token };
}

export const entrantRoutes: FastifyPluginAsyncZod<EventParts> = async (app, { platform, store, view }) => {
  const name = nameSchema(platform.limits["name-length"]);
  const max = platform.limits["entries-per-hour"];
  const message = `This address may enter events ${max} times an hour.`;
  const limitEntries = throttle(app, { max, timeWindow: "1 hour", message });

  app.route({
    method: "POST",
    url: "/api/events/:id/entrants",
    schema: {
      summary: "Enter an event",
      params: eventParams,
      body: z.object({ name }),
      response: { 201: entrantTicket, ...errors(400, 404, 409, 413) },
    },
    preHandler: limitEntries,
    async handler(request, reply) {
      const { player } = await platform.callerOf(request);
      const ticket = await store.change(request, asAnybody, async (draft) => {
        const [id, byOrganiser] = [newGameId(), draft.by === "organiser"];
        draft.log(enter(draft.event, [{ id, name: request.body.name }], byOrganiser), byOrganiser ? draft.by : id);
        await setOwner(draft.tx, draft.id, id, byOrganiser ? undefined : player);
        return issueToken(draft, id);
      });
      return reply.code(201).send(ticket);
    },
  });

  app.route({
    method: "POST",
    url: "/api/events/:id/names",
    bodyLimit: LARGE_BODY_BYTES,
    schema: {
      summary: "As the organiser, enter a list of names, which their bearers can then claim",
      params: eventParams,
      security,
      body: z.object({ names: z.array(name).min(1).max(MAX_ENTRANTS) }),
      response: { 201: z.object({ entrants: z.array(z.string()) }), ...errors(400, 401, 403, 404, 409, 413) },
    },
    async handler(request, reply) {
      const answer = await store.change(request, asOrganiser, (draft) => {
        const newcomers = request.body.names.map((name) => ({ id: newGameId(), name, unclaimed: true }));
        draft.log(enter(draft.event, newcomers, true));
        return { entrants: newcomers.map(({ id }) => issueToken(draft, id).entrant) };
      });
      return reply.code(201).send(answer);
    },
  });

  app.route({
    method: "POST",
    url: "/api/events/:id/entrants/:entrant/token",
    schema: {
      summary: "Claim a name that the organiser entered; or, as the organiser, replace an entrant's token",
      params: entrantParams,
      response: { 201: entrantTicket, ...errors(404, 409) },
    },
    preHandler: limitEntries,
    async handler(request, reply) {
      const { player } = await platform.callerOf(request);
      const ticket = await store.change(request, asAnybody, async (draft) => {
        const entrant = entrantOf(draft.event, request.params.entrant);
        const { id, name } = entrant;
        const byOrganiser = draft.by === "organiser";
        if (!byOrganiser && !entrant.unclaimed) throw reject("name-claimed");
        if (!byOrganiser && !draft.event.settings.open) throw new EventError("entry-closed");
        entrant.unclaimed = undefined;
        draft.log([{ kind: byOrganiser ? "new-link" : "name-taken", entrant: id, name }], byOrganiser ? draft.by : id);
        await setOwner(draft.tx, draft.id, id, byOrganiser ? undefined : player);
        return issueToken(draft, id);
      });
      // A request that is sent again comes here too, and so finishes what a crash has left undone.
      const { event, keys } = await store.read(request.params.id);
      for (const [game, open] of liveGames(event)) {
        const seat = inTurnOrder(open.seating.players, open.game).indexOf(ticket.entrant);
        if (seat >= 0) await platform.games.rekey(game, seat, keys[ticket.entrant].tokenHash);
      }
      return reply.code(201).send(ticket);
    },
  });

  app.route({
    method: "PATCH",
    url: "/api/events/:id/entrants/:entrant",
    schema: {
      summary: "Withdraw an entrant; or, as the organiser, rename them or bring them back",
      params: entrantParams,
      security,
      body: z.strictObject({ name, withdrawn: z.boolean() }).partial(),
      response: { 200: eventView, ...errors(400, 401, 403, 404) },
    },
    async handler(request) {
      const { id, entrant } = request.params;
      const { name, withdrawn } = request.body;
      const check = withdrawn && name === undefined ? asOrganiserOr(entrant) : asOrganiser;
      await store.change(request, check, ({ event, keys, log }) => {
        if (name !== undefined) log(rename(event, entrant, name));
        if (withdrawn !== undefined) log((withdrawn ? withdraw : reinstate)(event, entrant));
        if (!event.entrants.some((other) => other.id === entrant)) delete keys[entrant];
      });
      return view(id);
    },
  });
};
