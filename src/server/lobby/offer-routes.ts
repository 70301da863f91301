// Open tables and challenges. Both are ordinary waiting games, which one accepts by taking a seat.
import type { FastifyRequest } from "fastify";
import type { FastifyPluginAsyncZod } from "fastify-type-provider-zod";
import { throttle } from "../http/throttle.ts";
import type { Platform } from "../platform/subject.ts";
import { isBlocked } from "../players/avoidances.ts";
import { anId, existingPlayer, idParams } from "../players/players.ts";
import { requirePlayer, type SignedIn, security } from "../players/sign-ins.ts";
import { tell } from "../push/notices.ts";
import { ANYBODY, challengesOf, lobbyOf, offersIn, offersOf } from "./listings.ts";
import { reject } from "./rejections.ts";

export const offerRoutes: FastifyPluginAsyncZod<{ platform: Platform }> = async (app, { platform }) => {
  const { db, games, transaction, topics, limits } = platform;
  const max = limits["offers-per-hour"];
  const message = `This address may offer ${max} tables and challenges an hour.`;
  const onRequest = throttle(app, { max, timeWindow: "1 hour", message });
  const topicOf = (guest: string): string => (guest === ANYBODY ? "lobby" : `challenges:${guest}`);

  async function requireHost(request: FastifyRequest<{ Params: { id: string } }>): Promise<SignedIn> {
    const player = await requirePlayer(platform, request);
    const { owners, host, tag, seats, over } = await games.view(request.params.id);
    if (owners[host] !== player.id || tag) throw reject("not-your-table");
    if (over || !seats.includes("open")) throw reject("not-waiting");
    return player;
  }

  async function offer(game: string, host: SignedIn, guest: string): Promise<void> {
    await transaction(async (tx) => {
      const added = await tx
        .insertInto("offers")
        .values({ game, guest, host: host.id, made_at: Date.now() })
        .onConflict((conflict) =>
          conflict.columns(["game", "guest"]).doUpdateSet({ host: host.id }).where("offers.host", "!=", host.id),
        )
        .returning("game")
        .execute();
      const own = await offersIn(tx, "waiting").select("game").where("host", "=", host.id).execute();
      if (own.length > limits["offers-per-player"]) throw reject("too-many-offers");
      if (added[0] && guest !== ANYBODY)
        await tell(platform, tx, guest, { kind: "challenge", game, names: [host.name] });
    }, `offers:${host.id}`);
    topics.changed(topicOf(guest));
  }

  async function withdraw(game: string, guest: string): Promise<void> {
    const row = db.deleteFrom("offers").where("game", "=", game).where("guest", "=", guest);
    if (!(await row.returning("game").execute())[0]) throw reject("no-such-offer");
    topics.changed(topicOf(guest));
  }

  app.get("/api/lobby", { schema: { summary: "Who waits, the open tables, and games to watch" } }, () =>
    lobbyOf(platform),
  );

  app.route({
    method: "GET",
    url: "/api/tables/:id",
    schema: { summary: "As its host, see to whom a waiting game is offered", security, params: idParams },
    async handler(request) {
      const host = await requireHost(request);
      return offersOf(db, request.params.id, host.id);
    },
  });

  app.route({
    method: "PUT",
    url: "/api/tables/:id",
    schema: { summary: "As its host, list a waiting game in the lobby", security, params: idParams },
    onRequest,
    async handler(request, reply) {
      const host = await requireHost(request);
      await offer(request.params.id, host, ANYBODY);
      return reply.code(204).send();
    },
  });

  app.route({
    method: "DELETE",
    url: "/api/tables/:id",
    schema: { summary: "As its host, take a waiting game out of the lobby", security, params: idParams },
    async handler(request, reply) {
      await requireHost(request);
      await withdraw(request.params.id, ANYBODY);
      return reply.code(204).send();
    },
  });

  app.get("/api/challenges", { schema: { summary: "The challenges to oneself", security } }, async (request) =>
    challengesOf(platform, (await requirePlayer(platform, request)).id),
  );

  app.route({
    method: "PUT",
    url: "/api/challenges/:id/:player",
    schema: {
      summary: "As the host of a waiting game, challenge a player to it",
      security,
      params: idParams.extend({ player: anId }),
    },
    onRequest,
    async handler(request, reply) {
      const host = await requireHost(request);
      const guest = await existingPlayer(db, request.params.player);
      if (guest.id === host.id || (await isBlocked(db, host.id, guest.id))) throw reject("blocked");
      await offer(request.params.id, host, guest.id);
      return reply.code(204).send();
    },
  });

  app.route({
    method: "DELETE",
    url: "/api/challenges/:id",
    schema: { summary: "Decline a challenge, which calls off a game for two", security, params: idParams },
    async handler(request, reply) {
      const { id } = request.params;
      await withdraw(id, (await requirePlayer(platform, request)).id);
      const { seats } = await games.summary(id);
      const stillOffered = await db.selectFrom("offers").select("game").where("game", "=", id).executeTakeFirst();
      if (seats.length === 2 && !stillOffered) await games.callOff(id, { reason: "declined" }, { onlyWaiting: true });
      return reply.code(204).send();
    },
  });
};
