// Who may do what. Each check gives the name under which the log files the deed.
import type { Role } from "../../protocol/events.ts";
import { Rejection } from "../rooms/rejection.ts";
import { hashToken } from "../rooms/secrets.ts";
import { reject } from "./rejections.ts";
import type { StoredEvent } from "./tables.ts";

function isOrganiser({ organiserHash }: StoredEvent, token = ""): boolean {
  return hashToken(token) === organiserHash;
}

export function roleOf(stored: StoredEvent, token = ""): Role {
  if (isOrganiser(stored, token)) return { organiser: true };
  const hash = hashToken(token);
  const entrant = stored.event.entrants.find(({ id }) => stored.keys[id].tokenHash === hash);
  if (!entrant) throw new Rejection("unknown-token", { message: "This token belongs to nobody in this event." });
  return { entrant: entrant.id };
}

export function asOrganiser(stored: StoredEvent, token?: string): string {
  if (!roleOf(stored, token).organiser) throw reject("not-organiser");
  return "organiser";
}

export function asEntrant(stored: StoredEvent, token?: string): string {
  const { entrant } = roleOf(stored, token);
  if (!entrant) throw reject("not-entrant");
  return entrant;
}

export function asOrganiserOr(entrant: string): (stored: StoredEvent, token?: string) => string {
  return (stored, token) => {
    const role = roleOf(stored, token);
    if (!role.organiser && role.entrant !== entrant) throw reject("not-entrant");
    return role.entrant ?? "organiser";
  };
}

/** For what needs no token. */
export function asAnybody(stored: StoredEvent, token?: string): string {
  return isOrganiser(stored, token) ? "organiser" : "visitor";
}
