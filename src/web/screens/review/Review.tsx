import { type JSX, useMemo } from "react";
import { RecordError } from "../../../record/error.ts";
import { writeRecord } from "../../../record/record.ts";
import { describeProblem } from "../../../text/errors.ts";
import { useGameText } from "../../gameText.ts";
import { useStrings } from "../../i18n.ts";
import { Mishap } from "../../ui/Mishap.tsx";
import { useTitle } from "../../ui/title.ts";
import { Browse } from "./Browse.tsx";
import { Puzzles } from "./Puzzles.tsx";
import type { Source } from "./sources.ts";
import { strings } from "./strings.ts";
import { type Subject, subjectOf } from "./subject.ts";
import { Trial } from "./Trial.tsx";
import { usePlace } from "./usePlace.ts";
import { useReview } from "./useReview.ts";

function GameReview({ subject }: { subject: Subject }): JSX.Element {
  const t = useStrings(strings);
  const { record, turns } = subject;
  const { place, move, enter } = usePlace(subject);
  const { step } = place;
  const analysis = useReview(subject, step);
  const title = t("title", { game: record.title ?? record.players.join(" – ") });
  useTitle(title);

  const shared = { subject, title, onLeave: () => move({ mode: "browse", step }) };
  if (place.mode === "try") return <Trial key={step} {...shared} turn={turns[step - 1]} />;
  if (place.mode === "puzzle")
    return <Puzzles {...shared} {...place} analysis={analysis} onStep={(next) => enter({ ...place, step: next })} />;
  return (
    <Browse
      {...{ subject, title, analysis, step }}
      side={place.side}
      onStep={(next) => move({ mode: "browse", step: next })}
      onSide={(side) => move({ mode: "browse", step, side })}
      onTry={() => enter({ mode: "try", step })}
      onRetry={(steps) => enter({ mode: "puzzle", steps, step: steps[0] })}
    />
  );
}

/** `source` is undefined if this browser has no such game. */
export function Review({ source }: { source?: Source }): JSX.Element {
  const t = useStrings(strings);
  const words = useGameText();
  const subject = useMemo(() => {
    try {
      return source && subjectOf(source);
    } catch (error) {
      if (error instanceof RecordError) return error;
      throw error;
    }
  }, [source]);
  if (!subject) return <Mishap title={t("missing.title")}>{t("missing.text")}</Mishap>;
  if (subject instanceof RecordError)
    return <Mishap title={t("damaged")}>{describeProblem(words, subject.problem)}</Mishap>;
  // Another tab may play on in the game.
  return <GameReview key={subject.address + writeRecord(subject.record)} subject={subject} />;
}
