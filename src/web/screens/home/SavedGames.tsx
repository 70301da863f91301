import { ChartLine, Download, Trash2, Upload } from "lucide-react";
import { type JSX, useMemo, useRef, useState } from "react";
import { useLocation } from "wouter";
import { RecordError } from "../../../record/error.ts";
import { FigureIcon } from "../../board/FigureIcon.tsx";
import { seatsOf } from "../../game/session.ts";
import { useLanguage, useStrings } from "../../i18n.ts";
import { exportRecord, type SavedGame, savedGames } from "../../saved/games.ts";
import { openTable } from "../../saved/table.ts";
import { common } from "../../strings.ts";
import { Button, IconButton, LinkButton } from "../../ui/Button.tsx";
import { ConfirmDialog } from "../../ui/Dialog.tsx";
import { strings } from "./strings.ts";

const PAGE_SIZE = 6;

function GameRow({ id, saved }: { id: string; saved: SavedGame }): JSX.Element {
  const t = useStrings(strings);
  const tCommon = useStrings(common);
  const language = useLanguage();
  const [, navigate] = useLocation();
  const [deleting, setDeleting] = useState(false);
  const opened = useMemo(() => openTable(saved), [saved]);
  const table = opened instanceof RecordError ? undefined : opened;
  const { record, playedAt } = saved;
  const tilesLeft = table && t("games.tilesLeft", { count: table.game.tilesLeft - (table.tile ? 1 : 0) });
  const facts = [
    table?.over ? t("games.over") : (tilesLeft ?? t("games.damaged")),
    new Date(playedAt).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" }),
    record.title ?? record.expansions.map((expansion) => tCommon(`expansion.${expansion}`)).join(", "),
  ];
  return (
    <li className="home-game">
      <div>
        <p className="home-players">
          {seatsOf(record).map(({ name, colour }, player) => (
            <span key={colour}>
              <FigureIcon figure="meeple" colour={colour} size="1.2em" /> <span>{name}</span>{" "}
              <b>{table?.game.scores[player]}</b>{" "}
            </span>
          ))}
        </p>
        <p className="home-facts muted">{facts.filter(Boolean).join(" · ")}</p>
      </div>
      <div className="home-game-actions">
        <LinkButton href={`/play/${id}`} variant={table?.over === false ? "primary" : "plain"}>
          {t(table?.over === false ? "games.resume" : "games.open")}
        </LinkButton>
        {table && <IconButton icon={ChartLine} label={t("games.review")} onClick={() => navigate(`/review/${id}`)} />}
        <IconButton
          icon={Download}
          label={t("games.export")}
          onClick={() => exportRecord(table?.toRecord() ?? record)}
        />
        <IconButton icon={Trash2} label={tCommon("delete")} onClick={() => setDeleting(true)} />
      </div>
      {deleting && (
        <ConfirmDialog
          title={t("games.deleteTitle")}
          confirm={tCommon("delete")}
          onConfirm={() => savedGames.remove(id)}
          onClose={() => setDeleting(false)}
        >
          {t("games.deleteText")}
        </ConfirmDialog>
      )}
    </li>
  );
}

export function SavedGames({ games }: { games: readonly { id: string; value: SavedGame }[] }): JSX.Element {
  const t = useStrings(strings);
  const [, navigate] = useLocation();
  const [shown, setShown] = useState(PAGE_SIZE);
  const [refusals, setRefusals] = useState<string[]>([]);
  const picker = useRef<HTMLInputElement>(null);

  const open = async (input: HTMLInputElement): Promise<void> => {
    const files = [...(input.files ?? [])];
    input.value = "";
    const { importFiles } = await import("../../saved/import.ts");
    const { ids, refused } = await importFiles(files);
    setRefusals(refused.map((refusal) => t("games.refused", refusal)));
    if (files.length === 1 && ids.length === 1) navigate(`/play/${ids[0]}`);
  };

  return (
    <section className="card stack" aria-labelledby="home-games">
      <div className="row home-games-head">
        <h2 id="home-games">{t("games.title")}</h2>
        <Button icon={Upload} onClick={() => picker.current?.click()}>
          {t("games.import")}
        </Button>
        <input ref={picker} type="file" accept=".json,.jcz" multiple hidden onChange={({ target }) => open(target)} />
      </div>
      {refusals.length > 0 && (
        <p className="home-refusals" role="alert">
          {refusals.join("\n")}
        </p>
      )}
      {games.length === 0 ? (
        <p className="muted">{t("games.none")}</p>
      ) : (
        <ul className="plain-list">
          {games.slice(0, shown).map(({ id, value }) => (
            <GameRow key={id} id={id} saved={value} />
          ))}
        </ul>
      )}
      {games.length > shown && <Button onClick={() => setShown(shown * 3)}>{t("games.more")}</Button>}
    </section>
  );
}
