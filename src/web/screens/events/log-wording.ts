// The log's entries in words.
import type { Deed, EventSettings, Pair, Table } from "../../../protocol/events.ts";
import type { Say } from "./strings.ts";
import { describeMinutes, describeRuling, describeScores, describeTimeLeft } from "./wording.ts";

function describeSetting(t: Say, key: string, value: unknown): string {
  const label = t(`field.${key as keyof EventSettings & "name"}`);
  if (typeof value === "boolean") return `${label}: ${t(value ? "log.on" : "log.off")}`;
  return `${label}: ${key.endsWith("Minutes") ? describeMinutes(t, value as number) : value}`;
}

export function describeDeed(t: Say, deed: Deed, nameOf: (entrant: string) => string, duels: boolean): string {
  const namesOf = ([first, second]: Pair<string>): Pair<string> => [nameOf(first), nameOf(second)];
  const onlyIn = (tables: Pair<string>[], others: Pair<string>[]): string =>
    tables
      .filter((table) => !others.some((other) => String(other) === String(table)))
      .map((table) => namesOf(table).join(" – "))
      .join(", ") || "–";
  const resultsOf = ({ players, games, ruling }: Omit<Table, "revision">): string[] => [
    ...games.flatMap(({ result }) => (result ? describeScores(t, namesOf(players), result) : [])),
    ...(ruling ? [describeRuling(t, namesOf(players), ruling)] : []),
  ];

  if ("players" in deed) {
    const names = namesOf(deed.players);
    const where = t(duels && "game" in deed ? "log.atGame" : "log.atTable", { ...deed });
    const values = {
      result: "result" in deed && describeScores(t, names, deed.result),
      was: "was" in deed && describeScores(t, names, deed.was),
      ruling: "ruling" in deed && describeRuling(t, names, deed.ruling),
    };
    return `${where}: ${t(`log.${deed.kind}`, values)}`;
  }
  switch (deed.kind) {
    case "settings":
      return Object.entries(deed.changes)
        .map(([key, value]) => describeSetting(t, key, value))
        .join("; ");
    case "entered":
      return t(deed.late ? "log.enteredLate" : "log.entered", deed);
    case "paired":
      return t(deed.byHand ? "log.pairedByHand" : "log.paired", deed);
    case "re-paired":
      return t("log.re-paired", {
        round: deed.round,
        now: onlyIn(deed.tables, deed.was),
        was: onlyIn(deed.was, deed.tables),
      });
    case "taken-back":
      return [t("log.taken-back", { round: deed.round }), ...deed.was.flatMap(resultsOf)].join(" · ");
    case "clock":
      return t(deed.running ? "log.clockRuns" : "log.clockStands", {
        ...deed,
        time: describeTimeLeft(t, deed.remainingMs),
      });
    default:
      return t(`log.${deed.kind}`, deed);
  }
}
