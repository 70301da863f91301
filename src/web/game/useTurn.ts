import { useEffect, useEffectEvent, useMemo, useRef, useState } from "react";
import type { Game } from "../../rules/game.ts";
import type { Move } from "../../rules/types.ts";
import { confirmation, rotated, takenBack } from "./drafts.ts";
import { dropDraft, keepDraft, keptDraft, positionOf } from "./keptDraft.ts";
import { idOf, type SeatView, type Session } from "./session.ts";
import { type Draft, EMPTY_DRAFT, isActive, readTurn, type Turn } from "./turn.ts";
import { isUnasked, useUnasked } from "./unasked.ts";
import { useAfter } from "./useAfter.ts";

/** Longer than the gap between the halves of a double click. */
const DOUBLE_CLICK_MS = 500;
const SLOW_MS = 400;

/** A turn and what may be done with it. What cannot be done now is undefined. */
export interface TurnControl {
  turn: Turn;
  change(draft: Draft): void;
  send(moves: Move[]): void;
  /** Whatever is chosen is played at once. */
  instant?: boolean;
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
  /** `tried` once it has been, even if the game has not moved on. */
  sending: boolean | "tried";
}

/** With `uncover`, the hand of the player to move is covered, and this shows it. */
export function useTurn(session: Session, uncover?: () => void): TurnControl {
  const { game, tile } = session;
  const id = idOf(session);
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
    if (seen.current !== position) dropDraft(id);
    seen.current = position;
  }, [id, position]);

  const change = (next: Draft, stillUndone: Draft[] = []): void => {
    keepDraft(session, next);
    update({ draft: next, undone: stillUndone });
  };
  const send = (moves: Move[]): void => {
    const pending = session.submit(moves);
    update(pending ? { sending: true } : { draft: EMPTY_DRAFT, sending: "tried" });
    void pending?.finally(() => update({ sending: "tried" }));
  };

  const covered = uncover !== undefined;
  const read = useMemo(() => readTurn(session, draft, covered), [session, draft, covered]);
  // The last round is the last chance, so then a player is asked all the same.
  const wished = isUnasked(useUnasked(), { game: id, player: game.toMove, decision: read.step });
  const spared = wished && game.turnKind !== "last" && sending === false ? read.decline : undefined;
  const decline = useEffectEvent(() => spared && send([spared]));
  const sparedAt = spared && position;
  useEffect(() => void (sparedAt !== undefined && decline()), [sparedAt]);

  const busy = sending === true || spared !== undefined;
  const turn = useMemo<Turn>(() => (busy ? { ...read, step: "waiting" } : read), [read, busy]);
  const slow = useAfter(SLOW_MS, busy);
  // Declining comes a moment after a step is settled, so that the click that settled it cannot end the turn as well.
  const mayDecline = useAfter(DOUBLE_CLICK_MS, read.moves.length > 0, read.moves.length) || read.moves.length === 0;
  const next = useMemo(() => confirmation(read), [read]);
  if (busy) return { turn, change, send, slow };

  const back = isActive(turn) ? takenBack(draft) : undefined;
  const takeBack = back && (() => change(back, [...undone, draft]));
  const again = undone.at(-1);
  const confirm: TurnControl["confirm"] = (click) => {
    // A system may be set to slower double clicks than the pause allows for.
    if (!next || (!turn.choice && click?.detail === 2)) return;
    if ("draft" in next) change(next.draft);
    else send(next.moves);
  };
  const ready = next && (turn.choice || mayDecline);
  return {
    turn,
    change,
    send,
    takeBack,
    undo: takeBack ?? session.undo,
    redo: again ? () => change(again, undone.slice(0, -1)) : session.redo,
    rotate: turn.step === "place" ? () => change(rotated(turn)) : undefined,
    confirm: turn.step === "covered" ? (click) => click?.detail !== 2 && uncover?.() : ready ? confirm : undefined,
  };
}

/** For a screen on which every seat is played and nothing needs confirming. It offers all steps but a tile's. */
export function useInstantTurn(game: Game, seats: readonly SeatView[], enter: (move: Move) => void): TurnControl {
  const [state, setState] = useState<{ game: Game; draft: Draft }>();
  const draft = state?.game === game ? state.draft : EMPTY_DRAFT;
  const turn = useMemo<Turn>(() => {
    const session = { game, seats: seats.map((seat) => ({ ...seat, mine: true })), submit() {} };
    return { ...readTurn(session, draft), choice: undefined };
  }, [game, seats, draft]);
  return {
    turn,
    instant: true,
    change: (next) => (next.choice ? enter(next.choice) : setState({ game, draft: next })),
    send: ([move]) => enter(move),
    takeBack: draft.within && (() => setState({ game, draft: { ...draft, within: undefined } })),
  };
}
