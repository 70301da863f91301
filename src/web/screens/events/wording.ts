// An event's facts in words.
import { gameWinner, inTurnOrder, type Terms } from "../../../events/outcome.ts";
import type { EventSettings, Pair, Result, Round, Ruling } from "../../../protocol/events.ts";
import type { Say } from "./strings.ts";

/** Wins come in halves. */
export function withHalves(value: number): string {
  return value % 1 === 0 ? String(value) : `${Math.floor(value) || ""}½`;
}

export function signed(value: number): string {
  return value > 0 ? `+${value}` : String(value).replace("-", "−");
}

export function describeFormat(t: Say, { format, rounds, cut, bestOf, tables }: EventSettings): string {
  return [
    format === "swiss" ? t("facts.swiss", { count: rounds }) : t(`format.${format}`),
    ...(cut > 0 ? [t("facts.cut", { cut })] : []),
    ...(bestOf > 1 ? [t("bestOf.of3")] : []),
    t(`tables.${tables}`),
  ].join(" · ");
}

export function roundName(t: Say, { line }: Round, number: number): string {
  if (!line) return t("round.numbered", { number });
  const size = ([2, 4, 8] as const).find((named) => named === line.length);
  return size ? t(`round.last${size}`) : t("round.lastMany", { size: line.length });
}

export function describeMinutes(t: Say, minutes: number): string {
  if (minutes >= 1440 && minutes % 1440 === 0) return t("time.days", { count: minutes / 1440 });
  if (minutes >= 120 && minutes % 60 === 0) return t("time.hours", { count: minutes / 60 });
  return t("time.minutes", { count: minutes });
}

/** Rounds up, so that a clock shows zero only when it has run out. */
export function describeTimeLeft(t: Say, ms: number): string {
  const seconds = Math.ceil(ms / 1000);
  const hours = Math.round(seconds / 3600);
  if (hours >= 48) return t("time.days", { count: Math.round(hours / 24) });
  if (hours > 3) return t("time.hours", { count: hours });
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

export function describeScores(t: Say, [first, second]: Pair<string>, { scores, forfeit }: Result): string {
  const text = `${first} ${scores[0]} : ${scores[1]} ${second}`;
  return forfeit === undefined ? text : `${text} (${t("result.forfeit", { name: [first, second][forfeit] })})`;
}

/** `game` is the index within a duel. */
export function describeWinner(t: Say, names: Pair<string>, result: Result, game: number, terms: Terms): string {
  const winner = gameWinner(result, game, terms);
  if (winner === undefined) return t("result.half");
  const byTie = result.forfeit === undefined && result.scores[0] === result.scores[1];
  return t(byTie ? "result.winsTie" : "result.wins", { name: names[winner], starter: inTurnOrder(names, game)[0] });
}

export function describeRuling(t: Say, names: Pair<string>, { winner, reason, note }: Ruling): string {
  const text =
    typeof winner === "number"
      ? t(`ruling.${reason}`, { winner: names[winner], loser: names[1 - winner] })
      : t(winner === "neither" && reason === "absent" ? "ruling.nobodyCame" : `ruling.${winner}`);
  return note ? `${text} (${note})` : text;
}
