// A table's result: the organiser's, the players' own, a score sheet, a ruling.
import type { FastifyPluginAsyncZod } from "fastify-type-provider-zod";
import { entrantOf } from "../../events/entrants.ts";
import { claimResult, clearResult, gameMeant, liftRuling, rule, setResult } from "../../events/results.ts";
import { resultOfSheet } from "../../events/sheet.ts";
import { parseRecord } from "../../record/schema.ts";
import { errors } from "../http/schemas.ts";
import { throttle } from "../http/throttle.ts";
import { hashToken } from "../rooms/secrets.ts";
import type { EventParts } from "./parts.ts";
import { asEntrant, asOrganiser, roleOf } from "./roles.ts";
import {
  eventView,
  givenResult,
  givenRuling,
  givenSheet,
  LARGE_BODY_BYTES,
  tableParams as params,
  tableQuery as querystring,
  security,
} from "./schemas.ts";
import type { StoredEvent } from "./tables.ts";

const TABLE = "/api/events/:id/rounds/:round/tables/:table";
const response = { 200: eventView, ...errors(400, 401, 403, 404, 409, 413, 422) };

const asEither = (stored: StoredEvent, token?: string): string => roleOf(stored, token).entrant ?? "organiser";

export const resultRoutes: FastifyPluginAsyncZod<EventParts> = async (app, { platform, store, view }) => {
  const max = platform.limits["claims-per-hour"];
  const message = `This address may hand in ${max} scores an hour.`;
  const limitClaims = throttle(app, { max, timeWindow: "1 hour", message });

  app.route({
    method: "PUT",
    url: TABLE,
    schema: { summary: "As the organiser, enter or correct a result", params, security, body: givenResult, response },
    async handler(request) {
      const { scores, forfeit, ...rest } = request.body;
      const target = { ...request.params, ...rest };
      await store.change(request, asOrganiser, ({ event, log }) => log(setResult(event, target, { scores, forfeit })));
      return view(target.id);
    },
  });

  app.route({
    method: "DELETE",
    url: TABLE,
    schema: { summary: "As the organiser, clear a result", params, querystring, security, response },
    async handler(request) {
      const target = { ...request.params, ...request.query };
      await store.change(request, asOrganiser, ({ event, log }) => log(clearResult(event, target)));
      return view(target.id);
    },
  });

  app.route({
    method: "PUT",
    url: `${TABLE}/claim`,
    schema: { summary: "As a player, enter a result or confirm it", params, security, body: givenResult, response },
    preHandler: limitClaims,
    async handler(request) {
      const { scores, forfeit, ...rest } = request.body;
      const target = { ...request.params, ...rest };
      await store.change(request, asEntrant, ({ event, by, log }) =>
        log(claimResult(event, target, by, { scores, forfeit })),
      );
      return view(target.id);
    },
  });

  app.route({
    method: "PUT",
    url: `${TABLE}/sheet`,
    bodyLimit: LARGE_BODY_BYTES,
    schema: { summary: "Hand in a game's record in place of its scores", params, security, body: givenSheet, response },
    preHandler: limitClaims,
    async handler(request) {
      const { record: data, ...rest } = request.body;
      const target = { ...request.params, ...rest };
      const record = parseRecord(data);
      const text = JSON.stringify(record);
      // Named by its content, so that handing it in again stores nothing new.
      const sheet = hashToken(text).slice(0, 16);
      await store.change(request, asEither, async ({ id, event, by, tx, log }) => {
        const { players, game } = gameMeant(event, target);
        const [first, second] = players.map((player) => entrantOf(event, player).name);
        const result = { ...resultOfSheet(record, [first, second], game), sheet };
        const deeds = by === "organiser" ? setResult(event, target, result) : claimResult(event, target, by, result);
        log(deeds);
        if (deeds.length === 0) return;
        const row = { event: id, id: sheet, record: text };
        await tx
          .insertInto("event_sheets")
          .values(row)
          .onConflict((conflict) => conflict.doNothing())
          .execute();
      });
      return view(target.id);
    },
  });

  app.route({
    method: "PUT",
    url: `${TABLE}/ruling`,
    schema: { summary: "As the organiser, adjudicate a table", params, security, body: givenRuling, response },
    async handler(request) {
      const { seen, ...ruling } = request.body;
      await store.change(request, asOrganiser, ({ event, log }) =>
        log(rule(event, { ...request.params, seen }, ruling)),
      );
      return view(request.params.id);
    },
  });

  app.route({
    method: "DELETE",
    url: `${TABLE}/ruling`,
    schema: { summary: "As the organiser, lift a ruling", params, querystring, security, response },
    async handler(request) {
      const target = { ...request.params, ...request.query };
      await store.change(request, asOrganiser, ({ event, log }) => log(liftRuling(event, target)));
      return view(target.id);
    },
  });
};
