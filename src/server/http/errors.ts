// Turns anything thrown into a status and a body of one shape.
import type { FastifyError } from "fastify";
import type { ErrorBody } from "../../protocol/games.ts";
import { RecordError } from "../../record/error.ts";
import { describeProblem } from "../../text/errors.ts";
import { createI18n, loadGameText } from "../../text/i18n.ts";
import { Rejection } from "../rooms/rejection.ts";
import { StorageError } from "../storage/errors.ts";

const english = createI18n("en");
await loadGameText(english, "en");

function asRejection(error: unknown): Rejection {
  if (error instanceof Rejection) return error;
  if (error instanceof StorageError) return new Rejection("storage-unavailable");
  const { statusCode = 500, message } = error as FastifyError;
  if (statusCode === 413) return new Rejection("too-large");
  return statusCode < 500 ? new Rejection("malformed", { message }) : new Rejection("internal");
}

export function explain(thrown: unknown): { status: number; error: ErrorBody } {
  if (thrown instanceof RecordError) {
    const { code, move, problem } = thrown;
    const status = code === "unreadable-move" ? 400 : 422;
    return { status, error: { code, message: describeProblem(english.t, problem), move, problem } };
  }
  const { status, code, message, move } = asRejection(thrown);
  return { status, error: { code, message, move } };
}
