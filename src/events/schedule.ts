// What comes next in an event.
import type { Format, Pair, Tournament } from "../protocol/events.ts";
import { nextDraw } from "./knockout.ts";
import { fixturesOf } from "./league.ts";
import { openTables } from "./outcome.ts";

export function hasKnockoutBegun({ rounds }: Tournament): boolean {
  return rounds.at(-1)?.stage === "knockout";
}

export function fixturesToCome(event: Tournament): Pair<string>[][] {
  return event.settings.format === "round-robin" && !hasKnockoutBegun(event) ? fixturesOf(event) : [];
}

/** The kind of round that is paired next, if any is. */
export function nextStage(event: Tournament): Format | undefined {
  const { settings, rounds } = event;
  const last = rounds.at(-1);
  if (!last) return settings.format;
  if (last.line)
    return (openTables(event).length > 0 ? last.line.length > 2 : nextDraw(event)) ? "knockout" : undefined;
  if (settings.format === "swiss" && rounds.length < (settings.rounds ?? 0)) return "swiss";
  if (fixturesToCome(event).length > 0) return "round-robin";
  return nextDraw(event) && "knockout";
}

export function isFinished(event: Tournament): boolean {
  return openTables(event).length === 0 && !nextStage(event);
}
