import { Play, X } from "lucide-react";
import type { JSX } from "react";
import { useStrings } from "../../i18n.ts";
import { IconButton } from "../../ui/Button.tsx";
import { strings } from "./strings.ts";
import type { Analysis } from "./useReview.ts";

/** How far the analysis has come, until it is done. */
export function Progress({ analysis, total }: { analysis: Analysis; total: number }): JSX.Element | undefined {
  const t = useStrings(strings);
  const { review, done, state, cancel, resume } = analysis;
  if (state === "done") return undefined;
  const isWorking = state === "working";
  return (
    <div className="review-progress">
      <div>
        <p role={state === "failed" ? "alert" : undefined}>
          {t(isWorking && !review ? "progress.glancing" : `progress.${state}`, { done, total })}
        </p>
        <progress max={total} value={done} aria-label={t("progress.label")} />
      </div>
      <IconButton
        icon={isWorking ? X : Play}
        label={t(isWorking ? "progress.cancel" : "progress.resume")}
        onClick={isWorking ? cancel : resume}
      />
    </div>
  );
}
