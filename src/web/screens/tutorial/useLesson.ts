import { useEffect, useMemo, useState } from "react";
import type { Game } from "../../../rules/game.ts";
import type { Move } from "../../../rules/types.ts";
import type { SeatView, Session } from "../../game/session.ts";
import { useStrings } from "../../i18n.ts";
import { common } from "../../strings.ts";
import { after, isOffered, type Lesson, readMoves, startOf } from "./lessons.ts";

/** Long enough to see one's own move land. */
const REPLY_MS = 700;

interface LessonState {
  game: Game;
  /** Past the last one when the lesson is done. */
  task: number;
  /** `nudge`: the tile is down, but the learner passed where the lesson needs a meeple. */
  stage: "task" | "nudge" | "reply";
}

export function useLesson(lesson: Lesson): LessonState & { session: Session } {
  const tCommon = useStrings(common);
  const [state, setState] = useState<LessonState>(() => ({ game: startOf(lesson), task: 0, stage: "task" }));

  useEffect(() => {
    const { game, task, stage } = state;
    if (stage !== "reply") return;
    const reply = readMoves(lesson.tasks[task].reply ?? []);
    const timer = setTimeout(() => setState({ game: after(game, reply), task: task + 1, stage: "task" }), REPLY_MS);
    return () => clearTimeout(timer);
  }, [lesson, state]);

  const session = useMemo((): Session => {
    const { game, stage } = state;
    const task = stage === "reply" ? undefined : lesson.tasks.at(state.task);
    const seats: SeatView[] = [
      { name: tCommon("colour.red"), colour: "red", mine: true },
      { name: tCommon("colour.blue"), colour: "blue", mine: false },
    ];
    const submit = (moves: Move[]): void => {
      if (task?.meeple && moves.at(-1)?.kind === "pass")
        setState({ ...state, game: after(game, moves.slice(0, -1)), stage: "nudge" });
      else if (task?.reply) setState({ ...state, game: after(game, moves), stage: "reply" });
      else setState({ game: after(game, moves), task: state.task + 1, stage: "task" });
    };
    return {
      game,
      tile: game.phase === "tile" ? task?.tile : undefined,
      seats,
      aids: { tilesLeft: false, deadSquares: false, projection: false },
      allows: (move) => task !== undefined && isOffered(task, move),
      submit,
    };
  }, [lesson, state, tCommon]);

  return { ...state, session };
}
