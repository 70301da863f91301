// The games at a real table that this browser has kept the score of.
import { Trash2 } from "lucide-react";
import { type JSX, useMemo, useState } from "react";
import { turnNumber } from "../../../table/reckoning.ts";
import { FigureIcon } from "../../board/FigureIcon.tsx";
import { useLanguage, useStrings } from "../../i18n.ts";
import { useEntries } from "../../storage.ts";
import { common } from "../../strings.ts";
import { Button, IconButton, LinkButton } from "../../ui/Button.tsx";
import { ConfirmDialog } from "../../ui/Dialog.tsx";
import { latestFirst, reckoningOf, type SavedSheet, savedSheets } from "./sheets.ts";
import { strings } from "./strings.ts";

const SHOWN_AT_FIRST = 3;

function SheetRow({ id, saved, onDelete }: { id: string; saved: SavedSheet; onDelete(): void }): JSX.Element {
  const t = useStrings(strings);
  const tCommon = useStrings(common);
  const day = new Date(saved.playedAt).toLocaleString(useLanguage(), { dateStyle: "medium", timeStyle: "short" });
  const reckoning = useMemo(() => reckoningOf(saved), [saved]);
  const { game, question } = reckoning;
  const number = question && turnNumber(reckoning, question.at);
  const state = question ? t(question.repair ? "list.repair" : "list.turn", { number }) : t("list.over");
  return (
    <li className="home-game">
      <div>
        <p className="home-players">
          {saved.seats.map((seat, player) => (
            <span key={seat.colour}>
              <FigureIcon figure="meeple" colour={seat.colour} size="1.2em" /> <span>{seat.name}</span>{" "}
              <b>{game.scores[player]}</b>{" "}
            </span>
          ))}
        </p>
        <p className="home-facts muted">{`${state} · ${day}`}</p>
      </div>
      <div className="home-game-actions">
        <LinkButton href={`/scorekeeper/${id}`} variant={question ? "primary" : "plain"}>
          {t(question ? "list.resume" : "list.open")}
        </LinkButton>
        <IconButton icon={Trash2} label={tCommon("delete")} onClick={onDelete} />
      </div>
    </li>
  );
}

export default function SheetList(): JSX.Element | null {
  const t = useStrings(strings);
  const tCommon = useStrings(common);
  const sheets = latestFirst(useEntries(savedSheets));
  const [shown, setShown] = useState(SHOWN_AT_FIRST);
  const [doomed, setDoomed] = useState<string>();
  if (sheets.length === 0) return null;
  return (
    <section className="card stack" aria-labelledby="score-sheets">
      <h2 id="score-sheets">{t("list.title")}</h2>
      <ul className="plain-list">
        {sheets.slice(0, shown).map(({ id, value }) => (
          <SheetRow key={id} id={id} saved={value} onDelete={() => setDoomed(id)} />
        ))}
      </ul>
      {sheets.length > shown && <Button onClick={() => setShown(shown * 4)}>{t("list.more")}</Button>}
      {doomed && (
        <ConfirmDialog
          title={t("list.deleteTitle")}
          confirm={tCommon("delete")}
          onConfirm={() => savedSheets.remove(doomed)}
          onClose={() => setDoomed(undefined)}
        >
          {t("list.deleteText")}
        </ConfirmDialog>
      )}
    </section>
  );
}
