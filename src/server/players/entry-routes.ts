// The ways to come by a player's token: as a new guest, with a password, or with a recovery code.
import type { FastifyReply, FastifyRequest } from "fastify";
import type { FastifyPluginAsyncZod } from "fastify-type-provider-zod";
import { z } from "zod";
import { errors, nameSchema } from "../http/schemas.ts";
import { throttle } from "../http/throttle.ts";
import type { Platform } from "../platform/subject.ts";
import type { Database } from "../storage/schema.ts";
import { checkPassword, newPassword, setPassword, typedPassword } from "./accounts.ts";
import { writeCookie } from "./cookie.ts";
import { depart, scheduleExpiry, seeOff } from "./departure.ts";
import { hashPassword, hashRecoveryCode } from "./passwords.ts";
import { addGuest, playerByName, typedName } from "./players.ts";
import { reject } from "./rejections.ts";
import { unfinishedSeats } from "./seats.ts";
import { endSignIns, fromOwnPage, type SignedIn, startSignIn, whoIs } from "./sign-ins.ts";

const cookie = z.boolean().default(false).describe("Put the token in a cookie, and not in the answer");
const entry = z.object({ id: z.string(), token: z.string().optional() });

type Entering = FastifyRequest<{ Body: { cookie: boolean } }>;

function admit({ body }: Entering, reply: FastifyReply, { token, ...answer }: { id: string; token: string }): void {
  if (body.cookie) writeCookie(reply, token);
  reply.code(201).send(body.cookie ? answer : { ...answer, token });
}

export const entryRoutes: FastifyPluginAsyncZod<{ platform: Platform }> = async (app, { platform }) => {
  const { db, once, limits, topics } = platform;
  const hourly = (max: number, what: string) =>
    throttle(app, { max, timeWindow: "1 hour", message: `This address may ${what} ${max} times an hour.` });
  const limitGuests = hourly(limits["players-per-hour"], "make a player");
  const limitGuesses = hourly(limits["sign-ins-per-hour"], "try to sign in");

  /** Another site must not be able to sign a visitor in as somebody else. */
  function caller(request: Entering): Promise<SignedIn | undefined> {
    if (request.body.cookie && !fromOwnPage(platform, request)) throw reject("cross-site");
    return whoIs(platform, request);
  }

  /** A guest who signs in brings their games along. Not a running rated one, or only wins would ever be brought. */
  async function signIn<T extends { id: string }>(request: Entering, prove: (tx: Database) => Promise<T>) {
    const before = await caller(request);
    const guest = before?.named === false ? before.id : undefined;
    const answer = await once(request, async (tx) => {
      const proven = await prove(tx);
      if (guest) {
        if ((await unfinishedSeats(tx, guest)).some(({ rated }) => rated)) throw reject("rated-game-running");
        await depart(platform, tx, guest, { how: "merged", heir: proven.id });
      }
      return { ...proven, token: await startSignIn(tx, proven.id, request) };
    });
    if (guest) await seeOff(platform, guest, { how: "merged", heir: answer.id });
    return answer;
  }

  app.route({
    method: "POST",
    url: "/api/players",
    schema: {
      summary: "Become a guest",
      body: z.object({ name: nameSchema(limits["name-length"]), cookie }),
      response: { 201: entry, ...errors(400, 403) },
    },
    preHandler: limitGuests,
    async handler(request, reply) {
      // A second tab must not take the first one's cookie away.
      const known = request.body.cookie && (await caller(request));
      if (known) return reply.code(201).send({ id: known.id });
      const guest = await once(request, async (tx) => {
        const id = await addGuest(tx, request.body.name);
        await scheduleExpiry(platform, tx, id);
        return { id, token: await startSignIn(tx, id, request) };
      });
      admit(request, reply, guest);
    },
  });

  app.route({
    method: "POST",
    url: "/api/sign-ins",
    schema: {
      summary: "Sign in. A guest who does so brings their games along",
      body: z.object({ name: typedName, password: typedPassword, cookie }),
      response: { 201: entry, ...errors(400, 401, 403, 409) },
    },
    preHandler: limitGuesses,
    async handler(request, reply) {
      const { name, password } = request.body;
      const player = await playerByName(db, name);
      if (!player) throw reject("wrong-password");
      await checkPassword(db, player, password);
      const answer = await signIn(request, async (tx) => {
        // The password may have been changed while it was being checked.
        if ((await playerByName(tx, name))?.password_hash !== player.password_hash) throw reject("wrong-password");
        return { id: player.id };
      });
      admit(request, reply, answer);
    },
  });

  app.route({
    method: "POST",
    url: "/api/recoveries",
    schema: {
      summary: "Set a new password with the recovery code, and sign in. Every other sign-in ends",
      body: z.object({ name: typedName, code: z.string().max(100), password: newPassword, cookie }),
      response: { 201: entry.extend({ recoveryCode: z.string() }), ...errors(400, 401, 403, 409) },
    },
    preHandler: limitGuesses,
    async handler(request, reply) {
      const { name, code, password } = request.body;
      const hash = await hashPassword(password);
      const answer = await signIn(request, async (tx) => {
        const { id = "" } = (await playerByName(tx, name)) ?? {};
        const spent = tx.updateTable("players").set({ recovery_hash: null }).where("id", "=", id).returning("id");
        const [right] = await spent.where("recovery_hash", "=", hashRecoveryCode(code)).execute();
        if (!right) throw reject("wrong-code");
        await endSignIns(tx, id);
        return { id, recoveryCode: await setPassword(tx, id, hash) };
      });
      topics.disconnect(answer.id);
      admit(request, reply, answer);
    },
  });
};
