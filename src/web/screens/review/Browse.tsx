// The review proper: a game, step by step.
import { FlaskConical, TriangleAlert } from "lucide-react";
import { type JSX, useMemo } from "react";
import { isError } from "../../../review/marks.ts";
import { gameAfter, type PlayedTurn, type ReviewedTurn } from "../../../review/turns.ts";
import { formatLuck } from "../../../text/review/verdicts.ts";
import { useKeys } from "../../game/useKeys.ts";
import { useGameText } from "../../gameText.ts";
import { useStrings } from "../../i18n.ts";
import { Button, IconButton } from "../../ui/Button.tsx";
import { AnalyseButton } from "../analysis/AnalyseButton.tsx";
import { Bookend, type BookendProps } from "./Bookend.tsx";
import { nextStep, SummaryPanel, TurnsPanel } from "./Panels.tsx";
import { PlayOn } from "./PlayOn.tsx";
import { Progress } from "./Progress.tsx";
import type { Side } from "./place.ts";
import { SubjectStage } from "./SubjectStage.tsx";
import { strings } from "./strings.ts";
import { lengthAt, playedAt, stepName } from "./subject.ts";
import { Timeline } from "./Timeline.tsx";
import { useComparison } from "./useComparison.ts";
import { VerdictCard } from "./VerdictCard.tsx";

interface BrowseProps extends BookendProps {
  title: string;
  side?: Side;
  onSide(side?: Side): void;
  onTry(): void;
}

export function Browse(props: BrowseProps): JSX.Element {
  const { subject, title, analysis, step, side, onStep, onSide, onTry } = props;
  const { record, seats, lastStep } = subject;
  const t = useStrings(strings);
  const words = useGameText();
  const { turns = [], chances } = analysis.review ?? {};
  const turn: PlayedTurn | undefined = subject.turns[step - 1];
  const verdict: ReviewedTurn | undefined = turns[step - 1];
  const game = useMemo(() => gameAfter(record, lengthAt(subject, step)), [record, subject, step]);
  const played = useMemo(() => turn && playedAt(subject, turn), [subject, turn]);
  const comparison = useComparison(played, { after: game, verdict, side, onSide });
  const onShow = comparison?.onShow ?? game;

  const error = nextStep(turns, step, ({ mark }) => isError(mark));
  const toError = error === undefined ? undefined : () => onStep(error);
  const tryAnother = turn && onTry;
  const tryControl = { icon: FlaskConical, "aria-keyshortcuts": "T", "aria-disabled": !turn, onClick: tryAnother };
  useKeys({ m: toError, t: tryAnother, b: () => comparison?.toggle("better") });

  const bookend = t(step === 0 ? "steps.start" : "steps.end");
  const heading = turn && played ? stepName(subject, words, turn, played) : bookend;
  const actions = (
    <>
      <Button {...tryControl}>{t("turn.try")}</Button>
      <PlayOn subject={subject} game={onShow} />
      <AnalyseButton record={record} at={turn ? turn.move - 1 : lengthAt(subject, step)} />
    </>
  );
  const lists = { subject, turns, step, onStep };
  return (
    <SubjectStage
      {...{ subject, title }}
      picture={comparison?.picture ?? { game }}
      chances={chances?.[step]}
      data={{ "data-review": analysis.state, "data-step": step }}
      banner={<Timeline review={analysis.review} {...{ seats, step, lastStep, heading, onStep }} />}
      overlay={<Progress analysis={analysis} total={subject.turns.filter(({ part }) => part === 0).length} />}
      tools={
        <>
          <IconButton
            icon={TriangleAlert}
            label={t("steps.nextError")}
            aria-keyshortcuts="M"
            aria-disabled={!toError}
            onClick={toError}
          />
          <IconButton {...tryControl} className="review-step-tool" label={t("turn.try")} />
        </>
      }
      menu={actions}
      panels={[
        { id: "summary", title: t("summary.title"), content: <SummaryPanel {...lists} /> },
        { id: "turns", title: t("turns"), content: <TurnsPanel {...lists} /> },
      ]}
      turn={
        <>
          <div aria-live="polite" aria-atomic>
            {comparison ? (
              <VerdictCard comparison={comparison} seats={seats} heading={heading} label={t("turn.played")}>
                {verdict?.luck !== undefined && (
                  <p className="review-luck muted">{t("turn.luck", { luck: formatLuck(words, verdict.luck) })}</p>
                )}
              </VerdictCard>
            ) : (
              <Bookend {...props} />
            )}
          </div>
          <div className="review-actions review-step-actions">{actions}</div>
        </>
      }
    />
  );
}
