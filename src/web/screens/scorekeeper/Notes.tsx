// Above the board: the repair that is under way, and what corrections have done to later turns.
import type { JSX } from "react";
import { FIGURE_KINDS } from "../../../rules/types.ts";
import type { Lapse } from "../../../scorekeeper/replay-line.ts";
import { formerPlacement, type Question } from "../../../scorekeeper/replay-sheet.ts";
import { isBlank, turnNumber } from "../../../scorekeeper/score-sheet.ts";
import { describeRefusal } from "../../../text/errors.ts";
import { describeTile } from "../../../text/moves.ts";
import { roleName } from "../../../text/names.ts";
import { TileImage } from "../../board/TileImage.tsx";
import { type Narrator, useNarrator } from "../../game/narrator.ts";
import { useGameText } from "../../gameText.ts";
import { type Translate, useStrings } from "../../i18n.ts";
import { common } from "../../strings.ts";
import { Button } from "../../ui/Button.tsx";
import { strings } from "./strings.ts";
import type { SheetControl } from "./useSheet.ts";

export function describeLapse(t: Translate<typeof strings>, say: Narrator, lapse: Lapse, player: number): string {
  if (!("refusal" in lapse)) return t(`lapse.${lapse.kind}`);
  const { kind, move, refusal } = lapse;
  if (kind === "step") return t("lapse.step", { move: say.move({ move, player }) });
  const reason = describeRefusal(say.words, refusal);
  const figure = FIGURE_KINDS.find((known) => known === move.kind);
  if (!figure || !("spot" in move)) return t(`lapse.${kind}`, { reason });
  return t("lapse.figure", { role: roleName(say.words, move.spot, figure), reason });
}

function repairKind(
  { lines, correction }: SheetControl,
  { at, part, refusal }: Question,
): Question["part"] | "misfit" | "insert" | "correct" {
  if (part === "surplus" || refusal) return part === "tile" ? "misfit" : part;
  if (isBlank(lines[at])) return "insert";
  if (correction?.kind === "insert" && turnNumber({ lines }, at) === turnNumber({ lines }, correction.at))
    return "insert";
  return lines[at].was ? "correct" : part;
}

function Repair({ sheet, question }: { sheet: SheetControl; question: Question }): JSX.Element {
  const t = useStrings(strings);
  const tCommon = useStrings(common);
  const words = useGameText();
  const { at, refusal } = question;
  const old = formerPlacement(sheet, question);
  const kind = repairKind(sheet, question);
  const afterDiscard = isBlank(sheet.lines[at]) && sheet.lastEdit?.kind === "discard";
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
      {afterDiscard && <Button onClick={() => sheet.amend({ kind: "remove", at })}>{t("repair.onlyDiscard")}</Button>}
      <Button onClick={sheet.cancelCorrection}>{tCommon("cancel")}</Button>
    </div>
  );
}

export function Notes({ sheet }: { sheet: SheetControl }): JSX.Element {
  const t = useStrings(strings);
  const { question, news, outcomes, seats } = sheet;
  const say = useNarrator(seats);
  return (
    <>
      {question?.repair && <Repair sheet={sheet} question={question} />}
      {question && sheet.ended && (
        <p className="scorekeeper-note" role="status">
          {t(question.repair ? "end.afterRepair" : "end.afterTurn")}
        </p>
      )}
      {news.length > 0 && (
        <div className="scorekeeper-note">
          <div role="alert">
            {news.map(({ at, key, lapse }) => (
              <p key={`${at} ${key}`}>
                <b>{t("entry.turn", { number: turnNumber(sheet, at), name: seats[outcomes[at].player].name })}.</b>{" "}
                {describeLapse(t, say, lapse, outcomes[at].player)}
              </p>
            ))}
          </div>
          <Button onClick={sheet.takeNote}>{t("lapse.noted")}</Button>
        </div>
      )}
    </>
  );
}
