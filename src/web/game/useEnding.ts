// The end of a game: the final scoring, one feature at a time, and then the result.
import { type RefObject, useEffect, useEffectEvent, useState } from "react";
import { describeEvent } from "../../text/sums.ts";
import type { BoardHandle } from "../board/props.ts";
import { useReducedMotion } from "../settings.ts";
import { announce } from "../ui/notices.tsx";
import { flyPoints } from "./flyPoints.ts";
import { useRoomy } from "./frame.ts";
import type { LogEntry } from "./log.ts";
import { useNarrator } from "./narrator.ts";
import { highlightsOfEvent } from "./scene.ts";
import type { SeatView } from "./session.ts";
import { playSound } from "./sounds.ts";

const STEP_MS = 2800;

export interface Ending {
  steps: readonly LogEntry[];
  /** The step on show, if the final scoring is being gone through. */
  at?: number;
  /** The steps still to come, whose points the scoreboard holds back. */
  pending: readonly LogEntry[];
  /** It goes on by itself. */
  running: boolean;
  resultOpen: boolean;
  /** Going past the last step opens the result. */
  go(to: number, running?: boolean): void;
  closeResult(): void;
}

export function useEnding(
  over: boolean,
  log: readonly LogEntry[],
  seats: readonly SeatView[],
  board: RefObject<BoardHandle | null>,
): Ending {
  const say = useNarrator(seats);
  const calm = useReducedMotion();
  const roomy = useRoomy();
  const steps = log.filter(({ final }) => final);
  // A game that was over when the screen opened is not scored again unasked.
  const [state, setState] = useState<{ over: boolean; at?: number; running?: boolean }>({ over });
  if (state.over !== over) setState({ over, at: over ? 0 : undefined, running: !calm });
  const { running = false } = state;
  const resultOpen = over && state.at !== undefined && state.at >= steps.length;
  const at = resultOpen || !over ? undefined : state.at;
  const go = (to: number, run = false): void => setState({ over, at: to, running: run });

  const show = useEffectEvent((step: number) => {
    const { event } = steps[step];
    if (!event || !board.current) return;
    // On a small screen the whole board would be too small to tell what is scored.
    if (step === 0 && roomy) board.current.fit();
    else board.current.reveal(highlightsOfEvent(event).flatMap(({ places }) => places));
    announce(describeEvent(say.words, event, say.names));
    flyPoints(event, seats, board.current);
    playSound("points");
  });
  useEffect(() => {
    if (at !== undefined) show(at);
  }, [at]);

  useEffect(() => {
    if (at === undefined || !running) return;
    const timer = setTimeout(() => setState((now) => ({ ...now, at: at + 1 })), STEP_MS);
    return () => clearTimeout(timer);
  }, [at, running]);

  useEffect(() => {
    if (resultOpen) playSound("bells");
  }, [resultOpen]);

  const pending = at === undefined ? [] : steps.slice(at + 1);
  return { steps, at, pending, running, resultOpen, go, closeResult: () => setState({ over }) };
}
