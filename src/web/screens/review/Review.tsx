import "./review.css";
import { type JSX, useMemo, useState } from "react";
import { useParams } from "wouter";
import { RecordError } from "../../../record/error.ts";
import { writeRecord } from "../../../record/record.ts";
import type { PlayedTurn, ReviewedTurn } from "../../../review/turns.ts";
import { describeProblem } from "../../../text/errors.ts";
import { useGameText } from "../../gameText.ts";
import { useStrings } from "../../i18n.ts";
import { useSavedGame } from "../../saved/games.ts";
import { Mishap } from "../../ui/Mishap.tsx";
import { useTitle } from "../../ui/title.ts";
import { Browse } from "./Browse.tsx";
import { Puzzles } from "./Puzzles.tsx";
import { strings } from "./strings.ts";
import { type Subject, subjectOf } from "./subject.ts";
import { Trial } from "./Trial.tsx";
import { useReview } from "./useReview.ts";

type Mode = { trial?: PlayedTurn; puzzles?: ReviewedTurn[] };

function GameReview({ subject }: { subject: Subject }): JSX.Element {
  const t = useStrings(strings);
  const { record, turns, lastStep } = subject;
  const [step, setStep] = useState(lastStep);
  const [{ trial, puzzles }, setMode] = useState<Mode>({});
  const analysis = useReview(record, turns[step - 1]?.move);
  const title = t("title", { game: record.title ?? record.players.join(" – ") });
  useTitle(title);

  const shared = { subject, title, onLeave: () => setMode({}) };
  if (trial) return <Trial {...shared} turn={trial} />;
  if (puzzles) return <Puzzles {...shared} turns={puzzles} />;
  return (
    <Browse
      {...{ subject, title, analysis, step }}
      onStep={(next) => setStep(Math.min(Math.max(next, 0), lastStep))}
      onTry={(turn) => setMode({ trial: turn })}
      onRetry={(mistakes) => setMode({ puzzles: mistakes })}
    />
  );
}

export default function Review(): JSX.Element {
  const t = useStrings(strings);
  const words = useGameText();
  const { id } = useParams<{ id: string }>();
  const record = useSavedGame(id)?.record;
  const subject = useMemo(() => {
    try {
      return record && subjectOf(id, record);
    } catch (error) {
      if (error instanceof RecordError) return error;
      throw error;
    }
  }, [id, record]);
  if (!subject) return <Mishap title={t("missing.title")}>{t("missing.text")}</Mishap>;
  if (subject instanceof RecordError)
    return <Mishap title={t("damaged")}>{describeProblem(words, subject.problem)}</Mishap>;
  // Another tab may play on in the game.
  return <GameReview key={writeRecord(subject.record)} subject={subject} />;
}
