// Talking at a table, and telling the operator of a player.
import type { FastifyPluginAsyncZod } from "fastify-type-provider-zod";
import { z } from "zod";
import { CHAT_LENGTH, REASON_LENGTH } from "../../protocol/chat.ts";
import { errors } from "../http/schemas.ts";
import { throttle } from "../http/throttle.ts";
import type { Platform } from "../platform/subject.ts";
import { anId, existingPlayer, idParams as params } from "../players/players.ts";
import { requirePlayer, security } from "../players/sign-ins.ts";
import { newGameId } from "../rooms/secrets.ts";
import { addLine, lineOfText, readChat, roomOf } from "./lines.ts";

const LINES_REPORTED = 20;

const made = z.object({ id: z.string() });

export const chatRoutes: FastifyPluginAsyncZod<{ platform: Platform }> = async (app, { platform }) => {
  const { db, once, callerOf, topics, limits } = platform;
  const max = limits["reports-per-hour"];

  app.route({
    method: "GET",
    url: "/api/games/:id/chat",
    schema: { summary: "Read the players' chat if one has a seat, and otherwise the watchers'", security, params },
    async handler(request) {
      const { id } = request.params;
      const caller = await callerOf(request);
      return readChat(db, id, await roomOf(platform, id, caller), caller.player);
    },
  });

  app.route({
    method: "POST",
    url: "/api/games/:id/chat",
    schema: {
      summary: "Say something",
      security,
      params,
      body: z.object({
        text: lineOfText(CHAT_LENGTH),
        seatToken: z.string().max(200).optional().describe("For a seat that is held by its token alone"),
      }),
      response: { 201: made, ...errors(400, 401, 403, 404) },
    },
    async handler(request, reply) {
      const { id: player } = await requirePlayer(platform, request);
      const game = request.params.id;
      const { text, seatToken: token } = request.body;
      const line = { game, room: await roomOf(platform, game, { player, token }), player, text };
      const id = await once(request, (tx) => addLine(tx, line, limits["chat-per-minute"]), `chat:${player}`);
      topics.changed(`chat:${game}`);
      return reply.code(201).send({ id });
    },
  });

  app.route({
    method: "POST",
    url: "/api/reports",
    schema: {
      summary: "Report a player to the operator, with what they said in a game",
      security,
      body: z.object({ player: anId, game: anId.optional(), reason: lineOfText(REASON_LENGTH) }),
      response: { 201: made, ...errors(400, 401, 404) },
    },
    onRequest: throttle(app, { max, timeWindow: "1 hour", message: `This address may send ${max} reports an hour.` }),
    async handler(request, reply) {
      const { id: reporter } = await requirePlayer(platform, request);
      const { game, reason } = request.body;
      const { id: player } = await existingPlayer(db, request.body.player);
      const report = await once(request, async (tx) => {
        const lines = await tx
          .selectFrom("chat_lines")
          .select("text")
          .where("player", "=", player)
          .where("game", "=", game ?? "")
          .orderBy("at", "desc")
          .limit(LINES_REPORTED)
          .execute();
        const said = JSON.stringify(lines.map(({ text }) => text).reverse());
        const id = newGameId();
        await tx.insertInto("reports").values({ id, reporter, player, game, reason, said, at: Date.now() }).execute();
        return { id };
      });
      request.log.info({ player }, "player reported");
      return reply.code(201).send(report);
    },
  });
};
