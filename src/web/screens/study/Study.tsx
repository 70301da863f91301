// The way to everything that makes a player better.
import { BookOpen, ChartLine, GraduationCap, Microscope, Puzzle } from "lucide-react";
import type { JSX } from "react";
import { useStrings } from "../../i18n.ts";
import { common } from "../../strings.ts";
import { Doors } from "../../ui/Doors.tsx";
import { Page } from "../../ui/Page.tsx";
import { SavedGames } from "../home/SavedGames.tsx";
import OnlineGames from "../online/OnlineGames.tsx";
import { strings } from "./strings.ts";

const DOORS = [
  { id: "puzzles", icon: Puzzle, glass: "ruby" },
  { id: "analysis", icon: Microscope, glass: "sapphire" },
  { id: "progress", icon: ChartLine, glass: "ochre" },
  { id: "tutorial", icon: GraduationCap, glass: "emerald" },
  { id: "rules", icon: BookOpen, glass: "violet" },
] as const;

export default function Study(): JSX.Element {
  const t = useStrings(strings);
  const title = useStrings(common)("nav.study");
  const doors = DOORS.map(({ id, ...door }) => ({
    ...door,
    href: `/${id}`,
    name: t(`${id}.name`),
    line: t(`${id}.line`),
  }));
  return (
    <Page title={title} wide>
      <Doors label={title} doors={doors} />
      <SavedGames toReview />
      <OnlineGames only="finished" />
    </Page>
  );
}
