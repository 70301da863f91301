// The screen behind a game's link: its lobby, then the game itself.
import { type JSX, useState } from "react";
import { useParams } from "wouter";
import { useStrings } from "../../i18n.ts";
import { ApiError } from "../../net/api.ts";
import { useStored } from "../../storage.ts";
import { Loading, Mishap } from "../../ui/Mishap.tsx";
import { CalledOff } from "./CalledOff.tsx";
import { LinkDialog } from "./LinkDialog.tsx";
import { LiveGame } from "./LiveGame.tsx";
import { Lobby } from "./Lobby.tsx";
import { heldSeats } from "./seats.ts";
import { strings } from "./strings.ts";
import { useJoining } from "./useJoining.ts";
import { useOwnSeat } from "./useOwnSeat.ts";
import { type SeatedProps, useRemoteGame } from "./useRemoteGame.ts";
import { useTurnSounds } from "./useTurnSounds.ts";
import "./online.css";

function Stage({ joining, unseated, ...seated }: SeatedProps & { joining: boolean; unseated: boolean }): JSX.Element {
  const { view } = seated.remote;
  const ownSeat = useOwnSeat(view);
  useTurnSounds(seated);
  if (view.started) return <LiveGame {...seated} joining={joining} watching={!ownSeat} />;
  return view.calledOff ? <CalledOff {...seated} /> : <Lobby {...seated} joining={joining} unseated={unseated} />;
}

function FollowedGame({ id }: { id: string }): JSX.Element {
  const t = useStrings(strings);
  const stored = useStored(heldSeats, id);
  const joining = useJoining(id);
  const { remote, status, refusal } = useRemoteGame(id, stored?.token);
  const [warned, setWarned] = useState(false);
  const unseated = stored?.unseated === true;
  const held = unseated ? undefined : stored;
  if (refusal?.status === 404) return <Mishap title={t("missing")}>{refusal.message}</Mishap>;
  if (!remote && status === "connecting") return <Loading />;
  if (!remote)
    return <Mishap title={t("banner.reconnecting")}>{(refusal ?? new ApiError("unreachable")).message}</Mishap>;
  return (
    <>
      <Stage remote={remote} held={held} joining={joining} unseated={unseated} />
      {held?.token && !warned && !heldSeats.survivesReload(id) && (
        <LinkDialog kind="unsavedSeat" id={id} token={held.token} onClose={() => setWarned(true)} />
      )}
    </>
  );
}

export default function OnlineGame(): JSX.Element {
  const id = useParams<{ id: string }>().id.toLowerCase();
  return <FollowedGame key={id} id={id} />;
}
