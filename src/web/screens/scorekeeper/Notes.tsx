// Above the board: the repair that is under way, and what corrections have done to later turns.
import type { JSX } from "react";
import { formerPlacement, type Lapse, type Question, turnNumber } from "../../../scorekeeper/reckoning.ts";
import { describeRefusal } from "../../../text/errors.ts";
import type { Translate as Words } from "../../../text/i18n.ts";
import { describeTile } from "../../../text/moves.ts";
import { roleName } from "../../../text/names.ts";
import { TileImage } from "../../board/TileImage.tsx";
import { useGameText } from "../../gameText.ts";
import { type Translate, useStrings } from "../../i18n.ts";
import { common } from "../../strings.ts";
import { Button } from "../../ui/Button.tsx";
import { strings } from "./strings.ts";
import type { SheetControl } from "./useSheet.ts";

export function describeLapse(t: Translate<typeof strings>, words: Words, { move, refusal }: Lapse): string {
  if (move.kind === "dragon") return t("lapse.flight");
  const reason = describeRefusal(words, refusal);
  if (move.kind === "discard") return t("lapse.discard", { reason });
  if (move.kind !== "meeple" && move.kind !== "large" && move.kind !== "abbot") return t("lapse.action", { reason });
  return t("lapse.figure", { role: roleName(words, move.spot, move.kind), reason });
}

function Repair({ sheet, question }: { sheet: SheetControl; question: Question }): JSX.Element {
  const t = useStrings(strings);
  const tCommon = useStrings(common);
  const words = useGameText();
  const { at, part, refusal } = question;
  const line = sheet.lines[at];
  const old = formerPlacement(sheet, question);
  const misfit = refusal && (part === "tile" ? "misfit" : "flight");
  const kind = part === "surplus" ? part : (misfit ?? (line.was ? "correct" : part === "flight" ? part : "insert"));
  const waiting = turnNumber(sheet, sheet.lines.length) - turnNumber(sheet, at + 1);
  return (
    <div className="scorekeeper-note">
      {old && (
        <TileImage
          tile={old.tile}
          rotation={old.rotation}
          size={44}
          label={t("repair.before", { tile: describeTile(words, old.tile, old.rotation) })}
        />
      )}
      <p role="status">
        <b>{t(`repair.${kind}`, { number: turnNumber(sheet, at) })}</b> {refusal && describeRefusal(words, refusal)}{" "}
        {waiting > 0 && t("repair.waiting", { count: waiting })}
      </p>
      <Button onClick={sheet.cancelCorrection}>{tCommon("cancel")}</Button>
    </div>
  );
}

export function Notes({ sheet }: { sheet: SheetControl }): JSX.Element {
  const t = useStrings(strings);
  const words = useGameText();
  const { question, news, outcomes, seats } = sheet;
  return (
    <>
      {question?.repair && <Repair sheet={sheet} question={question} />}
      {question && sheet.ended && !question.repair && (
        <p className="scorekeeper-note" role="status">
          {t("end.afterTurn")}
        </p>
      )}
      {news.length > 0 && (
        <div className="scorekeeper-note">
          <div role="alert">
            {news.map(({ at, key, ...lapse }) => (
              <p key={`${at} ${key}`}>
                <b>{t("entry.turn", { number: turnNumber(sheet, at), name: seats[outcomes[at].player].name })}.</b>{" "}
                {describeLapse(t, words, lapse)}
              </p>
            ))}
          </div>
          <Button onClick={sheet.takeNote}>{t("lapse.noted")}</Button>
        </div>
      )}
    </>
  );
}
