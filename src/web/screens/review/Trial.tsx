import { RotateCcw } from "lucide-react";
import { type JSX, useState } from "react";
import type { PlayedTurn } from "../../../review/turns.ts";
import { useGameText } from "../../gameText.ts";
import { useStrings } from "../../i18n.ts";
import { Button } from "../../ui/Button.tsx";
import { type Attempt, Choosing, Judged, type ModeProps } from "./Attempt.tsx";
import { PlayOn } from "./PlayOn.tsx";
import { strings } from "./strings.ts";
import { stepName } from "./subject.ts";

/** Any turn may be tried in the place of one that was played, and gets the computer's verdict. */
export function Trial({ turn, ...mode }: ModeProps & { turn: PlayedTurn }): JSX.Element {
  const t = useStrings(strings);
  const words = useGameText();
  const [attempt, setAttempt] = useState<Attempt>();
  const { name } = mode.subject.seats[turn.player];
  if (!attempt) return <Choosing {...mode} turn={turn} task={t("trial.free", { name })} onJudged={setAttempt} />;
  const heading = stepName(mode.subject, words, turn, attempt.played);
  return (
    <Judged {...mode} attempt={attempt} heading={heading} label={t("turn.tried")}>
      {(onShow) => (
        <>
          <Button icon={RotateCcw} onClick={() => setAttempt(undefined)}>
            {t("trial.again")}
          </Button>
          <PlayOn subject={mode.subject} game={onShow} />
        </>
      )}
    </Judged>
  );
}
