import { useEffect, useMemo } from "react";
import type { GameView } from "../../../protocol/games.ts";
import { tilesToPlay } from "../../../record/hands.ts";
import { makeMove } from "../../../record/notation.ts";
import type { GameRecord } from "../../../record/record.ts";
import { replay } from "../../../record/replay.ts";
import type { Move } from "../../../rules/types.ts";
import { type Session, seatsOf } from "../../game/session.ts";
import { useLanguage } from "../../i18n.ts";
import { type ApiError, gamePath, post } from "../../net/api.ts";
import { useStored } from "../../storage.ts";
import { notify } from "../../ui/notices.tsx";
import { SeatRating } from "../profile/TablePlayers.tsx";
import { noteRefusal } from "./progress.ts";
import { PresenceMark, SeatClock } from "./SeatState.tsx";
import { chosenAids } from "./seats.ts";
import type { SeatedProps } from "./useRemoteGame.ts";

/** Sends moves. A failure is told until the game moves on, as a move whose answer was lost may well have arrived. */
function useSubmit({ remote: { view, show }, held }: SeatedProps): Session["submit"] {
  const { id } = view;
  const at = view.record.moves.length;
  const token = held?.token;
  const { submit, settle } = useMemo(() => {
    let movedOn = false;
    let dropNotice: (() => void) | undefined;
    const fail = (error: ApiError): void => {
      noteRefusal(id, error);
      if (!movedOn) dropNotice = notify(error.message, "error");
    };
    return {
      submit(moves: Move[]): Promise<void> {
        dropNotice?.();
        return post<GameView>(`${gamePath(id)}/moves`, { at, moves: moves.map(makeMove) }, token).then(show, fail);
      },
      settle(): void {
        movedOn = true;
        dropNotice?.();
      },
    };
  }, [id, at, token, show]);
  useEffect(() => settle, [settle]);
  return submit;
}

/** The server's view is the only state: a move shows once it is stored. */
export function useOnlineSession(props: SeatedProps): Session {
  const { view, presence, receivedAt } = props.remote;
  const mySeat = props.held?.seat;
  const aids = useStored(chosenAids);
  const language = useLanguage();
  const submit = useSubmit(props);
  // The same text means the same position, which then stays the same object.
  const recordText = JSON.stringify(view.record);
  const game = useMemo(() => replay(JSON.parse(recordText) as GameRecord), [recordText]);

  // biome-ignore lint/correctness/useExhaustiveDependencies: default names follow the language
  return useMemo(() => {
    const { id, record, tile, hand, over, clock } = view;
    const seats = seatsOf(record).map((seat, index) => ({
      ...seat,
      mine: seat.mine && index === mySeat,
      extra: !seat.left && (
        <>
          <SeatRating view={view} seat={index} />
          {!seat.level && <PresenceMark seat={index} presence={presence} />}
          {!seat.level && clock && <SeatClock seat={index} clock={clock} since={receivedAt} />}
        </>
      ),
    }));
    return {
      id: `online:${id}`,
      game,
      tile,
      hands: hand && seats.map((_, index) => (index === mySeat ? hand : undefined)),
      toPlay: tilesToPlay(game, record.house),
      ties: record.house?.ties,
      over,
      calledOff: view.calledOff !== undefined,
      seats,
      aids: { ...aids, ...view.aids },
      submit,
    };
  }, [view, game, presence, receivedAt, mySeat, aids, submit, language]);
}
