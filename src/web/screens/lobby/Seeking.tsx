// Waiting for a rated game.
import "./lobby.css";
import { Cpu, RefreshCw } from "lucide-react";
import { type JSX, useEffect, useRef, useState } from "react";
import { Link, Redirect, useParams } from "wouter";
import { LEVEL_ELO, type Level } from "../../../ai/levels.ts";
import type { OwnSeats } from "../../../protocol/players.ts";
import { POOL_NAMES, POOLS, type Pool } from "../../../protocol/pools.ts";
import { useStrings } from "../../i18n.ts";
import { type ApiError, post } from "../../net/api.ts";
import { useRequest } from "../../net/useRequest.ts";
import { useTopic } from "../../net/useTopic.ts";
import { common } from "../../strings.ts";
import { Button } from "../../ui/Button.tsx";
import { Loading } from "../../ui/Mishap.tsx";
import { Page } from "../../ui/Page.tsx";
import { RoseWindow } from "../../ui/RoseWindow.tsx";
import { describeRefusal } from "../account/errors.ts";
import { Failure } from "../account/Failure.tsx";
import { becomePlayer } from "../account/me.ts";
import { NeedsServer } from "../account/NeedsServer.tsx";
import { Section } from "../account/Section.tsx";
import { strings as profileStrings } from "../profile/strings.ts";
import { strings } from "./strings.ts";
import { Terms } from "./Terms.tsx";
import { useSeek } from "./useSeek.ts";

function Stopwatch(): JSX.Element {
  const [seconds, setSeconds] = useState(0);
  useEffect(() => {
    const since = Date.now();
    const timer = setInterval(() => setSeconds(Math.round((Date.now() - since) / 1000)), 1000);
    return () => clearInterval(timer);
  }, []);
  return <span role="timer">{`${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`}</span>;
}

function ComputerOffer({ seek, level }: { seek: string; level: Level }): JSX.Element {
  const t = useStrings(strings);
  const tCommon = useStrings(common);
  const { busy, run } = useRequest(describeRefusal);
  return (
    <Section title={t("seek.computer.title")}>
      <p>{t("seek.computer.text", { level: tCommon(`level.${level}`), rating: LEVEL_ELO[level] })}</p>
      <div className="row">
        <Button icon={Cpu} disabled={busy} onClick={() => run(() => post(`api/seeks/${seek}/computer`))}>
          {t("seek.computer.play")}
        </Button>
      </div>
    </Section>
  );
}

interface SearchProps {
  pool: Pool;
  leaving: { current: boolean };
  onAgain(): void;
}

function Search({ pool, leaving, onAgain }: SearchProps): JSX.Element {
  const t = useStrings(strings);
  const tCommon = useStrings(common);
  const tProfile = useStrings(profileStrings);
  const { id, news, error, connected } = useSeek(pool, leaving);
  const ended = news?.state === "ended";
  return (
    <Page title={tProfile(`pool.${pool}`)}>
      <div className="card stack lobby-search" data-searching={(!ended && !error) || undefined}>
        <RoseWindow size={84} />
        <Failure error={error} reload={onAgain} />
        {!error && <h2 aria-live="polite">{t(ended ? "seek.ended" : connected ? "seek.title" : "lost")}</h2>}
        {news?.state === "waiting" && (
          <p className="muted">
            <Stopwatch /> · {t("seek.near", { rating: Math.round(news.rating) })}
          </p>
        )}
        <Terms of={POOLS[pool]} />
        <div className="row">
          {ended && (
            <Button variant="primary" icon={RefreshCw} onClick={onAgain}>
              {t("seek.again")}
            </Button>
          )}
          <Link href="/lobby" replace className="button">
            {tCommon("cancel")}
          </Link>
        </div>
      </div>
      {id && news?.state === "waiting" && <ComputerOffer seek={id} level={news.computer} />}
    </Page>
  );
}

/** Whoever is in a rated game goes to it: one just paired, or one that was running already. */
function SearchOrGame({ pool, player }: { pool: Pool; player: string }): JSX.Element {
  const { data } = useTopic<OwnSeats>(`player:${player}`);
  const [round, setRound] = useState(0);
  const leaving = useRef(false);
  const game = data?.seats.find(({ rated }) => rated);
  leaving.current = game !== undefined;
  if (game) return <Redirect to={`/online/${game.id}`} replace />;
  return data ? <Search key={round} pool={pool} leaving={leaving} onAgain={() => setRound(round + 1)} /> : <Loading />;
}

function BecomingGuest(): JSX.Element {
  const t = useStrings(strings);
  const [error, setError] = useState<ApiError>();
  useEffect(() => {
    if (!error) becomePlayer().catch(setError);
  }, [error]);
  if (!error) return <Loading />;
  return (
    <Page title={t("title")}>
      <Failure error={error} reload={() => setError(undefined)} />
    </Page>
  );
}

export default function Seeking(): JSX.Element {
  const params = useParams<{ pool: string }>();
  const pool = POOL_NAMES.find((name) => name === params.pool);
  if (!pool) return <Redirect to="/lobby" replace />;
  return (
    <NeedsServer>
      {(me) => (me ? <SearchOrGame key={me.id + pool} pool={pool} player={me.id} /> : <BecomingGuest />)}
    </NeedsServer>
  );
}
