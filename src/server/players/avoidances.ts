// Whom a player has muted or blocked.
import type { FastifyPluginAsyncZod } from "fastify-type-provider-zod";
import { z } from "zod";
import { AVOIDANCES, type Me } from "../../protocol/players.ts";
import type { Platform } from "../platform/subject.ts";
import { Rejection } from "../rooms/rejection.ts";
import type { Database } from "../storage/schema.ts";
import { asPlayer, existingPlayer, idParams as params } from "./players.ts";
import { reject } from "./rejections.ts";
import { requirePlayer, security } from "./sign-ins.ts";

const MOST_AVOIDED = 500;

export async function avoidedBy(db: Database, player: string): Promise<Me["avoids"]> {
  const rows = await db
    .selectFrom("avoidances")
    .innerJoin("players", "players.id", "avoidances.other")
    .select(["id", "name", "spelling", "how"])
    .where("player", "=", player)
    .where("gone_at", "is", null)
    .orderBy("name")
    .execute();
  return rows.map((row) => ({ ...asPlayer(row), how: row.how }));
}

export async function hasBlocked(db: Database, player: string, other: string): Promise<boolean> {
  const block = db.selectFrom("avoidances").select("how").where("how", "=", "block");
  return (await block.where("player", "=", player).where("other", "=", other).execute()).length > 0;
}

/** Whether either has blocked the other. */
export async function isBlocked(db: Database, a: string, b: string): Promise<boolean> {
  return (await hasBlocked(db, a, b)) || hasBlocked(db, b, a);
}

export const avoidanceRoutes: FastifyPluginAsyncZod<{ platform: Platform }> = async (app, { platform }) => {
  const { db, transaction, topics } = platform;

  app.route({
    method: "PUT",
    url: "/api/me/avoids/:id",
    schema: { summary: "Mute or block a player", security, params, body: z.object({ how: z.enum(AVOIDANCES) }) },
    async handler(request, reply) {
      const { id: player } = await requirePlayer(platform, request);
      const { id: other } = await existingPlayer(db, request.params.id);
      if (other === player) throw new Rejection("malformed", { message: "A player cannot avoid themselves." });
      const { how } = request.body;
      await transaction(async (tx) => {
        await tx
          .insertInto("avoidances")
          .values({ player, other, how })
          .onConflict((conflict) => conflict.columns(["player", "other"]).doUpdateSet({ how }))
          .execute();
        if ((await avoidedBy(tx, player)).length > MOST_AVOIDED) throw reject("too-many-avoided");
      });
      topics.changed(`challenges:${player}`);
      return reply.code(204).send();
    },
  });

  app.route({
    method: "DELETE",
    url: "/api/me/avoids/:id",
    schema: { summary: "Stop muting or blocking a player", security, params },
    async handler(request, reply) {
      const { id: player } = await requirePlayer(platform, request);
      await db.deleteFrom("avoidances").where("player", "=", player).where("other", "=", request.params.id).execute();
      topics.changed(`challenges:${player}`);
      return reply.code(204).send();
    },
  });
};
