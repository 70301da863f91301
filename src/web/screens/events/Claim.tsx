// At a real table one player enters the score, and the other confirms it.
import { Check } from "lucide-react";
import { type JSX, lazy, Suspense, useState } from "react";
import { otherSide } from "../../../events/outcome.ts";
import type { Result, Side } from "../../../protocol/events.ts";
import { useStrings } from "../../i18n.ts";
import { common } from "../../strings.ts";
import { Button } from "../../ui/Button.tsx";
import { ScoreForm } from "./ScoreForm.tsx";
import type { Seating } from "./seating.ts";
import { strings } from "./strings.ts";
import { useAction } from "./useAction.ts";
import { describeScores, describeWinner } from "./wording.ts";

const SheetDialog = lazy(() => import("./SheetDialog.tsx"));

export function Claim({ seating, side, game }: { seating: Seating; side: Side; game: number }): JSX.Element {
  const t = useStrings(strings);
  const tCommon = useStrings(common);
  const { busy, act } = useAction("entrant");
  const [doing, setDoing] = useState<"typing" | "sheet">();
  const { names, path, revision, terms } = seating;
  const claims = seating.games[game]?.claims;
  const [own, theirs] = [claims?.[side], claims?.[otherSide(side)]];
  const name = names[otherSide(side)];
  const stop = (): void => setDoing(undefined);
  const send = ({ scores, forfeit }: Result): void =>
    act("PUT", `${path}/claim`, { scores, forfeit, game: game + 1, seen: revision }, stop);

  return (
    <>
      <div className="stack" role="status">
        {own && <p>{t("claim.yours", { result: describeScores(t, names, own) })}</p>}
        {own && !theirs && <p className="muted">{t("claim.waiting", { name })}</p>}
        {theirs && (
          <p>
            {t("claim.theirs", { name, result: describeScores(t, names, theirs) })}{" "}
            <b>{describeWinner(t, names, theirs, game, terms)}</b>
          </p>
        )}
        {own && theirs && (
          <p className="note" data-tone="bad">
            {t("claim.disputed")}
          </p>
        )}
      </div>
      {doing === "typing" ? (
        <ScoreForm
          seating={seating}
          game={game}
          initial={own ?? undefined}
          submit={t("claim.send")}
          busy={busy}
          onSubmit={send}
        >
          <Button onClick={stop}>{tCommon("cancel")}</Button>
        </ScoreForm>
      ) : (
        <div className="row event-wide-buttons">
          {theirs && (
            <Button variant="primary" icon={Check} disabled={busy} onClick={() => send(theirs)}>
              {t(own ? "claim.giveIn" : "claim.confirm")}
            </Button>
          )}
          <Button variant={claims ? "plain" : "primary"} onClick={() => setDoing("typing")}>
            {t(own ? "claim.change" : theirs ? "claim.wrong" : "claim.enter")}
          </Button>
          <Button onClick={() => setDoing("sheet")}>{t("sheet.title")}</Button>
        </div>
      )}
      <Suspense>
        {doing === "sheet" && <SheetDialog seating={seating} game={game} as="entrant" onClose={stop} />}
      </Suspense>
    </>
  );
}
