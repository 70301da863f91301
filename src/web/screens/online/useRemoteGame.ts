import { useCallback, useEffect, useState } from "react";
import type { GameView, Presence } from "../../../protocol/games.ts";
import type { ApiError } from "../../net/api.ts";
import { followTopic } from "../../net/topics.ts";
import { useTopic } from "../../net/useTopic.ts";
import { noteProgress, noteRefusal } from "./progress.ts";
import type { HeldSeat } from "./seats.ts";

interface RemoteGame {
  view: GameView;
  /** When the view came, which its clocks count from. */
  receivedAt: number;
  /** Unknown while this page is not connected. */
  presence?: Presence;
  connected: boolean;
  /** Shows a view that came as the answer to a request. */
  show(view: GameView): void;
}

/** A game, and this browser's seat in it unless it only watches. */
export interface SeatedProps {
  remote: RemoteGame;
  held?: HeldSeat;
}

interface Known {
  latest?: { view: GameView; receivedAt: number };
  /** The revision that the socket last told of. */
  lastSnapshot?: number;
  status: "connecting" | "connected" | "lost";
  /** Why the server last turned this page away. */
  refusal?: ApiError;
}

function withAnswer(known: Known, view: GameView): Known {
  const outdated = view.revision < (known.latest?.view.revision ?? 0);
  return outdated ? known : { ...known, latest: { view, receivedAt: Date.now() } };
}

/** An answer can overtake the socket. But a snapshot that goes back behind the last one tells of a restored server. */
function withSnapshot(known: Known, view: GameView): Known {
  const trusted = known.status !== "connected" || view.revision < (known.lastSnapshot ?? 0);
  const { latest } = withAnswer(trusted ? { status: "connected" } : known, view);
  return { latest, status: "connected", lastSnapshot: view.revision };
}

/** Follows a game on the server. */
export function useRemoteGame(id: string, token?: string): Pick<Known, "status" | "refusal"> & { remote?: RemoteGame } {
  const [{ latest, status, refusal }, setKnown] = useState<Known>({ status: "connecting" });
  const show = useCallback((view: GameView) => setKnown((known) => withAnswer(known, view)), []);
  const here = useTopic<Presence>(`presence:${id}`, { token });

  useEffect(
    () =>
      followTopic<GameView>(`game:${id}`, {
        token,
        onSnapshot: (view) => setKnown((known) => withSnapshot(known, view)),
        onLost(reason) {
          noteRefusal(id, reason);
          setKnown((known) => ({ ...known, status: "lost", refusal: reason ?? known.refusal }));
        },
      }),
    [id, token],
  );
  // biome-ignore lint/correctness/useExhaustiveDependencies: a seat that was just taken has seen nothing yet
  useEffect(() => latest && noteProgress(latest.view), [latest, token]);

  const presence = here.status === "connected" ? here.data : undefined;
  const remote = latest && { ...latest, presence, connected: status === "connected", show };
  return { status, refusal, remote };
}
