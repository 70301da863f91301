// A knockout's bracket, a round at a time.
import type { Pair, Round, Tournament } from "../protocol/events.ts";
import { termsOf, winnerOf } from "./outcome.ts";
import { activePlaces } from "./standings.ts";

type Line = (string | null)[];

export interface Draw extends Pick<Round, "byes" | "line" | "seeds"> {
  tables: Pair<string>[];
}

/** The seeds from top to bottom, from 0, such that the best meet last: 0 3 1 2 for four. */
function seedOrder(entrants: number): number[] {
  let order = [0];
  while (order.length < entrants) order = order.flatMap((seed, _, { length }) => [seed, 2 * length - 1 - seed]);
  return order;
}

function neighbours(line: Line): string[][] {
  const pairAt = (index: number): string[] => line.slice(2 * index, 2 * index + 2).filter((id) => id !== null);
  return Array.from({ length: line.length / 2 }, (_, index) => pairAt(index));
}

function drawOf(line: Line, seeds: string[], forThirdPlace: string[] = []): Draw {
  const pairs = [...neighbours(line), forThirdPlace].filter(({ length }) => length === 2);
  return {
    line,
    // The higher seed starts.
    tables: pairs.map(
      (pair) => pair.toSorted((one, other) => seeds.indexOf(one) - seeds.indexOf(other)) as Pair<string>,
    ),
    byes: neighbours(line).flatMap((pair) => (pair.length === 1 ? pair : [])),
  };
}

/** Seeded by the standings, which before any round are the order of entry. */
function firstDraw(event: Tournament): Draw | undefined {
  const { format, cut } = event.settings;
  const ranked = activePlaces(event).map(({ entrant }) => entrant);
  const seeds = format === "knockout" ? ranked : ranked.slice(0, cut);
  const line = seedOrder(seeds.length).map((seed) => seeds.at(seed) ?? null);
  return seeds.length < 2 ? undefined : { ...drawOf(line, seeds), seeds };
}

/** The knockout's next round, unless it is over. A table that is not decided sends nobody through. */
export function nextDraw(event: Tournament): Draw | undefined {
  const { settings, entrants, rounds } = event;
  const seeds = rounds.find((round) => round.seeds)?.seeds;
  const last = rounds.at(-1);
  if (!seeds || !last?.line) return firstDraw(event);

  const isActive = (id: string): boolean => entrants.some((entrant) => entrant.id === id && !entrant.withdrawn);
  const through = new Set([...last.byes, ...last.tables.map((table) => winnerOf(table, termsOf(settings, last)))]);
  const advance = (line: Line): Line =>
    neighbours(line).map((pair) => pair.find((id) => through.has(id) && isActive(id)) ?? null);
  const beaten = last.tables.flatMap(({ players }) => players).filter((id) => !through.has(id) && isActive(id));
  const forThirdPlace = settings.thirdPlace && last.line.length === 4 ? beaten : [];

  // Withdrawals can leave a round with nothing but byes, which is skipped.
  for (let line = advance(last.line); line.length > 1; line = advance(line)) {
    const draw = drawOf(line, seeds, forThirdPlace);
    if (draw.tables.length > 0) return draw;
  }
  return undefined;
}
