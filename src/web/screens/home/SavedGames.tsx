import { ChartLine, Download, Upload } from "lucide-react";
import { type JSX, useMemo, useRef, useState } from "react";
import { useLocation } from "wouter";
import { RecordError } from "../../../record/error.ts";
import { seatsOf } from "../../game/session.ts";
import { useStrings } from "../../i18n.ts";
import { exportRecord, type SavedGame, savedGames } from "../../saved/games.ts";
import { openTable } from "../../saved/table.ts";
import { common } from "../../strings.ts";
import { Button, IconButton } from "../../ui/Button.tsx";
import { GameRow } from "./GameRow.tsx";
import { strings } from "./strings.ts";

const PAGE_SIZE = 6;

function SavedRow({ id, saved }: { id: string; saved: SavedGame }): JSX.Element {
  const t = useStrings(strings);
  const tCommon = useStrings(common);
  const [, navigate] = useLocation();
  const opened = useMemo(() => openTable(saved), [saved]);
  const table = opened instanceof RecordError ? undefined : opened;
  const { record } = saved;
  const tilesLeft = table && t("games.tilesLeft", { count: table.game.tilesLeft - (table.tile ? 1 : 0) });
  const urgent = table?.over === false;
  return (
    <GameRow
      players={seatsOf(record).map((seat, player) => ({ ...seat, score: table?.game.scores[player] }))}
      state={table?.over ? t("games.over") : (tilesLeft ?? t("games.damaged"))}
      playedAt={saved.playedAt}
      note={record.title ?? record.expansions.map((expansion) => tCommon(`expansion.${expansion}`)).join(", ")}
      open={{ href: `/play/${id}`, label: t(urgent ? "games.resume" : "games.open"), urgent }}
      remove={{
        label: tCommon("delete"),
        title: t("games.deleteTitle"),
        text: t("games.deleteText"),
        onConfirm: () => savedGames.remove(id),
      }}
    >
      {table && <IconButton icon={ChartLine} label={t("games.review")} onClick={() => navigate(`/review/${id}`)} />}
      <IconButton icon={Download} label={t("games.export")} onClick={() => exportRecord(table?.toRecord() ?? record)} />
    </GameRow>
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
        <input
          ref={picker}
          type="file"
          accept=".json,.jcz"
          data-import
          multiple
          hidden
          onChange={({ target }) => open(target)}
        />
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
            <SavedRow key={id} id={id} saved={value} />
          ))}
        </ul>
      )}
      {games.length > shown && <Button onClick={() => setShown(shown * 3)}>{t("games.more")}</Button>}
    </section>
  );
}
