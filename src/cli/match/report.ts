// A match's result in words.
import type { CliText } from "../language.ts";
import type { Estimate } from "./statistics.ts";
import type { Summary } from "./tally.ts";

export const SIDE_LETTERS = ["A", "B"] as const;

function withInterval(t: CliText, key: string, { value, low, high }: Estimate): string {
  if (Number.isNaN(value)) return t("match.none");
  const [shown, from, to] = [value, low, high].map((number) => t(`match.number.${key}`, { number }));
  return t("match.interval", { value: shown, low: from, high: to });
}

/** Short enough to follow a progress bar. */
export function describeStanding(t: CliText, { games, wins, draws, losses, share }: Summary): string {
  return games === 0 ? "" : `+${wins} =${draws} -${losses}  ${t("match.number.share", { number: share.value })}`;
}

export function describeMatch(t: CliText, names: readonly string[], seed: number, summary: Summary): string[] {
  const { games, wins, draws, losses, sprt, skill, sides } = summary;
  const sideLines = sides.flatMap((side, index) => [
    `${SIDE_LETTERS[index]}: ${names[index]}`,
    ...(Number.isNaN(side.meanTurnMs) ? [] : [`   ${t("match.times", { ...side })}`]),
    ...(side.forfeits > 0 ? [`   ${t("match.forfeits", { count: side.forfeits })}`] : []),
  ]);
  const estimates = (["share", "margin", "elo"] as const).map(
    (key) => `  ${t(`match.${key}`).padEnd(10)}${withInterval(t, key, summary[key])}`,
  );
  const withoutLuck = skill && [
    t("match.withoutLuck"),
    ...(["share", "margin"] as const).map(
      (key) => `  ${t(`match.${key}`).padEnd(10)}${withInterval(t, key, skill[key])}`,
    ),
  ];
  const test = sprt && t(`match.sprt.${sprt.verdict}`, { low: sprt.elo[0], high: sprt.elo[1], llr: sprt.llr });
  return [
    ...sideLines,
    "",
    t("match.result", { games, wins, draws, losses, seed }),
    ...estimates,
    ...(withoutLuck ?? []),
    ...(test ? [test] : []),
  ];
}
