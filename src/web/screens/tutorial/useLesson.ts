import { useEffect, useMemo, useState } from "react";
import { gameWith } from "../../../review/turns.ts";
import type { Game } from "../../../rules/game.ts";
import type { Move } from "../../../rules/types.ts";
import type { SeatView, Session } from "../../game/session.ts";
import type { Lesson } from "../../guide/parts.ts";
import { movesOf } from "../../guide/script.ts";
import { useStrings } from "../../i18n.ts";
import { common } from "../../strings.ts";
import { type Chapter, isAsked, isOffered, startOf } from "./lessons.ts";

/** Long enough to see one's own move land. */
const REPLY_MS = 700;

interface LessonState {
  game: Game;
  /** Past the last one when the lesson is done. */
  task: number;
  /** How many of the task's moves have been made. */
  made: number;
  /** `nudge`: the learner passed where the lesson needs something else. */
  stage: "task" | "nudge" | "reply";
}

export function useLesson(chapter: Chapter, lesson: Lesson): LessonState & { session: Session } {
  const tCommon = useStrings(common);
  const [state, setState] = useState<LessonState>(() => ({
    game: startOf(chapter, lesson),
    task: 0,
    made: 0,
    stage: "task",
  }));

  useEffect(() => {
    const { game, task, stage } = state;
    if (stage !== "reply") return;
    const reply = movesOf(lesson.tasks[task].reply ?? []);
    const timer = setTimeout(
      () => setState({ game: gameWith(game, reply), task: task + 1, made: 0, stage: "task" }),
      REPLY_MS,
    );
    return () => clearTimeout(timer);
  }, [lesson, state]);

  const session = useMemo((): Session => {
    const { game, stage } = state;
    const task = stage === "reply" ? undefined : lesson.tasks.at(state.task);
    const seats: SeatView[] = [
      { name: tCommon("colour.red"), colour: "red", mine: true },
      { name: tCommon("colour.blue"), colour: "blue", mine: false },
    ];
    const asked = movesOf(task ? [task.turn] : []);
    const submit = (moves: Move[]): void => {
      const wrong = moves.findIndex((move, at) => !task || !isAsked(task, state.made + at, move));
      const taken = wrong < 0 ? moves : moves.slice(0, wrong);
      const next = { ...state, game: gameWith(game, taken), made: state.made + taken.length };
      if (next.made < asked.length) setState({ ...next, stage: wrong < 0 ? "task" : "nudge" });
      else if (task?.reply) setState({ ...next, stage: "reply" });
      else setState({ ...next, task: state.task + 1, made: 0, stage: "task" });
    };
    return {
      game,
      tile: game.decision?.draws && asked[0]?.kind === "place" ? asked[0].tile : undefined,
      seats,
      aids: { tilesLeft: false, deadSquares: false, projection: false },
      allows: (move) => task !== undefined && isOffered(task, move),
      submit,
    };
  }, [lesson, state, tCommon]);

  return { ...state, session };
}
