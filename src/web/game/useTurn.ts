import { useEffect, useMemo, useState } from "react";
import type { Move } from "../../rules/types.ts";
import { keepDraft, keptDraft, positionOf } from "./keptDraft.ts";
import type { Session } from "./session.ts";
import { confirmation, type Draft, EMPTY_DRAFT, readTurn, rotated, type Turn, takenBack } from "./turn.ts";

/** Longer than the gap between the halves of a double click. */
const DOUBLE_CLICK_MS = 500;

/** A turn and what may be done with it. What cannot be done now is undefined. */
export interface TurnControl {
  turn: Turn;
  change(draft: Draft): void;
  send(moves: Move[]): void;
  rotate?: () => void;
  takeBack?: () => void;
  /** Give it the click, if there was one. */
  confirm?: (click?: { detail: number }) => void;
}

export function useTurn(session: Session): TurnControl {
  const { game, tile } = session;
  const position = useMemo(() => positionOf({ game, tile }), [game, tile]);
  const [state, setState] = useState(() => ({ position, draft: keptDraft(session), sending: false }));
  if (state.position !== position) setState({ position, draft: EMPTY_DRAFT, sending: false });
  const draft = state.position === position ? state.draft : EMPTY_DRAFT;
  const update = (change: Partial<typeof state>): void =>
    setState((now) => (now.position === position ? { ...now, ...change } : now));

  const read = useMemo(() => readTurn(session, draft), [session, draft]);
  const turn = useMemo<Turn>(() => (state.sending ? { ...read, step: "waiting" } : read), [read, state.sending]);

  // Passing comes a moment after step 2 begins, so that the click that placed the tile cannot end the turn as well.
  const choosing = read.step === "figure";
  const [mayPass, setMayPass] = useState(false);
  useEffect(() => {
    if (!choosing) return;
    const timer = setTimeout(() => setMayPass(true), DOUBLE_CLICK_MS);
    return () => {
      clearTimeout(timer);
      setMayPass(false);
    };
  }, [choosing]);

  const change = (next: Draft): void => {
    keepDraft(position, next);
    update({ draft: next });
  };
  const send = (moves: Move[]): void => {
    keepDraft(position, EMPTY_DRAFT);
    const pending = session.submit(moves);
    update(pending ? { sending: true } : { draft: EMPTY_DRAFT });
    void pending?.finally(() => update({ sending: false }));
  };
  if (turn.step !== "place" && turn.step !== "figure") return { turn, change, send };

  const back = takenBack(turn);
  const passing = choosing && !turn.choice;
  const next = passing && !mayPass ? undefined : confirmation(turn);
  return {
    turn,
    change,
    send,
    rotate: turn.step === "place" ? () => change(rotated(turn)) : undefined,
    takeBack: back && (() => change(back)),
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
