import type { Translate } from "../../i18n.ts";
import type { strings } from "./strings.ts";

/** Rounds up, so that a clock shows zero only when it has run out. */
export function formatTime(t: Translate<typeof strings>, ms: number): string {
  const seconds = Math.ceil(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  if (hours >= 24) return t("clock.daysHours", { days: Math.floor(hours / 24), hours: hours % 24 });
  if (hours >= 2) return t("clock.hoursMinutes", { hours, minutes: minutes % 60 });
  return `${minutes}:${String(seconds % 60).padStart(2, "0")}`;
}
