// The games at a real table that this browser has kept the score of.
import { type JSX, useMemo, useState } from "react";
import { turnNumber } from "../../../scorekeeper/score-sheet.ts";
import { useStrings } from "../../i18n.ts";
import { useEntries } from "../../storage.ts";
import { common } from "../../strings.ts";
import { Button } from "../../ui/Button.tsx";
import { GameRow } from "../home/GameRow.tsx";
import { latestFirst, replayed, type SavedSheet, savedSheets } from "./sheets.ts";
import { strings } from "./strings.ts";

const SHOWN_AT_FIRST = 3;

function SheetRow({ id, saved }: { id: string; saved: SavedSheet }): JSX.Element {
  const t = useStrings(strings);
  const tCommon = useStrings(common);
  const sheet = useMemo(() => replayed(saved), [saved]);
  const { game, question } = sheet;
  const number = question && turnNumber(sheet, question.at);
  return (
    <GameRow
      players={saved.seats.map((seat, player) => ({ ...seat, score: game.scores[player] }))}
      state={question ? t(question.repair ? "list.repair" : "list.turn", { number }) : t("list.over")}
      playedAt={saved.playedAt}
      open={{ href: `/scorekeeper/${id}`, label: t(question ? "list.resume" : "list.open"), urgent: Boolean(question) }}
      remove={{
        label: tCommon("delete"),
        title: t("list.deleteTitle"),
        text: t("list.deleteText"),
        onConfirm: () => savedSheets.remove(id),
      }}
    />
  );
}

export default function SheetList(): JSX.Element | null {
  const t = useStrings(strings);
  const sheets = latestFirst(useEntries(savedSheets));
  const [shown, setShown] = useState(SHOWN_AT_FIRST);
  if (sheets.length === 0) return null;
  return (
    <section className="card stack" aria-labelledby="score-sheets">
      <h2 id="score-sheets">{t("list.title")}</h2>
      <ul className="plain-list">
        {sheets.slice(0, shown).map(({ id, value }) => (
          <SheetRow key={id} id={id} saved={value} />
        ))}
      </ul>
      {sheets.length > shown && <Button onClick={() => setShown(shown * 4)}>{t("list.more")}</Button>}
    </section>
  );
}
