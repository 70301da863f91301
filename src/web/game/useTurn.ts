import { useEffect, useMemo, useRef, useState } from "react";
import type { Move } from "../../rules/types.ts";
import { dropDraft, keepDraft, keptDraft, positionOf } from "./keptDraft.ts";
import type { Session } from "./session.ts";
import { confirmation, type Draft, EMPTY_DRAFT, readTurn, rotated, type Turn, takenBack } from "./turn.ts";
import { useAfter } from "./useAfter.ts";

/** Longer than the gap between the halves of a double click. */
const DOUBLE_CLICK_MS = 500;
const SLOW_MS = 400;

/** A turn and what may be done with it. What cannot be done now is undefined. */
export interface TurnControl {
  turn: Turn;
  change(draft: Draft): void;
  send(moves: Move[]): void;
  /** The moves are on their way, and have been for long enough to say so. */
  slow?: boolean;
  rotate?: () => void;
  takeBack?: () => void;
  /** Takes back one step of the draft or, if there is none, the last turn. */
  undo?: () => void;
  redo?: () => void;
  /** Give it the click, if there was one. */
  confirm?: (click?: { detail: number }) => void;
}

interface Drafting {
  position: string;
  draft: Draft;
  /** The drafts that were taken back, the latest last. */
  undone: Draft[];
  sending: boolean;
}

export function useTurn(session: Session): TurnControl {
  const { id, game, tile } = session;
  const position = useMemo(() => positionOf({ game, tile }), [game, tile]);
  const fresh: Drafting = { position, draft: EMPTY_DRAFT, undone: [], sending: false };
  const [state, setState] = useState<Drafting>(() => ({ ...fresh, draft: keptDraft(session) }));
  if (state.position !== position) setState(fresh);
  const { draft, undone, sending } = state.position === position ? state : fresh;
  const update = (change: Partial<Drafting>): void =>
    setState((now) => (now.position === position ? { ...now, ...change } : now));

  // A draft is kept until the game has moved on, so that a reload loses no move that is still being sent.
  const seen = useRef(position);
  useEffect(() => {
    if (seen.current !== position) dropDraft({ id });
    seen.current = position;
  }, [id, position]);

  const read = useMemo(() => readTurn(session, draft), [session, draft]);
  const turn = useMemo<Turn>(() => (sending ? { ...read, step: "waiting" } : read), [read, sending]);
  const slow = useAfter(SLOW_MS, sending);
  // Passing comes a moment after the tile is placed, so that the click that placed it cannot end the turn as well.
  const mayPass = useAfter(DOUBLE_CLICK_MS, read.step === "figure");

  const change = (next: Draft, stillUndone: Draft[] = []): void => {
    keepDraft(session, next);
    update({ draft: next, undone: stillUndone });
  };
  const send = (moves: Move[]): void => {
    const pending = session.submit(moves);
    update(pending ? { sending: true } : { draft: EMPTY_DRAFT });
    void pending?.finally(() => update({ sending: false }));
  };
  if (sending) return { turn, change, send, slow };

  const back = takenBack(turn);
  const takeBack = back && (() => change(back, [...undone, draft]));
  const again = undone.at(-1);
  const history = {
    undo: takeBack ?? session.undo,
    redo: again ? () => change(again, undone.slice(0, -1)) : session.redo,
  };
  if (turn.step !== "place" && turn.step !== "figure") return { turn, change, send, ...history };

  const passing = turn.step === "figure" && !turn.choice;
  const next = passing && !mayPass ? undefined : confirmation(turn);
  return {
    turn,
    change,
    send,
    takeBack,
    ...history,
    rotate: turn.step === "place" ? () => change(rotated(turn)) : undefined,
    confirm:
      next &&
      ((click) => {
        // A system may be set to slower double clicks than the pause allows for.
        if (passing && click?.detail === 2) return;
        if ("draft" in next) change(next.draft);
        else send(next.moves);
      }),
  };
}
