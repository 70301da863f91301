// What the organiser may still change once an event exists.
import type { Deed, EventSettings, Tournament } from "../protocol/events.ts";
import { EventError } from "./error.ts";
import { hasKnockoutBegun } from "./schedule.ts";

export type SettingsChange = Partial<
  Pick<
    EventSettings,
    "name" | "rounds" | "cut" | "thirdPlace" | "roundMinutes" | "absenceMinutes" | "automatic" | "open"
  >
>;

export function checkSettings({ format, rounds, cut }: EventSettings): void {
  if (format === "swiss" && rounds === undefined) {
    throw new EventError("bad-settings", "rounds: a Swiss event needs a number of rounds");
  }
  if (format === "knockout" && cut > 0) throw new EventError("bad-settings", "cut: a knockout takes all its entrants");
}

export function changeSettings(event: Tournament, wanted: SettingsChange): Deed[] {
  const differing = Object.entries(wanted).filter(
    ([key, value]) => event.settings[key as keyof SettingsChange] !== value,
  );
  const changes: SettingsChange = Object.fromEntries(differing);
  if (hasKnockoutBegun(event) && ("rounds" in changes || "cut" in changes)) {
    throw new EventError("bad-settings", "The knockout has begun: take its rounds back first.");
  }
  if (changes.rounds !== undefined && changes.rounds < event.rounds.length) {
    throw new EventError("bad-settings", `rounds: ${event.rounds.length} have been paired already`);
  }
  Object.assign(event.settings, changes);
  checkSettings(event.settings);
  return differing.length > 0 ? [{ kind: "settings", changes }] : [];
}
