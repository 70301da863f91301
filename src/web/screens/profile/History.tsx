// A player's games, a page at a time.
import { Fragment, type JSX, useState } from "react";
import { Link } from "wouter";
import type { Paged, PastGame } from "../../../protocol/players.ts";
import { useDates } from "../../dates.ts";
import { useStrings } from "../../i18n.ts";
import { Button, LinkButton } from "../../ui/Button.tsx";
import { Failure } from "../account/Failure.tsx";
import { Line } from "../account/Section.tsx";
import { useFetched } from "../account/useFetched.ts";
import { showChange } from "./figures.ts";
import { strings } from "./strings.ts";

function outcomeOf({ seats, seat, status }: PastGame): "running" | "won" | "drawn" | "lost" {
  if (status === "running") return "running";
  if (seats[seat].rank !== 1) return "lost";
  return seats.filter(({ rank }) => rank === 1).length > 1 ? "drawn" : "won";
}

function Game({ game }: { game: PastGame }): JSX.Element {
  const t = useStrings(strings);
  const dates = useDates();
  const { id, seat, pool, ratingChange } = game;
  const outcome = outcomeOf(game);
  const seats = game.seats.map((each, index) => ({ ...each, index }));
  const rivals = seats.filter(({ index }) => index !== seat);
  // A forfeit that decided the game says more than the points at that moment.
  const forfeit = seats[seat].forfeit ?? (rivals.every((rival) => rival.forfeit) ? rivals[0].forfeit : undefined);
  const how = forfeit ? t(`games.${forfeit}`) : [seats[seat], ...rivals].map(({ score }) => score).join(":");
  const open =
    outcome === "running" ? (
      <LinkButton href={`/online/${id}`}>{t("games.open")}</LinkButton>
    ) : (
      <LinkButton href={`/review/online/${id}`}>{t("games.review")}</LinkButton>
    );
  return (
    <Line actions={open}>
      <p>
        <b className="profile-outcome" data-outcome={outcome}>
          {t(`games.${outcome}`)}
        </b>{" "}
        {outcome !== "running" && `${how} `}
        {t("games.against")}{" "}
        {rivals.map(({ index, name, owner, level }, nth) => (
          <Fragment key={index}>
            {nth > 0 && ", "}
            <bdi>{owner ? <Link href={`/players/${owner}`}>{name}</Link> : name}</bdi>
            {level && (
              <>
                {" "}
                <small className="player-mark">{t("computer")}</small>
              </>
            )}
          </Fragment>
        ))}
      </p>
      <p className="muted">
        {[
          ...(game.at > 0 ? [dates.day(game.at)] : []),
          pool ? t(`pool.${pool}`) : t("games.unrated"),
          ...(ratingChange === undefined ? [] : [showChange(ratingChange)]),
        ].join(" · ")}
      </p>
    </Line>
  );
}

export function History({ player, after }: { player: string; after?: string }): JSX.Element {
  const t = useStrings(strings);
  const fetched = useFetched<Paged<PastGame>>(`api/players/${player}/history${after ? `?after=${after}` : ""}`);
  const [more, setMore] = useState(false);
  if (!fetched.data) return <Failure {...fetched} />;
  const { games, next } = fetched.data;
  if (games.length === 0) return <p className="muted">{t("games.none")}</p>;
  return (
    <div className="profile-history">
      <ul className="plain-list">
        {games.map((game) => (
          <Game key={game.id} game={game} />
        ))}
      </ul>
      {next && !more && <Button onClick={() => setMore(true)}>{t("games.more")}</Button>}
      {more && <History player={player} after={next} />}
    </div>
  );
}
