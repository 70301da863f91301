// Calls to the server, and their failures in words.
import type { ErrorBody } from "../../protocol/games.ts";
import { i18n } from "../i18n.ts";
import { newId } from "../storage.ts";
import { strings } from "./strings.ts";

const TIMEOUT_MS = 15_000;
/** How long a POST that got no answer waits before each further try. */
const RETRY_MS = [500, 2000];

type Method = "GET" | "POST" | "PUT" | "PATCH" | "DELETE";

export class ApiError extends Error {
  readonly code: string;
  /** 0 if there was no answer. */
  readonly status: number;
  readonly body: ErrorBody | undefined;

  constructor(code: string, status = 0, body?: ErrorBody) {
    const worded = i18n.exists(`error.${code}`, { ns: strings.namespace });
    super(strings.t(worded ? (`error.${code}` as "error.other") : "error.other", { code }));
    this.code = code;
    this.status = status;
    this.body = body;
  }

  /** The server may or may not have done what was asked. */
  get inDoubt(): boolean {
    return this.code === "unreachable" || this.status >= 500;
  }
}

/** As hard to guess as a token, since sending it again gives the same answer, token and all. */
export function newRequestKey(): string {
  return `${newId()}-${newId()}-${newId()}`;
}

/** Paths are relative, so that the server can stand under any path of a proxy. */
async function send<T>(method: Method, path: string, body?: object, token?: string, key?: string): Promise<T> {
  const headers = {
    ...(body && { "content-type": "application/json" }),
    ...(token && { authorization: `Bearer ${token}` }),
    ...(key && { "idempotency-key": key }),
  };
  let response: Response;
  let answer: (T & { error?: ErrorBody }) | undefined;
  try {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    response = await fetch(path, { method, headers, body: JSON.stringify(body), signal });
    answer = response.status === 204 ? undefined : await response.json();
  } catch {
    // A proxy's error page is not JSON, and means the same as no answer.
    throw new ApiError("unreachable");
  }
  if (!response.ok) throw new ApiError(answer?.error?.code ?? "unreachable", response.status, answer?.error);
  return answer as T;
}

/** The keys of POSTs whose fate is unknown. Pressing the button again then repeats the request, and makes no second. */
const keysInDoubt = new Map<string, string>();

/** Carries an `Idempotency-Key`, and is sent again while no answer comes. Give `key` to repeat one over a reload. */
export async function post<T>(path: string, body: object = {}, token?: string, key?: string): Promise<T> {
  const gist = JSON.stringify([path, body, token]);
  const sentKey = key ?? keysInDoubt.get(gist) ?? newRequestKey();
  keysInDoubt.delete(gist);
  for (let tries = 0; ; tries++) {
    try {
      return await send("POST", path, body, token, sentKey);
    } catch (error) {
      if (!(error as ApiError).inDoubt) throw error;
      if (tries === RETRY_MS.length) {
        keysInDoubt.set(gist, sentKey);
        throw error;
      }
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS[tries]));
    }
  }
}

export function get<T>(path: string, token?: string): Promise<T> {
  return send("GET", path, undefined, token);
}

export function request<T>(method: Method, path: string, body?: object, token?: string): Promise<T> {
  return method === "POST" ? post(path, body, token) : send(method, path, body, token);
}

export function gamePath(id: string): string {
  return `api/games/${encodeURIComponent(id)}`;
}
