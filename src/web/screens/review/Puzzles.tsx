// A player's mistakes, one after another. Any turn that is nearly as good as the best solves one.
import { ArrowRight, Eye, RotateCcw } from "lucide-react";
import { type JSX, useState } from "react";
import { isSameTurn } from "../../../puzzles/puzzle.ts";
import { isNearBest } from "../../../review/marks.ts";
import type { ReviewedTurn, Verdict } from "../../../review/turns.ts";
import type { Move } from "../../../rules/types.ts";
import { useStrings } from "../../i18n.ts";
import { Button, IconButton } from "../../ui/Button.tsx";
import { Loading, Mishap } from "../../ui/Mishap.tsx";
import { notify } from "../../ui/notices.tsx";
import { type Attempt, attemptOf, Choosing, Judged, type ModeProps } from "./Attempt.tsx";
import { strings } from "./strings.ts";
import type { Analysis } from "./useReview.ts";

interface PuzzleProps extends ModeProps {
  turn: ReviewedTurn;
  number: number;
  total: number;
  onNext(solved: boolean): void;
}

const asBest = (best: Move[]): Verdict => ({ mark: "best", best, loss: 0, chanceLost: 0 });

/** The review's own two turns keep their verdicts, although a closer look at them may still be to come. */
function knownVerdict(turn: ReviewedTurn, moves: Move[]): Verdict | undefined {
  if (isSameTurn(moves, turn.best)) return asBest(moves);
  return isSameTurn(moves, turn.moves) ? turn : undefined;
}

function Puzzle({ turn: latest, number, total, onNext, ...mode }: PuzzleProps): JSX.Element {
  const t = useStrings(strings);
  const { subject } = mode;
  // A closer look that ends now must not change the answer.
  const [turn] = useState(latest);
  const [attempt, setAttempt] = useState<Attempt & { revealed?: boolean }>();
  const reveal = (): void => setAttempt({ ...attemptOf(subject, turn, turn.best, asBest(turn.best)), revealed: true });
  if (!attempt) {
    const task = `${t("puzzle.number", { number, total })}: ${t("puzzle.task", { name: subject.seats[turn.player].name })}`;
    const action = <IconButton icon={Eye} label={t("puzzle.answer")} onClick={reveal} />;
    const known = (moves: Move[]): Verdict | undefined => knownVerdict(turn, moves);
    return <Choosing {...mode} {...{ turn, task, action, known }} onJudged={setAttempt} />;
  }

  const outcome = attempt.revealed ? "revealed" : isNearBest(attempt.verdict) ? "solved" : "missed";
  const label = t(attempt.revealed ? "turn.better" : "turn.tried");
  const heading = t(`puzzle.${outcome}`);
  return (
    <Judged key={outcome} {...mode} {...{ attempt, heading, label }} secret={outcome === "missed"}>
      {() =>
        outcome === "missed" ? (
          <>
            <Button icon={Eye} onClick={reveal}>
              {t("puzzle.answer")}
            </Button>
            <Button variant="primary" icon={RotateCcw} onClick={() => setAttempt(undefined)}>
              {t("trial.again")}
            </Button>
          </>
        ) : (
          <Button variant="primary" icon={ArrowRight} onClick={() => onNext(outcome === "solved")}>
            {t(number < total ? "puzzle.next" : "puzzle.finish")}
          </Button>
        )
      }
    </Judged>
  );
}

interface PuzzlesProps extends ModeProps {
  analysis: Analysis;
  /** Of all the puzzles, and of the one on show. */
  steps: readonly number[];
  step: number;
  onStep(step: number): void;
}

export function Puzzles({ analysis, steps, step, onStep, ...mode }: PuzzlesProps): JSX.Element {
  const t = useStrings(strings);
  const [results, setResults] = useState<Record<number, boolean>>({});
  const number = steps.indexOf(step) + 1;
  const next = (solved: boolean): void => {
    const all = { ...results, [step]: solved };
    setResults(all);
    if (number < steps.length) onStep(steps[number]);
    else {
      const tried = Object.values(all);
      notify(t("puzzle.tally", { solved: tried.filter(Boolean).length, total: tried.length }));
      mode.onLeave();
    }
  };
  const turn = analysis.review?.turns[step - 1];
  if (!turn && analysis.state === "failed") {
    const retry = <Button onClick={analysis.resume}>{t("trial.again")}</Button>;
    return (
      <Mishap title={mode.title} actions={retry}>
        {t("progress.failed")}
      </Mishap>
    );
  }
  // The closer look takes the turn on show first.
  if (!turn || (!turn.isFinal && analysis.state === "working")) return <Loading />;
  return <Puzzle key={step} {...mode} {...{ turn, number }} total={steps.length} onNext={next} />;
}
