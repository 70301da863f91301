// Hands a message to a browser's push service, encrypted for that browser alone.
import { generateRequestDetails, generateVAPIDKeys } from "web-push";
import type { Platform } from "../platform/subject.ts";
import type { Database } from "../storage/schema.ts";
import { type Delivery, wordNotice } from "./notices.ts";
import { isPushService } from "./services.ts";
import { addressesOf } from "./tables.ts";

/** Less than a job's lease, or a slow service would be sent the message twice. */
const TIMEOUT_MS = 4000;
/** Push services want a way to reach a server's operator. Without `--public-url` there is none to give. */
const NO_CONTACT = "mailto:operator@example.org";

/** Made when first asked for, so that no set-up is needed. */
export async function serverKeys(db: Database): Promise<{ publicKey: string; privateKey: string }> {
  const stored = db.selectFrom("push_keys").select(["public_key as publicKey", "private_key as privateKey"]);
  const known = await stored.executeTakeFirst();
  if (known) return known;
  const { publicKey, privateKey } = generateVAPIDKeys();
  await db
    .insertInto("push_keys")
    .values({ id: 1, public_key: publicKey, private_key: privateKey })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return stored.executeTakeFirstOrThrow();
}

/** No flag sets `pushService`: it is how a test lets in its own mock. */
export function mayPushTo({ settings }: Platform, endpoint: string): boolean {
  return typeof settings.pushService === "string" ? endpoint.startsWith(settings.pushService) : isPushService(endpoint);
}

/** Throws if it is worth trying again. */
export async function send(platform: Platform, { player, signIn, notice, until }: Delivery): Promise<void> {
  const { db, log } = platform;
  const address = await addressesOf(db, player).selectAll().where("sign_in", "=", signIn).executeTakeFirst();
  if (!address || Date.now() > until || !mayPushTo(platform, address.endpoint)) return;
  const { endpoint, p256dh, auth, language } = address;
  const { publicUrl } = platform.info();
  const { headers, body } = generateRequestDetails(
    { endpoint, keys: { p256dh, auth } },
    JSON.stringify(wordNotice(notice, language)),
    {
      vapidDetails: { subject: publicUrl?.startsWith("https:") ? publicUrl : NO_CONTACT, ...(await serverKeys(db)) },
      TTL: Math.ceil((until - Date.now()) / 1000),
      // The service drops an undelivered message about the same game.
      topic: notice.game,
    },
  );
  // A redirect could lead anywhere, and is not followed.
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const answer = await fetch(endpoint, {
    method: "POST",
    headers,
    body: new Uint8Array(body),
    redirect: "manual",
    signal,
  });
  await answer.body?.cancel();
  const { ok, status } = answer;
  if (status === 429 || status >= 500) throw new Error(`A push service answered ${status}`);
  if (status === 404 || status === 410) {
    await db.deleteFrom("push_addresses").where("sign_in", "=", signIn).where("endpoint", "=", endpoint).execute();
  } else if (!ok) log.warn({ status }, "a push service refused a message");
}
