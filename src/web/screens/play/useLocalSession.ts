import { useMemo } from "react";
import type { GameRunner } from "../../../runner/runner.ts";
import type { MayUndo } from "../../../runner/steps.ts";
import { declinedBy } from "../../game/parts.ts";
import { type Session, seatsOf } from "../../game/session.ts";
import { isUnasked, useUnasked } from "../../game/unasked.ts";
import { useStrings } from "../../i18n.ts";
import { type SavedGame, savedGames } from "../../saved/games.ts";
import { after } from "../../saved/table.ts";
import { announce } from "../../ui/notices.tsx";
import { strings } from "./strings.ts";

interface LocalSession extends Session {
  /** Stops here, and does the final scoring. */
  finish?: () => void;
}

/** The stored game is the only state, so a reload, or a second tab, sees all there is. */
export function useLocalSession(id: string, saved: SavedGame, table: GameRunner): LocalSession {
  const t = useStrings(strings);
  const unasked = useUnasked();
  return useMemo(() => {
    const store = (act: (table: GameRunner) => unknown, said?: string): void => {
      // What was decided on a position that another tab has since left is dropped.
      if (savedGames.read(id) !== saved) return;
      savedGames.write(after(saved, act), id);
      if (said) announce(said);
    };
    const seats = seatsOf(saved.record).map((seat, player) => {
      const level = table.levelOf(player);
      return { ...seat, level, mine: !level };
    });
    const { hand, ties } = table.house;
    // What was declined without asking would only be declined again.
    const isMine: MayUndo = (player, move) =>
      seats[player].mine && !isUnasked(unasked, { game: id, player, decision: declinedBy(move) });
    const undoPoint = table.undoPoint(isMine);
    return {
      id,
      game: table.game,
      tile: table.tile,
      hands: hand && seats.map(({ mine }, player) => (mine ? table.handOf(player) : undefined)),
      toPlay: table.tilesLeft,
      over: table.over,
      ties,
      seats,
      aids: saved.aids,
      submit: (moves) => store((next) => next.play(moves)),
      undo: undoPoint === undefined ? undefined : () => store((next) => next.undoTo(undoPoint), t("undone")),
      redo: table.canRedo ? () => store((next) => next.redo(isMine), t("redone")) : undefined,
      finish: table.canFinish ? () => store((next) => next.finish()) : undefined,
    };
  }, [id, saved, table, t, unasked]);
}
