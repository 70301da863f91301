import { useMemo } from "react";
import { makeMove } from "../../../record/notation.ts";
import type { Move } from "../../../rules/types.ts";
import { answer, type Lapse, type Reckoning } from "../../../scorekeeper/reckoning.ts";
import { beforeCorrection, type Edit, undone } from "../../../scorekeeper/sheet.ts";
import type { SeatView } from "../../game/session.ts";
import { reckoningOf, type SavedSheet, savedSheets } from "./sheets.ts";

export interface SheetControl extends Reckoning {
  seats: SeatView[];
  /** The lapses that the players have yet to take note of, each with its line. */
  news: (Lapse & { at: number; key: string })[];
  takeNote(): void;
  /** Answers the open question. */
  enter(move: Move): void;
  amend(...edits: Edit[]): void;
  undo?: () => void;
  cancelCorrection(): void;
}

/** The stored sheet is the only state, so a reload finds even a half-done repair as it was left. */
export function useSheet(id: string, saved: SavedSheet): SheetControl {
  return useMemo(() => {
    const { edits, noted } = saved;
    const reckoning = reckoningOf(saved);
    const lapses = reckoning.outcomes.flatMap((outcome, at) =>
      outcome.lapses.map((lapse) => ({ ...lapse, at, key: `${makeMove(lapse.move)} ${lapse.refusal.code}` })),
    );
    const keys = lapses.map(({ key }) => key);
    const store = (change: Partial<SavedSheet>): void => {
      // What was entered on a sheet that another tab has since changed is dropped.
      if (savedSheets.read(id) !== saved) return;
      savedSheets.write(
        { ...saved, noted: noted.filter((key) => keys.includes(key)), playedAt: Date.now(), ...change },
        id,
      );
    };
    const amend = (...more: Edit[]): void => store({ edits: [...edits, ...more] });
    return {
      ...reckoning,
      // The game screen only watches: the moves come from here.
      seats: saved.seats.map((seat) => ({ ...seat, mine: false })),
      news: lapses.filter(({ key }) => !noted.includes(key)),
      takeNote: () => store({ noted: keys }),
      enter: (move) => amend(...answer(reckoning, move)),
      amend,
      undo: edits.length > 0 ? () => store({ edits: undone(edits) }) : undefined,
      cancelCorrection: () => store({ edits: beforeCorrection(edits) }),
    };
  }, [id, saved]);
}
