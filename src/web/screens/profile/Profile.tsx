import "./profile.css";
import { Swords } from "lucide-react";
import type { JSX } from "react";
import { useParams } from "wouter";
import type { Me, Profile as ProfileData } from "../../../protocol/players.ts";
import { POOL_NAMES, type Pool } from "../../../protocol/pools.ts";
import { useDates } from "../../dates.ts";
import { useStrings } from "../../i18n.ts";
import { LinkButton } from "../../ui/Button.tsx";
import { Loading, Mishap } from "../../ui/Mishap.tsx";
import { Page } from "../../ui/Page.tsx";
import { Failure } from "../account/Failure.tsx";
import { NeedsServer } from "../account/NeedsServer.tsx";
import { Section } from "../account/Section.tsx";
import { useFetched } from "../account/useFetched.ts";
import { AvoidButtons, ReportButton } from "./AvoidButtons.tsx";
import { isSettled, showRating } from "./figures.ts";
import { History } from "./History.tsx";
import { RatingGraph } from "./RatingGraph.tsx";
import { strings } from "./strings.ts";

function PoolRating({ pool, profile }: { pool: Pool; profile: ProfileData }): JSX.Element {
  const t = useStrings(strings);
  const rating = profile.ratings[pool];
  const points = profile.graphs[pool];
  return (
    <Section title={t(`pool.${pool}`)} actions={rating && <b className="profile-rating">{showRating(rating)}</b>}>
      {points && <RatingGraph points={points} />}
      <p className="muted">
        {rating
          ? `${t("ratedGames", { count: rating.games })} ${t(isSettled(rating) ? "settled" : "unsettled", { deviation: Math.round(rating.deviation) })}`
          : t("noRating")}
      </p>
    </Section>
  );
}

function Introduction({ profile, own }: { profile: ProfileData; own: boolean }): JSX.Element {
  const t = useStrings(strings);
  const dates = useDates();
  const { id, name, named, since, record } = profile;
  const met = record && record.wins + record.draws + record.losses > 0;
  return (
    <div className="card stack">
      <p className="muted">{t(named ? "since" : "guestSince", { day: dates.day(since) })}</p>
      {record && <p>{met ? t("record", { name, ...record }) : t("neverMet", { name })}</p>}
      {own ? (
        <div className="row">
          <LinkButton href="/lobby" icon={Swords} variant="primary">
            {t("findOpponent")}
          </LinkButton>
          <LinkButton href="/account">{t(named ? "account" : "takeName")}</LinkButton>
        </div>
      ) : (
        <div className="row">
          <LinkButton href={`/lobby/challenge/${id}`} icon={Swords} variant="primary">
            {t("challenge")}
          </LinkButton>
          <AvoidButtons player={profile} />
          <ReportButton player={profile} />
        </div>
      )}
    </div>
  );
}

function PlayerPage({ id, me }: { id: string; me: Me | null }): JSX.Element {
  const t = useStrings(strings);
  const fetched = useFetched<ProfileData>(`api/players/${encodeURIComponent(id)}/profile`);
  const { data: profile, error } = fetched;
  if (error?.status === 404) return <Mishap title={t("missing.title")}>{t("missing.text")}</Mishap>;
  if (error) {
    return (
      <Page title={t("title")}>
        <Failure {...fetched} />
      </Page>
    );
  }
  if (!profile) return <Loading />;
  return (
    <Page title={profile.name}>
      <Introduction profile={profile} own={me?.id === id} />
      <div className="profile-pools">
        {POOL_NAMES.map((pool) => (
          <PoolRating key={pool} pool={pool} profile={profile} />
        ))}
      </div>
      <Section title={t("games.title")}>
        <History player={id} />
      </Section>
    </Page>
  );
}

export default function Profile(): JSX.Element {
  const { id } = useParams<{ id: string }>();
  return <NeedsServer>{(me) => <PlayerPage key={id} id={id} me={me} />}</NeedsServer>;
}
