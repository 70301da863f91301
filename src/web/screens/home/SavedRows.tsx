import { ChartLine, Download } from "lucide-react";
import { type JSX, useMemo, useState } from "react";
import { useLocation } from "wouter";
import { RecordError } from "../../../record/error.ts";
import { expansionName } from "../../../text/names.ts";
import { seatsOf } from "../../game/session.ts";
import { useGameText } from "../../gameText.ts";
import { useStrings } from "../../i18n.ts";
import { exportRecord, type SavedGame, savedGames } from "../../saved/games.ts";
import { openTable } from "../../saved/table.ts";
import { common } from "../../strings.ts";
import { Button, IconButton } from "../../ui/Button.tsx";
import { GameRow } from "./GameRow.tsx";
import { strings } from "./strings.ts";

const PAGE_SIZE = 6;

function SavedRow({ id, saved, toReview }: { id: string; saved: SavedGame; toReview?: boolean }): JSX.Element {
  const t = useStrings(strings);
  const tCommon = useStrings(common);
  const words = useGameText();
  const [, navigate] = useLocation();
  const opened = useMemo(() => openTable(saved), [saved]);
  const table = opened instanceof RecordError ? undefined : opened;
  const { record } = saved;
  const tilesLeft = table && t("games.tilesLeft", { count: table.tilesLeft - (table.tile ? 1 : 0) });
  const urgent = table?.over === false;
  const review = { href: `/review/${id}`, label: t("games.review"), urgent: false };
  const play = { href: `/play/${id}`, label: t(urgent ? "games.resume" : "games.open"), urgent };
  return (
    <GameRow
      players={seatsOf(record).map((seat, player) => ({ ...seat, score: table?.game.scores[player] }))}
      state={table?.over ? t("games.over") : (tilesLeft ?? t("games.damaged"))}
      playedAt={saved.playedAt}
      note={record.title ?? record.expansions.map((expansion) => expansionName(words, expansion)).join(", ")}
      open={toReview ? review : play}
      remove={{
        label: tCommon("delete"),
        title: t("games.deleteTitle"),
        text: t("games.deleteText"),
        onConfirm: () => savedGames.remove(id),
      }}
    >
      {table && !toReview && <IconButton icon={ChartLine} label={review.label} onClick={() => navigate(review.href)} />}
      <IconButton icon={Download} label={t("games.export")} onClick={() => exportRecord(table?.toRecord() ?? record)} />
    </GameRow>
  );
}

interface SavedRowsProps {
  games: readonly { id: string; value: SavedGame }[];
  toReview?: boolean;
}

export default function SavedRows({ games, toReview }: SavedRowsProps): JSX.Element {
  const t = useStrings(strings);
  const [shown, setShown] = useState(PAGE_SIZE);
  return (
    <>
      <ul className="plain-list">
        {games.slice(0, shown).map(({ id, value }) => (
          <SavedRow key={id} id={id} saved={value} toReview={toReview} />
        ))}
      </ul>
      {games.length > shown && <Button onClick={() => setShown(shown * 3)}>{t("games.more")}</Button>}
    </>
  );
}
