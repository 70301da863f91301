import "./profile.css";
import { Swords } from "lucide-react";
import type { JSX } from "react";
import { Link } from "wouter";
import type { GameView } from "../../../protocol/games.ts";
import type { RatingChanges } from "../../../protocol/players.ts";
import { poolOf } from "../../../protocol/pools.ts";
import { useStrings } from "../../i18n.ts";
import { useTopic } from "../../net/useTopic.ts";
import { LinkButton } from "../../ui/Button.tsx";
import { useMe } from "../account/me.ts";
import { showChange } from "./figures.ts";
import { strings } from "./strings.ts";

/** For the end of a pool's game: what it did to the ratings, and the way to the next. */
export function RatedResult({ view }: { view: GameView }): JSX.Element | null {
  const t = useStrings(strings);
  const me = useMe();
  const pool = poolOf(view.tag);
  const { data } = useTopic<RatingChanges>(pool && view.status === "finished" ? `rated:${view.id}` : undefined);
  if (!pool) return null;
  return (
    <>
      <div className="rated-result" role="status">
        {view.calledOff && t("notRated")}
        {!!data?.changes.length && <span className="muted">{t("newRatings")} </span>}
        {data?.changes.map(({ player, before, after }) => (
          <span key={player}>
            <Link href={`/players/${player}`}>
              <bdi>{view.record.players[view.owners.indexOf(player)]}</bdi>
            </Link>{" "}
            {Math.round(after)} <b>({showChange(Math.round(after) - Math.round(before))})</b>{" "}
          </span>
        ))}
      </div>
      {me && view.owners.includes(me.id) && (
        <LinkButton href={`/lobby/seek/${pool}`} icon={Swords} variant="primary">
          {t("newOpponent")}
        </LinkButton>
      )}
    </>
  );
}
