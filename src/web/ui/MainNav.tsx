import type { JSX } from "react";
import { Link, useLocation } from "wouter";
import { useStrings } from "../i18n.ts";
import { useServer } from "../server.ts";
import { common } from "../strings.ts";

/** `within` are the first words of the addresses that belong to a part. */
const PARTS = [
  { id: "play", href: "/", within: ["", "new", "setup", "play", "online", "lobby"] },
  { id: "study", href: "/study", within: ["study", "review", "progress", "analysis", "puzzles", "tutorial", "rules"] },
  { id: "events", href: "/events", within: ["events"] },
  { id: "score", href: "/scorekeeper", within: ["scorekeeper"] },
] as const;

/** The four parts of Minster. Events need a server. */
export function MainNav(): JSX.Element {
  const t = useStrings(common);
  const [location] = useLocation();
  const server = useServer();
  const here = location.split("/")[1];
  return (
    <nav className="main-nav" aria-label={t("nav.label")}>
      {PARTS.filter(({ id }) => id !== "events" || server).map(({ id, href, within }) => (
        <Link key={id} href={href} aria-current={within.some((word) => word === here) || undefined}>
          {t(`nav.${id}`)}
        </Link>
      ))}
    </nav>
  );
}
