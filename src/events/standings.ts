// The ranking, with every term of every figure, so that a page can explain it.
import { FIGURES, type Figure, type Round, type Standing, type Tournament } from "../protocol/events.ts";
import { otherSide, outcomeOf, SIDES, termsOf } from "./outcome.ts";

/** A decided table as one of its players saw it, or a bye, which has no opponent. */
export interface Meeting {
  round: number;
  opponent?: string;
  won: number;
  scored: number;
  conceded: number;
}

export interface CountedMeeting extends Meeting {
  opponentWins: number;
  /** Both Buchholz figures leave out the lowest, and the median the highest too. */
  extreme?: "lowest" | "highest";
}

export interface Place extends Standing {
  /** From 1. Entrants whom nothing tells apart share one. */
  rank: number;
  /** Larger for whoever got further in the knockout, and 0 outside it. */
  progress: number;
  meetings: CountedMeeting[];
}

const sum = (numbers: number[]): number => numbers.reduce((total, number) => total + number, 0);

/** A knockout that follows other rounds orders its entrants, but adds nothing to their figures. */
function meetingsOf({ settings, entrants, rounds }: Tournament): Map<string, Meeting[]> {
  const meetings = new Map<string, Meeting[]>(entrants.map(({ id }) => [id, []]));
  for (const [index, round] of rounds.entries()) {
    if (round.stage !== settings.format) continue;
    for (const table of round.tables) {
      const { wins, points } = outcomeOf(table, termsOf(settings, round));
      if (!wins) continue;
      for (const side of SIDES) {
        const other = otherSide(side);
        const meeting = { opponent: table.players[other], won: wins[side], scored: points[side] };
        meetings.get(table.players[side])?.push({ round: index + 1, ...meeting, conceded: points[other] });
      }
    }
    if (round.stage === "round-robin") continue;
    for (const bye of round.byes) meetings.get(bye)?.push({ round: index + 1, won: 1, scored: 0, conceded: 0 });
  }
  return meetings;
}

/** Within a round: out, still playing, through. The game for third place only orders those who are out already. */
function progressOf({ settings, rounds }: Tournament): Map<string, number> {
  const progress = new Map<string, number>();
  const knockout = rounds.filter(({ stage }: Round) => stage === "knockout");
  for (const [depth, round] of knockout.entries()) {
    for (const bye of round.byes) progress.set(bye, 4 * depth + 4);
    for (const table of round.tables) {
      const { wins } = outcomeOf(table, termsOf(settings, round));
      for (const [side, entrant] of table.players.entries()) {
        const inBracket = wins ? 2 + 2 * wins[side] : 3;
        progress.set(entrant, 4 * depth + (round.line?.includes(entrant) ? inBracket : (wins?.[side] ?? 0)));
      }
    }
  }
  return progress;
}

/** The first thing that tells two entrants apart. */
export function separator(one: Place, other: Place): Figure | "progress" | undefined {
  return (["progress", ...FIGURES] as const).find((figure) => one[figure] !== other[figure]);
}

/** Best first; in the order of entry where nothing tells entrants apart. */
export function placesOf(event: Tournament): Place[] {
  const meetingsBy = meetingsOf(event);
  const progress = progressOf(event);
  const wins = new Map([...meetingsBy].map(([entrant, meetings]) => [entrant, sum(meetings.map(({ won }) => won))]));

  const places = [...meetingsBy].map(([entrant, met]): Place => {
    const meetings = met.map((meeting): CountedMeeting => {
      return { ...meeting, opponentWins: wins.get(meeting.opponent ?? "") ?? 0 };
    });
    const [lowest, ...rest] = meetings.toSorted((one, other) => one.opponentWins - other.opponentWins);
    if (lowest) lowest.extreme = "lowest";
    if (rest.length > 0) rest[rest.length - 1].extreme = "highest";
    const counted = rest.map(({ opponentWins }) => opponentWins);
    return {
      entrant,
      wins: wins.get(entrant) ?? 0,
      buchholzCut1: sum(counted),
      buchholzMedian: sum(counted.slice(0, -1)),
      difference: sum(meetings.map(({ scored, conceded }) => scored - conceded)),
      rank: 1,
      progress: progress.get(entrant) ?? 0,
      meetings,
    };
  });

  places.sort((one, other) => {
    const figure = separator(one, other);
    return figure ? other[figure] - one[figure] : 0;
  });
  for (let index = 1; index < places.length; index++) {
    places[index].rank = separator(places[index - 1], places[index]) ? index + 1 : places[index - 1].rank;
  }
  return places;
}

/** The places of those who have not withdrawn. */
export function activePlaces(event: Tournament): Place[] {
  const withdrawn = new Set(event.entrants.filter((entrant) => entrant.withdrawn).map(({ id }) => id));
  return placesOf(event).filter(({ entrant }) => !withdrawn.has(entrant));
}
