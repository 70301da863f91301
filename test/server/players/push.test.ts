import { createDecipheriv, createECDH, hkdfSync, randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { sql } from "kysely";
import { expect, onTestFinished, test } from "vitest";
import { REMIND } from "../../../src/server/push/turns.ts";
import { eventually, refusal } from "../client.ts";
import { club } from "./people.ts";

/** A push service on this machine, with the browser behind it. `statuses` are its next answers. */
async function mockService(statuses = []) {
  const browser = createECDH("prime256v1");
  const [publicKey, auth] = [browser.generateKeys(), randomBytes(16)];
  const received = [];

  /** As RFC 8291 has it. */
  function decrypt(body) {
    const [salt, sender, sealed] = [body.subarray(0, 16), body.subarray(21, 86), body.subarray(86)];
    const derive = (secret, spice, info, length) => Buffer.from(hkdfSync("sha256", secret, spice, info, length));
    const info = Buffer.concat([Buffer.from("WebPush: info\0"), publicKey, sender]);
    const secret = derive(browser.computeSecret(sender), auth, info, 32);
    const key = derive(secret, salt, "Content-Encoding: aes128gcm\0", 16);
    const cipher = createDecipheriv("aes-128-gcm", key, derive(secret, salt, "Content-Encoding: nonce\0", 12));
    cipher.setAuthTag(sealed.subarray(-16));
    return JSON.parse(Buffer.concat([cipher.update(sealed.subarray(0, -16)), cipher.final()]).subarray(0, -1));
  }

  const server = createServer(async (request, response) => {
    received.push({ path: request.url, by: request.headers.authorization, ...decrypt(await buffer(request)) });
    response.writeHead(statuses.shift() ?? 201, { location: "/elsewhere" }).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const url = `http://127.0.0.1:${server.address().port}/`;
  const keys = { p256dh: publicKey.toString("base64url"), auth: auth.toString("base64url") };
  return { url, received, subscription: { endpoint: `${url}device`, keys } };
}

test("an address that is no browser's push service is refused", async () => {
  const [service, api] = [await mockService(), await club()];
  const answer = await api.call("PUT", "/api/me/push", await api.guest("Ann"), service.subscription);
  expect(answer).toMatchObject(refusal(400, "unknown-push-service"));
});

test("a player is told of a challenge, and of their turn and deadline in a game over days alone", async () => {
  const service = await mockService();
  const api = await club({ settings: { pushService: service.url } });
  const [ann, ben] = await api.guests("Ann", "Ben");
  await api.ok("PUT", "/api/me/push", ben, { ...service.subscription, language: "de" });
  const { key } = await api.ok("GET", "/api/me/push", ben);
  const told = (title, game) => ({
    path: "/device",
    title,
    route: `/online/${game}`,
    by: expect.stringContaining(key),
  });
  await api.playTurn(await api.table(ann, ben, { starter: 0, clock: { minutes: 5 } }), [ann, ben]);

  const game = await api.table(ann, undefined, { starter: 0, clock: { daysPerTurn: 3 } });
  await api.ok("PUT", `/api/challenges/${game}/${ben.id}`, ann);
  await eventually(() => expect(service.received).toMatchObject([told("Eine Herausforderung", game)]));
  await api.ok("POST", `/api/games/${game}/seats`, ben, { name: "Ben" });
  await api.playTurn(game, [ann, ben]);
  await eventually(() => expect(service.received.slice(1)).toMatchObject([told("Du bist dran", game)]));
  expect(service.received[1].body).toBe("In deiner Partie mit Ann.");

  // More than three quarters of the three days pass, on the clocks and for the jobs.
  await sql`update uptime set elapsed = elapsed + ${2.3 * 86_400_000}`.execute(api.db);
  await eventually(async () => {
    await sql`update jobs set due = 0 where kind = ${REMIND} and due > ${Date.now() + 86_400_000}`.execute(api.db);
    expect(service.received.slice(2)).toMatchObject([told("Deine Zeit läuft ab", game)]);
  });
});

test("a failing service is tried again, a redirect is not followed, and a dead address is forgotten", async () => {
  const service = await mockService([503, 307, 410]);
  const api = await club({ settings: { pushService: service.url } });
  const [ann, ben] = await api.guests("Ann", "Ben");
  await api.ok("PUT", "/api/me/push", ben, service.subscription);
  const challenge = async () => api.ok("PUT", `/api/challenges/${await api.table(ann)}/${ben.id}`, ann);
  await challenge();
  await eventually(() => expect(service.received).toHaveLength(2));
  await challenge();
  await eventually(async () => expect(await api.ok("GET", "/api/me/push", ben)).not.toHaveProperty("endpoint"));
  expect(service.received.map(({ path }) => path)).toEqual(["/device", "/device", "/device"]);
});
