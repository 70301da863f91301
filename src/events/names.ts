// Entrants' names, as pasted and as shown.
import type { Entrant } from "../protocol/events.ts";
import { NOT_IN_NAMES } from "../protocol/games.ts";

/** Two names with the same key are the same to a reader. */
export const nameKey = (name: string): string => name.normalize().trim().replace(/\s+/g, " ").toLowerCase();

/** One name a line. A spreadsheet's cells, such as a first and a last name, are joined. */
export function pastedNames(text: string): string[] {
  const lines = text.split(/\r\n?|\n/).map((line) => line.replace(/\s+/g, " ").replace(NOT_IN_NAMES, "").trim());
  return lines.filter((line) => line !== "");
}

/** Each entrant's name by id, with a number after that of a namesake. */
export function labelsOf(entrants: readonly Entrant[]): Map<string, string> {
  const counts = new Map<string, number>();
  return new Map(
    entrants.map(({ id, name }) => {
      const count = (counts.get(nameKey(name)) ?? 0) + 1;
      counts.set(nameKey(name), count);
      return [id, count > 1 ? `${name} (${count})` : name];
    }),
  );
}
