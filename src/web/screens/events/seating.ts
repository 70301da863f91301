// One table, with all that is needed to show it and to send its result.
import { type Outcome, outcomeOf, type Terms, termsOf } from "../../../events/outcome.ts";
import type { Pair, Table, TableAddress, Tournament } from "../../../protocol/events.ts";

export interface Seating extends Table, TableAddress {
  names: Pair<string>;
  terms: Terms;
  outcome: Outcome;
  /** Under the event's own. */
  path: string;
  forThirdPlace: boolean;
}

export function seatingsOf(event: Tournament, number: number, nameOf: (entrant: string) => string): Seating[] {
  const round = event.rounds[number - 1];
  const terms = termsOf(event.settings, round);
  return round.tables.map((table, index) => ({
    ...table,
    round: number,
    table: index + 1,
    names: [nameOf(table.players[0]), nameOf(table.players[1])],
    terms,
    outcome: outcomeOf(table, terms),
    path: `/rounds/${number}/tables/${index + 1}`,
    forThirdPlace: round.line?.includes(table.players[0]) === false,
  }));
}
