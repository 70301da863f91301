// The way in to the puzzles: today's, the next for this solver, and one of each theme.
import { CalendarDays, Church, Combine, Hourglass, LifeBuoy, Puzzle, ShieldBan, Wheat } from "lucide-react";
import type { JSX } from "react";
import { FIRST_PROGRESS, puzzleOfTheDay } from "../../../puzzles/progress.ts";
import { PUZZLE_THEMES } from "../../../puzzles/puzzle.ts";
import { useStrings } from "../../i18n.ts";
import { useStored } from "../../storage.ts";
import { Doors } from "../../ui/Doors.tsx";
import { Page } from "../../ui/Page.tsx";
import { nextAddress, PUZZLES, savedProgress } from "./collection.ts";
import { strings } from "./strings.ts";

const LOOKS = {
  block: { icon: ShieldBan, glass: "ruby" },
  join: { icon: Combine, glass: "sapphire" },
  field: { icon: Wheat, glass: "emerald" },
  cathedral: { icon: Church, glass: "violet" },
  meeple: { icon: LifeBuoy, glass: "ochre" },
  last: { icon: Hourglass, glass: "sapphire" },
} as const;

export default function Puzzles(): JSX.Element {
  const t = useStrings(strings);
  const progress = useStored(savedProgress) ?? FIRST_PROGRESS;
  const isSolved = ({ id }: { id: string }): boolean => progress.results[id]?.solved === true;
  const today = puzzleOfTheDay(PUZZLES, Date.now());
  const main = [
    {
      id: "next",
      icon: Puzzle,
      glass: "ruby",
      href: nextAddress(progress),
      name: t("next"),
      line: t(progress.attempts > 0 ? "rating" : "unrated", { rating: progress.rating }),
    },
    {
      id: "today",
      icon: CalendarDays,
      glass: "ochre",
      href: `/puzzles/${today.id}`,
      name: t("today.name"),
      line: t(isSolved(today) ? "today.solved" : "today.line"),
    },
  ] as const;
  const themes = PUZZLE_THEMES.map((theme) => {
    const puzzles = PUZZLES.filter((puzzle) => puzzle.theme === theme);
    const line = t("tally", { solved: puzzles.filter(isSolved).length, total: puzzles.length });
    return { id: theme, ...LOOKS[theme], href: nextAddress(progress, theme), name: t(`theme.${theme}`), line };
  });
  return (
    <Page title={t("title")} wide>
      <Doors label={t("title")} doors={main} />
      <h2>{t("byTheme")}</h2>
      <Doors label={t("byTheme")} doors={themes} />
      <p className="muted">{t("method")}</p>
    </Page>
  );
}
