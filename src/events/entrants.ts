// Entering, leaving and coming back.
import { type Deed, type Entrant, MAX_ENTRANTS, MAX_LEAGUE_ENTRANTS, type Tournament } from "../protocol/events.ts";
import { EventError } from "./error.ts";
import { openTables } from "./outcome.ts";
import { rule } from "./results.ts";
import { hasKnockoutBegun, isFinished } from "./schedule.ts";

export function entrantOf({ entrants }: Tournament, id: string): Entrant {
  const entrant = entrants.find((candidate) => candidate.id === id);
  if (!entrant) throw new EventError("no-such-entrant");
  return entrant;
}

/** A late entrant is paired from the next round on, and has nothing for those missed. */
export function enter(event: Tournament, newcomers: Entrant[], byOrganiser: boolean): Deed[] {
  const { settings, entrants, rounds } = event;
  const closed = !byOrganiser && (!settings.open || isFinished(event));
  if (closed || hasKnockoutBegun(event)) throw new EventError("entry-closed");
  const most = settings.format === "round-robin" ? MAX_LEAGUE_ENTRANTS : MAX_ENTRANTS;
  if (entrants.length + newcomers.length > most) {
    throw new EventError("event-full", `This event takes ${most} entrants.`);
  }
  entrants.push(...newcomers);
  return newcomers.map(({ id, name }) => ({ kind: "entered", entrant: id, name, late: rounds.length > 0 }));
}

export function rename(event: Tournament, id: string, name: string): Deed[] {
  const entrant = entrantOf(event, id);
  const was = entrant.name;
  entrant.name = name;
  return was === name ? [] : [{ kind: "renamed", entrant: id, name, was }];
}

/**
 * Before the first round it takes the entrant off the list. Later their results stay, and they lose a table
 * that is still open, unless a score has been entered there.
 */
export function withdraw(event: Tournament, id: string): Deed[] {
  const entrant = entrantOf(event, id);
  if (event.rounds.length === 0) {
    event.entrants = event.entrants.filter((other) => other !== entrant);
    return [{ kind: "removed", entrant: id, name: entrant.name }];
  }
  if (entrant.withdrawn) return [];
  entrant.withdrawn = true;
  const rulings = openTables(event)
    .filter(({ seating, game }) => seating.players.includes(id) && !seating.games[game]?.claims)
    .flatMap(({ round, table, seating }) =>
      rule(event, { round, table }, { winner: seating.players[0] === id ? 1 : 0, reason: "withdrawn" }),
    );
  return [{ kind: "withdrawn", entrant: id, name: entrant.name }, ...rulings];
}

/** An event that is over stays as it is, and so does one whose list they have left. */
export function withdrawIfPlaying(event: Tournament, id: string): Deed[] {
  return isFinished(event) || !event.entrants.some((entrant) => entrant.id === id) ? [] : withdraw(event, id);
}

/** For somebody who has deleted their account. They may have been taken off the list before. */
export function anonymise(event: Tournament, id: string, name: string): Deed[] {
  const entrant = event.entrants.find((candidate) => candidate.id === id);
  if (!entrant) return [];
  entrant.name = name;
  return [{ kind: "anonymised", entrant: id, name }, ...withdrawIfPlaying(event, id)];
}

export function reinstate(event: Tournament, id: string): Deed[] {
  const entrant = entrantOf(event, id);
  if (!entrant.withdrawn) return [];
  entrant.withdrawn = undefined;
  return [{ kind: "reinstated", entrant: id, name: entrant.name }];
}
