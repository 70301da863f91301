// A player's name, password and sign-ins, and the end of the account.
import type { FastifyPluginAsyncZod } from "fastify-type-provider-zod";
import { z } from "zod";
import { errors } from "../http/schemas.ts";
import { throttle } from "../http/throttle.ts";
import type { Platform } from "../platform/subject.ts";
import { checkPassword, newHandle, newPassword, setPassword, takeName, typedPassword } from "./accounts.ts";
import { readCookie, writeCookie } from "./cookie.ts";
import { collectData } from "./data.ts";
import { depart, seeOff } from "./departure.ts";
import { hashPassword } from "./passwords.ts";
import { existingPlayer, idParams } from "./players.ts";
import { reject } from "./rejections.ts";
import { endSignIns, requirePlayer, security, signInsOf } from "./sign-ins.ts";

const recovery = z.object({ recoveryCode: z.string().describe("Shown this once; it replaces any earlier one") });

export const accountRoutes: FastifyPluginAsyncZod<{ platform: Platform }> = async (app, { platform }) => {
  const { db, once, transaction, limits, topics } = platform;
  const max = limits["sign-ins-per-hour"];
  const message = `This address may change or download accounts ${max} times an hour.`;
  const preHandler = throttle(app, { max, timeWindow: "1 hour", message });

  app.route({
    method: "POST",
    url: "/api/me/account",
    schema: {
      summary: "As a guest, take a name and a password",
      security,
      body: z.object({ name: newHandle, password: newPassword }),
      response: { 201: recovery, ...errors(400, 401, 409) },
    },
    preHandler,
    async handler(request, reply) {
      const { id } = await requirePlayer(platform, request);
      const hash = await hashPassword(request.body.password);
      const answer = await once(request, async (tx) => {
        await takeName(tx, id, request.body.name);
        return { recoveryCode: await setPassword(tx, id, hash) };
      });
      return reply.code(201).send(answer);
    },
  });

  app.route({
    method: "PUT",
    url: "/api/me/password",
    schema: {
      summary: "Change the password and the recovery code. Every other sign-in ends",
      security,
      body: z.object({ password: typedPassword, newPassword }),
      response: { 200: recovery, ...errors(400, 401, 409) },
    },
    preHandler,
    async handler(request) {
      const { id, named, signIn } = await requirePlayer(platform, request);
      if (!named) throw reject("not-named");
      await checkPassword(db, await existingPlayer(db, id), request.body.password);
      const hash = await hashPassword(request.body.newPassword);
      const recoveryCode = await transaction(async (tx) => {
        await endSignIns(tx, id, signIn);
        return setPassword(tx, id, hash);
      });
      topics.disconnect(id);
      return { recoveryCode };
    },
  });

  app.get("/api/me/sign-ins", { schema: { summary: "List one's sign-ins", security } }, async (request) => {
    const { id, signIn } = await requirePlayer(platform, request);
    return { signIns: (await signInsOf(db, id)).map((each) => ({ ...each, current: each.id === signIn })) };
  });

  app.route({
    method: "DELETE",
    url: "/api/me/sign-ins",
    schema: { summary: "End every sign-in but this one", security },
    async handler(request, reply) {
      const { id, signIn } = await requirePlayer(platform, request);
      await endSignIns(db, id, signIn);
      topics.disconnect(id);
      return reply.code(204).send();
    },
  });

  app.route({
    method: "DELETE",
    url: "/api/me/sign-ins/:id",
    schema: {
      summary: "End one sign-in; `current` is this one",
      security,
      params: z.object({ id: z.literal("current").or(idParams.shape.id) }),
    },
    async handler(request, reply) {
      const { id, signIn } = await requirePlayer(platform, request);
      const ending = request.params.id === "current" ? signIn : request.params.id;
      const own = db.deleteFrom("sign_ins").where("player", "=", id).where("id", "=", ending);
      if (!(await own.returning("id").execute())[0]) throw reject("no-such-sign-in");
      topics.disconnect(id);
      if (ending === signIn && readCookie(request)) writeCookie(reply);
      return reply.code(204).send();
    },
  });

  app.get("/api/me/data", { schema: { summary: "Download one's data", security }, preHandler }, async (request) =>
    collectData(platform, (await requirePlayer(platform, request)).id),
  );

  app.route({
    method: "DELETE",
    url: "/api/me",
    schema: {
      summary: "Delete the account, with its password if it has one. Running games are resigned",
      security,
      body: z.object({ password: typedPassword.optional() }).nullish(),
    },
    preHandler,
    async handler(request, reply) {
      const { id, named } = await requirePlayer(platform, request);
      if (named) await checkPassword(db, await existingPlayer(db, id), request.body?.password ?? "");
      await transaction((tx) => depart(platform, tx, id, { how: "deleted" }));
      await seeOff(platform, id, { how: "deleted" });
      if (readCookie(request)) writeCookie(reply);
      return reply.code(204).send();
    },
  });
};
