// One press for a rated game.
import { Swords } from "lucide-react";
import type { JSX } from "react";
import type { Lobby } from "../../../protocol/lobby.ts";
import type { Ratings } from "../../../protocol/players.ts";
import { POOL_NAMES, POOLS } from "../../../protocol/pools.ts";
import { useStrings } from "../../i18n.ts";
import { LinkButton } from "../../ui/Button.tsx";
import { Section } from "../account/Section.tsx";
import { useFetched } from "../account/useFetched.ts";
import { showRating } from "../profile/figures.ts";
import { strings as profileStrings } from "../profile/strings.ts";
import { strings } from "./strings.ts";
import { Terms } from "./Terms.tsx";

export function Pools({ player, waiting }: { player?: string; waiting?: Lobby["waiting"] }): JSX.Element {
  const t = useStrings(strings);
  const tProfile = useStrings(profileStrings);
  const ratings = useFetched<{ ratings: Ratings }>(player && `api/players/${player}`).data?.ratings;
  return (
    <div className="lobby-columns">
      {POOL_NAMES.map((pool) => (
        <Section
          key={pool}
          title={tProfile(`pool.${pool}`)}
          actions={ratings?.[pool] && <span>{t("yourRating", { rating: showRating(ratings[pool]) })}</span>}
        >
          <Terms of={POOLS[pool]} />
          <div className="row lobby-start">
            <LinkButton href={`/lobby/seek/${pool}`} variant="primary" icon={Swords}>
              {t("playRated")}
              <span className="sr-only">({tProfile(`pool.${pool}`)})</span>
            </LinkButton>
            {!!waiting?.[pool] && <span className="muted">{t("waiting", { count: waiting[pool] })}</span>}
          </div>
        </Section>
      ))}
    </div>
  );
}
