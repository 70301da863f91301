// An online game on the same screen as a local one.

import { type JSX, useEffect, useMemo, useRef } from "react";
import type { GameView } from "../../../protocol/games.ts";
import { makeMove } from "../../../record/notation.ts";
import type { GameRecord } from "../../../record/record.ts";
import { replay } from "../../../record/replay.ts";
import type { Move } from "../../../rules/types.ts";
import { GameScreen } from "../../game/GameScreen.tsx";
import { type Session, seatsOf } from "../../game/session.ts";
import { useStrings } from "../../i18n.ts";
import { gamePath, post } from "../../net/api.ts";
import { useStored } from "../../storage.ts";
import { notify } from "../../ui/notices.tsx";
import { useTitle } from "../../ui/title.ts";
import { Banner, type BannerKind } from "./Banner.tsx";
import { EndActions, GameMenu } from "./GameActions.tsx";
import { PresenceMark, SeatClock } from "./SeatState.tsx";
import { chosenAids, heldSeats, standingOf } from "./seats.ts";
import { strings } from "./strings.ts";
import type { SeatedProps } from "./useRemoteGame.ts";

/** The server's view is the only state: a move shows once it is stored. */
function useSession({ remote, held }: SeatedProps): Session {
  const { view, presence, receivedAt, show } = remote;
  const aids = useStored(chosenAids);
  // The same text means the same position, which then stays the same object.
  const recordText = JSON.stringify(view.record);
  const game = useMemo(() => replay(JSON.parse(recordText) as GameRecord), [recordText]);

  return useMemo(() => {
    const { id, record, tile, over, clock } = view;
    const seats = seatsOf(record).map((seat, index) => ({
      ...seat,
      mine: seat.mine && index === held?.seat,
      extra: !seat.level && !seat.left && (
        <>
          <PresenceMark seat={index} presence={presence} />
          {clock && <SeatClock seat={index} clock={clock} since={receivedAt} />}
        </>
      ),
    }));
    const submit = (moves: Move[]): Promise<void> => {
      const body = { at: record.moves.length, moves: moves.map(makeMove) };
      return post<GameView>(`${gamePath(id)}/moves`, body, held?.token).then(
        show,
        (error: Error) => void notify(error.message, "error"),
      );
    };
    return { game, tile, over, seats, aids, submit };
  }, [view, game, presence, receivedAt, show, held?.seat, held?.token, aids]);
}

/** Tells of the forfeits that come while the game is open. */
function useForfeitNotices({ players, forfeits = [] }: GameRecord): void {
  const t = useStrings(strings);
  const told = useRef(forfeits.length);
  useEffect(() => {
    for (const { player, reason } of forfeits.slice(told.current)) {
      notify(t(`forfeit.${reason}`, { name: players[player] }));
    }
    told.current = forfeits.length;
  });
}

function bannerFor({ remote: { view, connected }, held }: SeatedProps): BannerKind | undefined {
  if (!connected) return "reconnecting";
  if (!held) return "watching";
  return view.rematch && !heldSeats.read(view.rematch) ? "rematch" : undefined;
}

export function LiveGame(props: SeatedProps): JSX.Element {
  const t = useStrings(strings);
  const { remote, held } = props;
  const { view } = remote;
  const session = useSession(props);
  const title = view.record.players.join(" – ");
  useTitle(held && standingOf(view, held.seat) === "your-move" ? `${t("yourMoveTitle")} · ${title}` : title);
  useForfeitNotices(view.record);
  const banner = bannerFor(props);
  return (
    <GameScreen
      session={session}
      title={title}
      banner={banner && <Banner kind={banner} />}
      menu={<GameMenu {...props} />}
      endActions={<EndActions {...props} />}
    />
  );
}
