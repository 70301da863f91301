// An event's refusals as HTTP answers.
import { EventError, type EventErrorCode } from "../../events/error.ts";
import { rejections } from "../rooms/rejection.ts";

export const reject = rejections({
  "not-organiser": [403, "Only the organiser may do this."],
  "not-entrant": [403, "This needs the token of the entrant concerned."],
  "name-claimed": [409, "Somebody has taken this name as theirs. The organiser can give out a new link."],
});

/** The rest are 409: the request is sound, but does not fit the event as it stands. */
const STATUS: Partial<Record<EventErrorCode, number>> = {
  "bad-pairing": 400,
  "bad-settings": 400,
  "not-your-table": 403,
  "no-such-entrant": 404,
  "no-such-table": 404,
  "bad-sheet": 422,
  "needs-winner": 422,
};

export function asRejection(error: unknown): unknown {
  if (!(error instanceof EventError)) return error;
  const { code, message } = error;
  return rejections({ [code]: [STATUS[code] ?? 409, message] })(code);
}
