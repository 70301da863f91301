// A round robin. It follows the circle method, and makes up what a late entry or a change by hand has left out.
import type { Pair, Tournament } from "../protocol/events.ts";
import { cheapestPairs } from "./matching.ts";

const keyOf = (pair: Pair<string>): string => pair.toSorted().join(" ");

/** Every pair once, with everybody starting half of their games, or as near as can be. */
function circle(ids: string[]): Pair<string>[][] {
  const turning = ids.length % 2 === 0 ? ids.length - 1 : ids.length;
  const fixed = ids.at(turning);
  return Array.from({ length: turning }, (_, round) => {
    const tables: Pair<string>[] = [];
    if (fixed) tables.push(round % 2 === 0 ? [ids[round], fixed] : [fixed, ids[round]]);
    for (let step = 1; step < turning / 2; step++) {
      const [ahead, behind] = [ids[(round + step) % turning], ids[(round - step + turning) % turning]];
      tables.push(step % 2 === 0 ? [ahead, behind] : [behind, ahead]);
    }
    return tables;
  });
}

/** As many overdue pairs as fit beside a round's own, first for those who have most to make up. */
function madeUp(overdue: Pair<string>[], busy: string[]): Pair<string>[] {
  const byKey = new Map(overdue.map((pair) => [keyOf(pair), pair]));
  const owed = new Map<string, number>();
  for (const id of overdue.flat()) owed.set(id, (owed.get(id) ?? 0) + 1);
  const free = [...owed].filter(([id]) => !busy.includes(id));
  const pairs = cheapestPairs(free, ([one, oneOwes], [other, otherOwes]) =>
    byKey.has(keyOf([one, other])) ? 2 * overdue.length - oneOwes - otherOwes : undefined,
  );
  return pairs.map(([[one], [other]]) => byKey.get(keyOf([one, other])) as Pair<string>);
}

/** The rounds that are still to be paired. */
export function fixturesOf({ entrants, rounds }: Tournament): Pair<string>[][] {
  const met = new Set(rounds.flatMap(({ tables }) => tables.map(({ players }) => keyOf(players))));
  const active = new Set(entrants.filter(({ withdrawn }) => !withdrawn).map(({ id }) => id));
  const isDue = (pair: Pair<string>): boolean => pair.every((id) => active.has(id)) && !met.has(keyOf(pair));
  // Whoever has withdrawn keeps their place in the circle, so that the others' dates hold.
  const plan = circle(entrants.map(({ id }) => id));
  const fixtures: Pair<string>[][] = [];
  for (let round = rounds.length; ; round++) {
    const planned = plan.at(round)?.filter(isDue) ?? [];
    const tables = [...planned, ...madeUp(plan.slice(0, round).flat().filter(isDue), planned.flat())];
    if (tables.length > 0) fixtures.push(tables);
    else if (round >= plan.length) return fixtures;
    for (const pair of tables) met.add(keyOf(pair));
  }
}
