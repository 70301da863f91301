import { i18n } from "../../i18n.ts";
import type { ApiError } from "../../net/api.ts";
import { strings } from "./strings.ts";

export function eventPath(id: string): string {
  return `api/events/${encodeURIComponent(id)}`;
}

/** Words for the refusals that are particular to events. */
export function describeRefusal({ code }: ApiError): string | undefined {
  const key = `error.${code}` as "error.not-found";
  return i18n.exists(key, { ns: strings.namespace }) ? strings.t(key) : undefined;
}
