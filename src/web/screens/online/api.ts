// Calls to the game server, and their failures in words.
import { useState } from "react";
import type { ErrorBody } from "../../../protocol/games.ts";
import { notify } from "../../ui/notices.tsx";
import { strings } from "./strings.ts";

const TIMEOUT_MS = 15_000;

const WORDED_CODES = [
  "unreachable",
  "not-found",
  "unknown-token",
  "full",
  "stale",
  "game-over",
  "forfeited",
  "rate-limited",
  "too-many-sockets",
  "storage-unavailable",
] as const;

export class ApiError extends Error {
  readonly code: string;

  constructor(code: string) {
    super(strings.t(`error.${WORDED_CODES.find((worded) => worded === code) ?? "other"}`, { code }));
    this.code = code;
  }
}

async function call<T>(path: string, token: string | undefined, init?: RequestInit): Promise<T> {
  const headers = { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) };
  // A proxy's error page is not JSON, and means the same as no answer.
  const answer: T & { error?: ErrorBody } = await fetch(path, {
    ...init,
    headers,
    signal: AbortSignal.timeout(TIMEOUT_MS),
  })
    .then((response) => response.json())
    .catch(() => ({ error: { code: "unreachable" } }));
  if (answer.error) throw new ApiError(answer.error.code);
  return answer;
}

/** Relative, like every path here, so that the server can stand under any path of a proxy. */
export function gamePath(id: string): string {
  return `api/games/${encodeURIComponent(id)}`;
}

export function get<T>(path: string, token?: string): Promise<T> {
  return call(path, token);
}

export function post<T>(path: string, body: object, token?: string): Promise<T> {
  return call(path, token, { method: "POST", body: JSON.stringify(body) });
}

export function report(error: Error): void {
  notify(error.message, "error");
}

/** Runs a request for a button: `busy` while it is under way, and a notice if it fails. */
export function useRequest(): { busy: boolean; run: (request: () => Promise<unknown>) => void } {
  const [busy, setBusy] = useState(false);
  const run = (request: () => Promise<unknown>): void => {
    setBusy(true);
    request()
      .catch(report)
      .finally(() => setBusy(false));
  };
  return { busy, run };
}
