import { Pause, Play } from "lucide-react";
import type { JSX } from "react";
import { useStrings } from "../../i18n.ts";
import { IconButton } from "../../ui/Button.tsx";
import { strings } from "./strings.ts";
import type { Study } from "./useDigests.ts";

/** How far the judging has come, and what it had to leave out. */
export function StudyState({ study, total }: { study: Study; total: number }): JSX.Element {
  const t = useStrings(strings);
  const { state, waiting, missing, cancel, resume } = study;
  const isWorking = state === "working";
  const done = total - waiting;
  return (
    <>
      {state !== "done" && (
        <div className="progress-state">
          <div>
            <p role={state === "failed" ? "alert" : undefined}>{t(`study.${state}`, { done, total })}</p>
            <progress max={total} value={done} aria-label={t("study.label")} />
          </div>
          <IconButton
            icon={isWorking ? Pause : Play}
            label={t(isWorking ? "study.cancel" : "study.resume")}
            onClick={isWorking ? cancel : resume}
          />
        </div>
      )}
      {missing > 0 && <p className="note">{t("study.missing", { count: missing })}</p>}
    </>
  );
}
