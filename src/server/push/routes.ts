// Asking to be told by push.
import { ECDH } from "node:crypto";
import type { FastifyPluginAsyncZod } from "fastify-type-provider-zod";
import { z } from "zod";
import { LANGUAGES } from "../../text/i18n.ts";
import type { Platform } from "../platform/subject.ts";
import { requirePlayer, security } from "../players/sign-ins.ts";
import { rejections } from "../rooms/rejection.ts";
import { mayPushTo, serverKeys } from "./sender.ts";
import { addressesOf } from "./tables.ts";

const reject = rejections({ "unknown-push-service": [400, "This is no HTTPS address of a browser's push service."] });

function isOnCurve(key: string): boolean {
  try {
    return ECDH.convertKey(Buffer.from(key, "base64url"), "prime256v1").length > 0;
  } catch {
    return false;
  }
}

const subscription = z.object({
  endpoint: z.url({ normalize: true }).max(2000),
  keys: z.object({
    p256dh: z.base64url().length(87).refine(isOnCurve, "expected a P-256 public key"),
    auth: z.base64url().length(22),
  }),
  language: z.enum(LANGUAGES).default("en"),
});

export const pushRoutes: FastifyPluginAsyncZod<{ platform: Platform }> = async (app, { platform }) => {
  const { db, transaction } = platform;

  app.route({
    method: "GET",
    url: "/api/me/push",
    schema: { summary: "The key to subscribe with, and whether this sign-in gets push messages", security },
    async handler(request) {
      const { id, signIn } = await requirePlayer(platform, request);
      const address = await addressesOf(db, id).select("endpoint").where("sign_in", "=", signIn).executeTakeFirst();
      return { key: (await serverKeys(db)).publicKey, endpoint: address?.endpoint };
    },
  });

  app.route({
    method: "PUT",
    url: "/api/me/push",
    schema: { summary: "Get push messages while this sign-in lasts", security, body: subscription },
    async handler(request, reply) {
      const { id: player, signIn } = await requirePlayer(platform, request);
      const { endpoint, keys, language } = request.body;
      if (!mayPushTo(platform, endpoint)) throw reject("unknown-push-service");
      await transaction(async (tx) => {
        const lasting = tx.selectFrom("sign_ins").select("id").where("sign_ins.player", "=", player);
        await tx
          .deleteFrom("push_addresses")
          .where("player", "=", player)
          .where((row) =>
            row.or([row("sign_in", "=", signIn), row("endpoint", "=", endpoint), row("sign_in", "not in", lasting)]),
          )
          .execute();
        await tx
          .insertInto("push_addresses")
          .values({ sign_in: signIn, player, endpoint, ...keys, language })
          .execute();
      }, `push:${player}`);
      return reply.code(204).send();
    },
  });

  app.route({
    method: "DELETE",
    url: "/api/me/push",
    schema: { summary: "Get no more push messages for this sign-in", security },
    async handler(request, reply) {
      const { signIn } = await requirePlayer(platform, request);
      await db.deleteFrom("push_addresses").where("sign_in", "=", signIn).execute();
      return reply.code(204).send();
    },
  });
};
