import "./home.css";
import { BookOpen, Globe, GraduationCap, Swords, Users } from "lucide-react";
import { type JSX, lazy, Suspense } from "react";
import { Link } from "wouter";
import { useStrings } from "../../i18n.ts";
import { savedGames } from "../../saved/games.ts";
import { useServer } from "../../server.ts";
import { useAnyStored, useEntries } from "../../storage.ts";
import { common } from "../../strings.ts";
import { Doors } from "../../ui/Doors.tsx";
import { Page } from "../../ui/Page.tsx";
import { heldSeats, isLive } from "../online/seats.ts";
import { Hero } from "./Hero.tsx";
import { SavedGames } from "./SavedGames.tsx";
import { strings } from "./strings.ts";

// Each is loaded only where it may have something to show.
const OnlineGames = lazy(() => import("../online/OnlineGames.tsx"));
const SheetList = lazy(() => import("../scorekeeper/SheetList.tsx"));
const CarryOn = lazy(() => import("./CarryOn.tsx"));
const PlayerNews = lazy(() => import("./PlayerNews.tsx"));

const DOORS = [
  { id: "setup", href: "/new", icon: Users, glass: "ruby", needsServer: false },
  { id: "online", href: "/online", icon: Globe, glass: "sapphire", needsServer: true },
  { id: "lobby", href: "/lobby", icon: Swords, glass: "ochre", needsServer: true },
  { id: "tutorial", href: "/tutorial", icon: GraduationCap, glass: "emerald", needsServer: false },
  { id: "rules", href: "/rules", icon: BookOpen, glass: "violet", needsServer: false },
] as const;

export default function Home(): JSX.Element {
  const t = useStrings(strings);
  const tCommon = useStrings(common);
  const server = useServer();
  const seats = useEntries(heldSeats);
  const anySheets = useAnyStored("score-sheet");
  const doors = DOORS.filter(({ needsServer }) => server || !needsServer).map(({ id, ...door }) => ({
    ...door,
    name: t(`doors.${id}.name`),
    line: t(`doors.${id}.line`),
  }));
  const online = <Suspense key="online">{seats.length > 0 && <OnlineGames />}</Suspense>;
  const latest = useEntries(savedGames)
    .toSorted((a, b) => a.value.playedAt - b.value.playedAt)
    .at(-1);
  const welcome = [
    <Suspense key="carry-on">{latest && <CarryOn id={latest.id} saved={latest.value} />}</Suspense>,
    <Hero key="hero" />,
    <Doors key="doors" label={t("doors.label")} doors={doors} />,
  ];
  return (
    <Page wide>
      <Suspense>{server && <PlayerNews />}</Suspense>
      {seats.some(({ value }) => isLive(value)) ? [online, ...welcome] : [...welcome, online]}
      <Suspense>{anySheets && <SheetList />}</Suspense>
      <SavedGames />
      <p className="home-footnote muted">
        <Link href="/data">{tCommon("storage.open")}</Link>
      </p>
      <p className="home-footnote muted">{t("unofficial")}</p>
    </Page>
  );
}
