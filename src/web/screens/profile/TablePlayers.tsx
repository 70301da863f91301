// Who is behind the seats of an online game.
import "./profile.css";
import { UserRound } from "lucide-react";
import type { JSX } from "react";
import { LEVEL_ELO } from "../../../ai/levels.ts";
import type { GameView } from "../../../protocol/games.ts";
import type { Ratings } from "../../../protocol/players.ts";
import { poolOf } from "../../../protocol/pools.ts";
import { parseLevel } from "../../../runner/seats.ts";
import { useStrings } from "../../i18n.ts";
import { LinkButton } from "../../ui/Button.tsx";
import { useFetched } from "../account/useFetched.ts";
import { showRating } from "./figures.ts";
import { strings } from "./strings.ts";

/** A seat's rating, while a pool's game runs. */
export function SeatRating({ view, seat }: { view: GameView; seat: number }): JSX.Element | null {
  const t = useStrings(strings);
  const pool = view.over ? undefined : poolOf(view.tag);
  const owner = view.owners[seat];
  const level = parseLevel(view.record.seats?.[seat]?.level);
  const rating = useFetched<{ ratings: Ratings }>(pool && owner ? `api/players/${owner}` : undefined).data?.ratings;
  if (pool && level)
    return <small className="player-mark computer-rating">{`${t("computer")} · ${LEVEL_ELO[level]}`}</small>;
  const shown = pool && rating?.[pool] && showRating(rating[pool]);
  if (!shown) return null;
  return (
    <small className="player-mark seat-rating">
      <span className="sr-only">{t("rating")} </span>
      {shown}
    </small>
  );
}

/** For the game's menu: the way to each player's profile. */
export function TablePlayers({ view }: { view: GameView }): JSX.Element[] {
  return [...new Set(view.owners)].flatMap((owner) => {
    const seat = view.owners.indexOf(owner);
    if (!owner) return [];
    return (
      <LinkButton key={owner} href={`/players/${owner}`} icon={UserRound}>
        <bdi>{view.record.players[seat]}</bdi> <SeatRating view={view} seat={seat} />
      </LinkButton>
    );
  });
}
