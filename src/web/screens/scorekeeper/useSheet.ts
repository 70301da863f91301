import { useMemo } from "react";
import { makeMove } from "../../../record/notation.ts";
import type { Move } from "../../../rules/types.ts";
import type { Lapse } from "../../../scorekeeper/replay-line.ts";
import { answer, type ReplayedSheet } from "../../../scorekeeper/replay-sheet.ts";
import type { Edit } from "../../../scorekeeper/score-sheet.ts";
import { beforeCorrection, undone } from "../../../scorekeeper/undo.ts";
import type { SeatView } from "../../game/session.ts";
import { optionsOf, replayed, type SavedSheet, savedSheets } from "./sheets.ts";

export interface SheetControl extends ReplayedSheet {
  seats: SeatView[];
  /** The lapses that the players have yet to take note of, each with its line. */
  news: { lapse: Lapse; at: number; key: string }[];
  lastEdit?: Edit;
  /** The edit that began the latest correction. */
  correction?: Edit;
  takeNote(): void;
  /** Answers the open question. */
  enter(move: Move): void;
  amend(...edits: Edit[]): void;
  undo?: () => void;
  redo?: () => void;
  cancelCorrection(): void;
}

const keyOf = (lapse: Lapse): string =>
  `${makeMove(lapse.move)} ${"refusal" in lapse ? lapse.refusal.code : lapse.kind}`;

/** The stored sheet is the only state, so a reload finds even a half-done repair as it was left. */
export function useSheet(id: string, saved: SavedSheet): SheetControl {
  return useMemo(() => {
    const { edits, noted, undone: takenBack = [] } = saved;
    const sheet = replayed(saved);
    const lapses = sheet.outcomes.flatMap((outcome, at) =>
      outcome.lapses.map((lapse) => ({ lapse, at, key: keyOf(lapse) })),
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
    const amend = (...more: Edit[]): void => store({ edits: [...edits, ...more], undone: undefined });
    const goBackTo = (left: Edit[]): void => store({ edits: left, undone: [...takenBack, edits.slice(left.length)] });
    const again = takenBack.at(-1);
    return {
      ...sheet,
      // The game screen only watches: the moves come from here.
      seats: saved.seats.map((seat) => ({ ...seat, mine: false })),
      news: lapses.filter(({ key }) => !noted.includes(key)),
      lastEdit: edits.at(-1),
      correction: edits.findLast(({ kind }) => kind === "reopen" || kind === "insert" || kind === "remove"),
      takeNote: () => store({ noted: keys }),
      enter: (move) => amend(...answer(sheet, move)),
      amend,
      undo: edits.length > 0 ? () => goBackTo(undone(optionsOf(saved), edits)) : undefined,
      redo: again && (() => store({ edits: [...edits, ...again], undone: takenBack.slice(0, -1) })),
      cancelCorrection: () => goBackTo(beforeCorrection(optionsOf(saved), edits)),
    };
  }, [id, saved]);
}
