import "./profile.css";
import type { JSX } from "react";
import { Link } from "wouter";
import type { Player } from "../../../protocol/players.ts";
import { useStrings } from "../../i18n.ts";
import { strings } from "./strings.ts";

/** A guest may go by any name, and so is marked as one. */
export function GuestMark({ player }: { player: Player }): JSX.Element | null {
  const t = useStrings(strings);
  return player.named ? null : <small className="player-mark">{t("guest")}</small>;
}

export function PlayerLink({ player }: { player: Player }): JSX.Element {
  return (
    <>
      <Link href={`/players/${player.id}`}>
        <bdi>{player.name}</bdi>
      </Link>{" "}
      <GuestMark player={player} />
    </>
  );
}
