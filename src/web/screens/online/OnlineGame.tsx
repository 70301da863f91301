// The screen behind a game's link: its lobby, then the game itself.
import type { JSX } from "react";
import { useParams } from "wouter";
import { useStrings } from "../../i18n.ts";
import { ApiError } from "../../net/api.ts";
import { useStored } from "../../storage.ts";
import { Loading, Mishap } from "../../ui/Mishap.tsx";
import { LiveGame } from "./LiveGame.tsx";
import { Lobby } from "./Lobby.tsx";
import { heldSeats } from "./seats.ts";
import { strings } from "./strings.ts";
import { useRemoteGame } from "./useRemoteGame.ts";
import "./online.css";

function FollowedGame({ id }: { id: string }): JSX.Element {
  const t = useStrings(strings);
  const held = useStored(heldSeats, id);
  const { remote, status, refusal } = useRemoteGame(id, held?.token);
  if (refusal === "not-found") return <Mishap title={t("missing")}>{new ApiError(refusal).message}</Mishap>;
  if (remote)
    return remote.view.started ? <LiveGame remote={remote} held={held} /> : <Lobby remote={remote} held={held} />;
  if (status === "connecting") return <Loading />;
  return <Mishap title={t("banner.reconnecting")}>{new ApiError(refusal ?? "unreachable").message}</Mishap>;
}

export default function OnlineGame(): JSX.Element {
  const id = useParams<{ id: string }>().id.toLowerCase();
  return <FollowedGame key={id} id={id} />;
}
