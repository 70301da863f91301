import { ChevronLeft, ChevronRight, ListOrdered, Pause, Play, SkipForward, Trophy } from "lucide-react";
import { type JSX, type ReactNode, useEffect, useRef } from "react";
import { useStrings } from "../i18n.ts";
import { Button, IconButton } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { useNarrator } from "./narrator.ts";
import { type Outcome, verdictOf } from "./outcome.ts";
import { Circumstances, Results } from "./Results.tsx";
import { LogLine } from "./ScoreLog.tsx";
import type { SeatView } from "./session.ts";
import { strings } from "./strings.ts";
import type { Ending } from "./useEnding.ts";

interface EndPanelProps {
  outcome: Outcome;
  ending: Ending;
  /** What may be done next. */
  actions?: ReactNode;
}

function FinalScoring({ seats, ending, at }: { seats: readonly SeatView[]; ending: Ending; at: number }): JSX.Element {
  const t = useStrings(strings);
  const { steps, running, go } = ending;
  const next = useRef<HTMLButtonElement>(null);
  useEffect(() => next.current?.focus(), []);
  return (
    <div className="ending">
      <h2>
        {t("end.finalScoring")} <small>{t("end.step", { step: at + 1, steps: steps.length })}</small>
      </h2>
      <LogLine entry={steps[at]} seats={seats} />
      <div className="turn-buttons">
        <IconButton
          variant="plain"
          icon={ChevronLeft}
          label={t("end.previous")}
          aria-disabled={at === 0}
          onClick={() => go(Math.max(0, at - 1))}
        />
        <IconButton
          variant="plain"
          icon={running ? Pause : Play}
          label={t(running ? "end.pause" : "end.run")}
          onClick={() => go(at, !running)}
        />
        <IconButton
          variant="plain"
          icon={SkipForward}
          data-skip
          label={t("end.skip")}
          onClick={() => go(steps.length)}
        />
        <Button ref={next} variant="primary" icon={ChevronRight} onClick={() => go(at + 1)}>
          {t("end.next")}
        </Button>
      </div>
    </div>
  );
}

export function EndPanel({ outcome, ending, actions }: EndPanelProps): JSX.Element {
  const t = useStrings(strings);
  const { seats } = outcome;
  const verdict = verdictOf(t, useNarrator(seats), outcome);
  const { steps, at, go } = ending;
  if (at !== undefined) return <FinalScoring seats={seats} ending={ending} at={at} />;
  return (
    <div className="ending">
      <h2>{verdict}</h2>
      {!ending.resultOpen && <Circumstances outcome={outcome} />}
      <div className="row">
        <Button icon={Trophy} autoFocus onClick={() => go(steps.length)}>
          {t("end.result")}
        </Button>
        {steps.length > 0 && (
          <Button icon={ListOrdered} onClick={() => go(0)}>
            {t("end.finalScoring")}
          </Button>
        )}
        {!ending.resultOpen && actions}
      </div>
      {ending.resultOpen && (
        <Dialog title={verdict} onClose={ending.closeResult} actions={actions}>
          <Results outcome={outcome} />
        </Dialog>
      )}
    </div>
  );
}
