// The turns that cost the most, each a link into its game's review.
import "../review/marks.css";
import { type JSX, useState } from "react";
import { Link } from "wouter";
import type { Stage } from "../../../review/progress.ts";
import type { Theme } from "../../../review/themes.ts";
import { labelOf } from "../../../review/turns.ts";
import { formatLuck } from "../../../text/review/verdicts.ts";
import { useGameText } from "../../gameText.ts";
import { useStrings } from "../../i18n.ts";
import { Button } from "../../ui/Button.tsx";
import { MarkBadge } from "../review/MarkBadge.tsx";
import { rivalsIn } from "./digests.ts";
import { strings } from "./strings.ts";
import { useDay } from "./useDay.ts";
import type { Studied } from "./useDigests.ts";

export const POSITIONS_ID = "positions";
const AT_A_TIME = 8;

interface PositionsProps {
  studied: readonly Studied[];
  stage?: Stage;
  theme?: Theme;
}

export function Positions({ studied, stage, theme }: PositionsProps): JSX.Element {
  const t = useStrings(strings);
  const words = useGameText();
  const day = useDay();
  const [shown, setShown] = useState(AT_A_TIME);
  const lapses = studied
    .flatMap((entry) => entry.digest.lapses.map((lapse) => ({ ...lapse, entry })))
    .filter((lapse) => lapse.stage === (stage ?? lapse.stage) && lapse.theme === (theme ?? lapse.theme))
    .sort((one, other) => other.loss - one.loss);
  const topic = (stage && t(`stage.${stage}`)) ?? (theme && t(`theme.${theme}`));
  return (
    <section className="card stack">
      <h2 id={POSITIONS_ID} tabIndex={-1}>
        {topic ? t("positions.of", { topic }) : t("positions.title")}
      </h2>
      {lapses.length === 0 && <p>{t("positions.none")}</p>}
      <ul className="progress-positions plain-list">
        {lapses.slice(0, shown).map(({ entry, number, part, mark, loss, theme: kind }) => (
          <li key={`${entry.game.address} ${number} ${part}`}>
            <Link href={`${entry.game.address}/turn/${labelOf({ number, part })}`}>
              <span>
                <MarkBadge mark={mark} /> {t(`theme.${kind}`)}
              </span>
              <b>{formatLuck(words, -loss)}</b>
              <small className="muted">
                {t("positions.where", { step: number, rivals: rivalsIn(words, entry), day: day(entry.game.playedAt) })}
              </small>
            </Link>
          </li>
        ))}
      </ul>
      {lapses.length > shown && (
        <Button onClick={() => setShown(shown + 3 * AT_A_TIME)}>
          {t("positions.more", { left: lapses.length - shown })}
        </Button>
      )}
    </section>
  );
}
