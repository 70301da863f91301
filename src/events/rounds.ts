// What the organiser does with rounds. Like all changes to an event, each alters it in place and says what was done.
import type { Deed, Format, Pair, Round, Table, Tournament } from "../protocol/events.ts";
import { timeLeft } from "./clock.ts";
import { EventError } from "./error.ts";
import { type Draw, nextDraw } from "./knockout.ts";
import { openTables } from "./outcome.ts";
import { fixturesToCome, nextStage } from "./schedule.ts";
import { pairSwiss } from "./swiss.ts";

export interface RoundRequest {
  tables?: Pair<string>[];
  /** Lets a round robin go on while a postponed game is missing. */
  early?: boolean;
}

export interface ClockRequest {
  running: boolean;
  remainingMs?: number;
}

const activeIds = ({ entrants }: Tournament): string[] =>
  entrants.flatMap(({ id, withdrawn }) => (withdrawn ? [] : id));

const newTable = (players: Pair<string>, { revision }: Tournament): Table => ({ players, games: [], revision });

function refuse(message: string): never {
  throw new EventError("bad-pairing", `tables: ${message}`);
}

/** Checks a pairing made by hand, and gives those of `expected` whom it leaves out. */
function leftOut(tables: Pair<string>[], allowed: string[], expected: string[]): string[] {
  const unseated = new Set(allowed);
  for (const id of tables.flat()) {
    if (unseated.delete(id)) continue;
    refuse(`entrant "${id}" ${allowed.includes(id) ? "is named twice" : "is not one who can play in this round"}`);
  }
  return expected.filter((id) => unseated.has(id));
}

function handMade(stage: Format, tables: Pair<string>[], allowed: string[], expected: string[]): Draw {
  const byes = leftOut(tables, allowed, expected);
  if (stage === "swiss" && byes.length > 1)
    refuse(`${byes.length} entrants are left out, but only one can have the bye`);
  return { tables, byes };
}

/** The same bracket, with its places given to others of its entrants. */
function redrawn(draw: Draw, tables: Pair<string>[]): Draw {
  const before = [...draw.tables.flat(), ...draw.byes];
  const byes = leftOut(tables, before, before);
  if (tables.length !== draw.tables.length) refuse(`this round of the knockout has ${draw.tables.length} tables`);
  const after = [...tables.flat(), ...byes];
  return { ...draw, tables, byes, line: draw.line?.map((id) => id && after[before.indexOf(id)]) };
}

function drawFor(event: Tournament, stage: Format, tables: Pair<string>[] | undefined, random: () => number): Draw {
  const active = activeIds(event);
  if (stage === "knockout") {
    const draw = nextDraw(event) as Draw;
    return tables ? redrawn(draw, tables) : draw;
  }
  if (stage === "swiss" && !tables) return pairSwiss(event, random);
  return handMade(stage, tables ?? fixturesToCome(event)[0], active, active);
}

export function pairRound(event: Tournament, request: RoundRequest, now: number, random: () => number): Deed[] {
  const stage = nextStage(event);
  const [missing] = openTables(event);
  if (missing && !(request.early && stage === "round-robin")) {
    throw new EventError(
      "result-missing",
      `The result of table ${missing.table} in round ${missing.round} is missing.`,
    );
  }
  if (!stage) throw new EventError("no-more-rounds");
  const underWay = stage === "knockout" && event.rounds.length > 0;
  if (!underWay && activeIds(event).length < 2) throw new EventError("too-few-entrants");

  const { tables, ...draw } = drawFor(event, stage, request.tables, random);
  const remainingMs = event.settings.roundMinutes * 60_000;
  // In a hall the organiser starts the clock, once everybody has sat down.
  const runsAtOnce = event.settings.tables === "online" || event.settings.roundMinutes >= 24 * 60;
  const clock = runsAtOnce ? { remainingMs, since: now } : { remainingMs };
  event.rounds.push({ stage, ...draw, tables: tables.map((players) => newTable(players, event)), clock });
  return [{ kind: "paired", round: event.rounds.length, byHand: request.tables !== undefined }];
}

export function roundAt({ rounds }: Tournament, number: number): Round {
  const round: Round | undefined = rounds[number - 1];
  if (!round) throw new EventError("no-such-table");
  return round;
}

function lastRound(event: Tournament, number: number): Round {
  const round = roundAt(event, number);
  if (number !== event.rounds.length) throw new EventError("not-last-round");
  return round;
}

/** A table that stays as it was keeps its games. Somebody who entered after the pairing need not be seated. */
export function changePairing(event: Tournament, number: number, tables: Pair<string>[]): Deed[] {
  const round = lastRound(event, number);
  const was = round.tables.map(({ players }) => players);
  if (String(was) === String(tables)) return [];
  const active = activeIds(event);
  const paired = [...was.flat(), ...round.byes];
  const expected = paired.filter((id) => active.includes(id));
  const draw = round.line
    ? redrawn({ tables: was, byes: round.byes, line: round.line }, tables)
    : handMade(round.stage, tables, [...active, ...paired], expected);

  const before = new Map(round.tables.map((table) => [String(table.players), table]));
  const seated = tables.map((players) => before.get(String(players)) ?? newTable(players, event));
  const lost = round.tables.filter((table) => !seated.includes(table));
  if (lost.some(({ games }) => games.some(({ result }) => result))) throw new EventError("has-result");
  for (const [index, table] of seated.entries()) if (table !== round.tables[index]) table.revision = event.revision;
  Object.assign(round, draw, { tables: seated });
  return [{ kind: "re-paired", round: number, tables, was }];
}

/** The log keeps the round's results. */
export function takeBackRound(event: Tournament, number: number): Deed[] {
  const was = lastRound(event, number).tables.map(({ players, games, ruling }) => ({ players, games, ruling }));
  event.rounds.pop();
  return [{ kind: "taken-back", round: number, was }];
}

export function setRoundClock(event: Tournament, number: number, clock: ClockRequest, now: number): Deed[] {
  const round = roundAt(event, number);
  const { running, remainingMs = timeLeft(round.clock, now) } = clock;
  round.clock = running ? { remainingMs, since: now } : { remainingMs };
  return [{ kind: "clock", round: number, remainingMs, running }];
}
