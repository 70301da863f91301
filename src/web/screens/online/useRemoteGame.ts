import { useCallback, useEffect, useState } from "react";
import type { GameView, Presence } from "../../../protocol/games.ts";
import { connect } from "./connection.ts";
import { type HeldSeat, noteProgress } from "./seats.ts";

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
  presence?: Presence;
  status: "connecting" | "connected" | "lost";
  /** The code with which the server last turned the socket away. */
  refusal?: string;
}

function withView(known: Known, view: GameView): Known {
  // An answer and the socket can overtake each other. After a break the server's word counts, even if it is older.
  const outdated = known.status === "connected" && view.revision < (known.latest?.view.revision ?? 0);
  return outdated ? known : { ...known, latest: { view, receivedAt: Date.now() } };
}

/** Follows a game on the server. */
export function useRemoteGame(id: string, token?: string): Pick<Known, "status" | "refusal"> & { remote?: RemoteGame } {
  const [{ latest, presence, status, refusal }, setKnown] = useState<Known>({ status: "connecting" });
  const show = useCallback((view: GameView) => setKnown((known) => withView(known, view)), []);

  useEffect(
    () =>
      connect(id, token, {
        onMessage: (message) =>
          setKnown((known) => {
            if (message.type === "game")
              return { ...withView(known, message.game), status: "connected", refusal: undefined };
            if (message.type === "presence") return { ...known, presence: message.presence };
            return message.type === "error" ? { ...known, refusal: message.error.code } : known;
          }),
        onDisconnect: () => setKnown((known) => ({ ...known, presence: undefined, status: "lost" })),
      }),
    [id, token],
  );
  useEffect(() => latest && noteProgress(latest.view), [latest]);

  return { status, refusal, remote: latest && { ...latest, presence, connected: status === "connected", show } };
}
