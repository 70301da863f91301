// Why an entrant stands where they do.
import { type CountedMeeting, type Place, separator } from "../../../events/standings.ts";
import type { Figure } from "../../../protocol/events.ts";
import type { Say } from "./strings.ts";
import { signed, withHalves } from "./wording.ts";

export function figureText(place: Place, figure: Figure): string {
  return (figure === "difference" ? signed : withHalves)(place[figure]);
}

/** How a figure adds up, such as "3 + 2 + 2½ = 7½". */
export function sumOf(place: Place, figure: Figure): string {
  const { meetings } = place;
  const opponentsWins = (counted: CountedMeeting[]): number[] => counted.map(({ opponentWins }) => opponentWins);
  const total = (side: "scored" | "conceded"): number => meetings.reduce((sum, meeting) => sum + meeting[side], 0);
  if (figure === "difference") return `${total("scored")} − ${total("conceded")} = ${figureText(place, figure)}`;
  const terms = {
    wins: meetings.map(({ won }) => won),
    buchholzCut1: opponentsWins(meetings.filter(({ extreme }) => extreme !== "lowest")),
    buchholzMedian: opponentsWins(meetings.filter(({ extreme }) => !extreme)),
  }[figure];
  return (terms.length > 1 ? `${terms.map(withHalves).join(" + ")} = ` : "") + figureText(place, figure);
}

/** What tells `place` from a neighbour in the standings. */
export function comparison(t: Say, place: Place, other: Place, name: string): string {
  const figure = separator(place, other);
  if (!figure) return t("explain.level", { name });
  const side = place[figure] > other[figure] ? "ahead" : "behind";
  if (figure === "progress") return t(`explain.${side}.progress`, { name });
  const values = { name, own: figureText(place, figure), theirs: figureText(other, figure) };
  return t(`explain.${side}.figure`, { ...values, reason: t(`explain.by.${figure}`) });
}
