// The browser's sign-in. Scripts cannot read it, and it counts only in requests that the server's own page makes.
import { fastifyCookie } from "@fastify/cookie";
import type { FastifyReply, FastifyRequest } from "fastify";

const NAME = "minster_player";
/** The longest that browsers allow. Each visit renews it. */
const LIFE_SECONDS = 400 * 86_400;

const hostOf = (url: string): string | undefined => (URL.canParse(url) ? new URL(url).host : undefined);

/**
 * `SameSite` alone would trust other ports and sibling hosts. Over plain HTTP and on sockets a browser sends no
 * `Sec-Fetch-Site`, but it names the origin of every socket and of every request that can change something.
 */
export function isOwnPage({ headers, host }: FastifyRequest, publicUrl: string | undefined): boolean {
  const { origin, "sec-fetch-site": site } = headers;
  if (site) return site === "same-origin" || site === "none";
  if (origin === undefined) return true;
  const from = hostOf(origin);
  return from !== undefined && (from === host || from === hostOf(publicUrl ?? ""));
}

export function readCookie({ headers }: FastifyRequest): string | undefined {
  return fastifyCookie.parse(headers.cookie ?? "")[NAME];
}

/** With no token, takes the cookie away. */
export function writeCookie(reply: FastifyReply, token?: string): void {
  const { protocol, headers } = reply.request;
  // The page's own address tells of a proxy's HTTPS even where the proxy is not trusted to.
  const secure = protocol === "https" || /^https:/.test(headers.origin ?? headers.referer ?? "");
  const options = { httpOnly: true, sameSite: "strict", secure, path: "/", maxAge: token ? LIFE_SECONDS : 0 } as const;
  reply.header("set-cookie", fastifyCookie.serialize(NAME, token ?? "", options));
}
