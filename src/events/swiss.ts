// A Swiss round, as a weighted matching.
import type { Pair, Tournament } from "../protocol/events.ts";
import { EventError } from "./error.ts";
import { cheapestPairs } from "./matching.ts";
import { activePlaces } from "./standings.ts";

/** How many more games an entrant may have started than not started, or fewer. */
const START_LIMIT = 2;

interface Contender {
  id: string;
  /** From 0, in the standings. */
  position: number;
  wins: number;
  starts: number;
  /** Games started less games not started. */
  lead: number;
  byes: number;
  met: Set<string>;
  lot: number;
}

function contendersOf(event: Tournament, random: () => number): Contender[] {
  const contenders = activePlaces(event).map(({ entrant: id, wins }, position): Contender => {
    return { id, position, wins, starts: 0, lead: 0, byes: 0, met: new Set(), lot: random() };
  });
  const byId = new Map(contenders.map((contender) => [contender.id, contender]));
  for (const { players } of event.rounds.flatMap(({ tables }) => tables)) {
    for (const [side, id] of players.entries()) {
      const contender = byId.get(id);
      if (!contender) continue;
      contender.met.add(players[1 - side]);
      contender.starts += 1 - side;
      contender.lead += side === 0 ? 1 : -1;
    }
  }
  for (const id of event.rounds.flatMap(({ byes }) => byes)) {
    const contender = byId.get(id);
    if (contender) contender.byes++;
  }
  return contenders;
}

function mayStart(starter: Contender, other: Contender): boolean {
  return starter.lead < START_LIMIT && other.lead > -START_LIMIT;
}

/** Whoever has started less starts. Only against a late entrant can that break the limit, which then comes first. */
function seated([one, other]: Pair<Contender>): Pair<Contender> {
  const order = one.starts - other.starts || one.lead - other.lead || one.lot - other.lot;
  const [due, second] = order < 0 ? [one, other] : [other, one];
  return mayStart(due, second) ? [due, second] : [second, due];
}

function pairAll(contenders: Contender[]): Pair<Contender>[] | undefined {
  // Half a win between two rivals outweighs the starts at all tables together.
  const scoreWeight = contenders.length;
  const pairs = cheapestPairs(
    contenders.toSorted((one, other) => one.lot - other.lot),
    (one, other) => {
      if (one.met.has(other.id) || !(mayStart(one, other) || mayStart(other, one))) return undefined;
      const bothDueTheSame = one.lead * other.lead > 0;
      return scoreWeight * (2 * (one.wins - other.wins)) ** 2 + Number(bothDueTheSame);
    },
  );
  return pairs.length * 2 === contenders.length ? pairs : undefined;
}

/** The leaders are at the first table. `random` draws the lots among equals. */
export function pairSwiss(event: Tournament, random: () => number): { tables: Pair<string>[]; byes: string[] } {
  const contenders = contendersOf(event, random);
  const fewestByes = Math.min(...contenders.map(({ byes }) => byes));
  const dueABye = contenders.filter(({ byes }) => byes === fewestByes).reverse();
  for (const bye of contenders.length % 2 === 1 ? dueABye : [undefined]) {
    const pairs = pairAll(contenders.filter((contender) => contender !== bye));
    if (!pairs) continue;
    const best = ([one, other]: Pair<Contender>): number => Math.min(one.position, other.position);
    const tables = pairs.sort((one, other) => best(one) - best(other)).map(seated);
    return { tables: tables.map(([starter, other]) => [starter.id, other.id]), byes: bye ? [bye.id] : [] };
  }
  throw new EventError("no-legal-pairing");
}
