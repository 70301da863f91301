// A player's mistakes, one after another. Any turn that is nearly as good as the best solves one.
import { ArrowRight, Eye, RotateCcw } from "lucide-react";
import { type JSX, useState } from "react";
import { makeMove } from "../../../record/notation.ts";
import { isNearBest } from "../../../review/marks.ts";
import type { ReviewedTurn, Verdict } from "../../../review/turns.ts";
import type { Move } from "../../../rules/types.ts";
import { useStrings } from "../../i18n.ts";
import { Button, IconButton } from "../../ui/Button.tsx";
import { notify } from "../../ui/notices.tsx";
import { type Attempt, attemptOf, Choosing, Judged, type ModeProps } from "./Attempt.tsx";
import { strings } from "./strings.ts";

interface PuzzleProps extends ModeProps {
  turn: ReviewedTurn;
  number: number;
  total: number;
  onNext(solved: boolean): void;
}

const isSame = (one: Move[], other: Move[]): boolean => `${one.map(makeMove)}` === `${other.map(makeMove)}`;

/** The review's own two turns keep their verdicts, although a closer look at them may still be to come. */
function knownVerdict(turn: ReviewedTurn, moves: Move[]): Verdict | undefined {
  if (isSame(moves, turn.best)) return { mark: "best", best: moves, loss: 0, chanceLost: 0 };
  return isSame(moves, turn.moves) ? turn : undefined;
}

function Puzzle({ turn, number, total, onNext, ...mode }: PuzzleProps): JSX.Element {
  const t = useStrings(strings);
  const { subject } = mode;
  const [attempt, setAttempt] = useState<Attempt & { revealed?: boolean }>();
  const reveal = (): void => setAttempt({ ...attemptOf(subject, turn, turn.moves, turn), revealed: true });
  if (!attempt) {
    const task = `${t("puzzle.number", { number, total })}: ${t("puzzle.task", { name: subject.seats[turn.player].name })}`;
    const action = <IconButton icon={Eye} label={t("puzzle.answer")} onClick={reveal} />;
    const known = (moves: Move[]): Verdict | undefined => knownVerdict(turn, moves);
    return <Choosing {...mode} {...{ turn, task, action, known }} onJudged={setAttempt} />;
  }

  const outcome = attempt.revealed ? "revealed" : isNearBest(attempt.verdict) ? "solved" : "missed";
  const label = t(attempt.revealed ? "turn.played" : "turn.tried");
  const heading = t(`puzzle.${outcome}`);
  return (
    <Judged key={outcome} {...mode} {...{ attempt, heading, label }} secret={outcome === "missed"}>
      {outcome === "missed" ? (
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
      )}
    </Judged>
  );
}

export function Puzzles({ turns, ...mode }: ModeProps & { turns: readonly ReviewedTurn[] }): JSX.Element {
  const t = useStrings(strings);
  const [results, setResults] = useState<boolean[]>([]);
  const total = turns.length;
  const next = (solved: boolean): void => {
    const all = [...results, solved];
    if (all.length < total) setResults(all);
    else {
      notify(t("puzzle.tally", { solved: all.filter(Boolean).length, total }));
      mode.onLeave();
    }
  };
  const at = results.length;
  return <Puzzle key={at} {...mode} turn={turns[at]} number={at + 1} total={total} onNext={next} />;
}
