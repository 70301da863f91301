// Turns anything thrown into a status and a body of one shape.
import type { FastifyError } from "fastify";
import type { ErrorBody } from "../../protocol/games.ts";
import { RecordError } from "../../record/error.ts";
import { describeProblem } from "../../text/errors.ts";
import { createI18n, loadGameText } from "../../text/i18n.ts";
import { Refusal, type RefusalCode } from "../rooms/refusal.ts";
import { StorageError } from "../storage/store.ts";

const STATUS: Record<RefusalCode, number> = {
  malformed: 400,
  "unknown-token": 401,
  "not-your-move": 403,
  "not-started": 403,
  "game-over": 403,
  forfeited: 403,
  "not-host": 403,
  "not-found": 404,
  stale: 409,
  full: 409,
  "not-over": 409,
  "too-large": 413,
  "server-move": 422,
  "rate-limited": 429,
  "too-many-sockets": 429,
  internal: 500,
  "storage-unavailable": 503,
};

const english = createI18n("en");
await loadGameText(english, "en");

function asRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  if (error instanceof StorageError) return new Refusal("storage-unavailable");
  const { statusCode = 500, message } = error as FastifyError;
  if (statusCode === 413) return new Refusal("too-large");
  return statusCode < 500 ? new Refusal("malformed", { message }) : new Refusal("internal");
}

export function explain(thrown: unknown): { status: number; error: ErrorBody } {
  if (thrown instanceof RecordError) {
    const { code, move, problem } = thrown;
    const status = code === "unreadable-move" ? 400 : 422;
    return { status, error: { code, message: describeProblem(english.t, problem), move, problem } };
  }
  const { code, message, move } = asRefusal(thrown);
  return { status: STATUS[code], error: { code, message, move } };
}
