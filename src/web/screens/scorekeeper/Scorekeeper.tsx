// Keeps the score of a game that is played with real tiles.
import "./scorekeeper.css";
import { ArrowLeft, BookOpen, ChartLine, Download, Play } from "lucide-react";
import { type JSX, useMemo } from "react";
import { useLocation, useParams } from "wouter";
import type { GameRecord } from "../../../record/record.ts";
import { picksAt } from "../../../scorekeeper/fits.ts";
import { GameScreen } from "../../game/GameScreen.tsx";
import type { Session } from "../../game/session.ts";
import { useStrings } from "../../i18n.ts";
import { exportRecord } from "../../saved/games.ts";
import { useStored } from "../../storage.ts";
import { Button, LinkButton } from "../../ui/Button.tsx";
import { Mishap } from "../../ui/Mishap.tsx";
import { notify } from "../../ui/notices.tsx";
import { useTitle } from "../../ui/title.ts";
import { EntryPanel } from "./EntryPanel.tsx";
import { Notes } from "./Notes.tsx";
import { TurnsButton } from "./SheetButtons.tsx";
import { recordOfSheet, type SavedSheet, savedSheets } from "./sheets.ts";
import { strings } from "./strings.ts";
import { TilePicker } from "./TilePicker.tsx";
import { useEntry } from "./useEntry.ts";
import { useSheet } from "./useSheet.ts";

/** Crosses on the board would be advice, which nobody at a real table gets. */
const AIDS = { deadSquares: false };

function SheetScreen({ id, saved }: { id: string; saved: SavedSheet }): JSX.Element {
  const t = useStrings(strings);
  const [, navigate] = useLocation();
  const sheet = useSheet(id, saved);
  const entry = useEntry(sheet);
  const { game, seats, question, undo, redo } = sheet;
  const { picking } = entry;
  const ties = saved.house?.ties;
  const session = useMemo<Session>(
    () => ({ game, seats, undo, redo, ties, aids: AIDS, submit() {} }),
    [game, seats, undo, redo, ties],
  );
  const title = saved.title ?? t("title");
  useTitle(title);

  // Until a repair is done, the game lacks its later turns.
  const withRecord = (use: (record: GameRecord) => void) => (): void =>
    question?.repair ? void notify(t("repair.first")) : use(recordOfSheet(saved));
  const actions = (
    <>
      {saved.back && (
        <LinkButton href={saved.back} icon={ArrowLeft} variant={question ? "plain" : "primary"}>
          {t("back")}
        </LinkButton>
      )}
      {sheet.ended && (
        <Button icon={Play} onClick={() => sheet.amend({ kind: "resume" })}>
          {t("end.resume")}
        </Button>
      )}
      <Button icon={Download} onClick={withRecord(exportRecord)}>
        {t("export")}
      </Button>
      <Button
        icon={ChartLine}
        variant={question || saved.back ? "plain" : "primary"}
        onClick={withRecord(() => navigate(`/review/scorekeeper/${id}`))}
      >
        {t("review")}
      </Button>
    </>
  );

  return (
    <>
      <GameScreen
        session={session}
        title={title}
        banner={<Notes sheet={sheet} />}
        scene={entry.scene}
        turn={question && <EntryPanel sheet={sheet} question={question} entry={entry} />}
        endActions={
          <>
            <TurnsButton sheet={sheet} />
            {actions}
          </>
        }
        menu={
          <>
            {actions}
            <LinkButton href="/rules" icon={BookOpen}>
              {t("rules")}
            </LinkButton>
          </>
        }
      />
      {picking && (
        <TilePicker
          game={game}
          square={picking === "discard" ? undefined : picking}
          picks={picking === "discard" ? entry.discards : picksAt(game, picking)}
          onPick={sheet.enter}
          onClose={() => entry.pick(undefined)}
        />
      )}
    </>
  );
}

export default function Scorekeeper(): JSX.Element {
  const t = useStrings(strings);
  const { id } = useParams<{ id: string }>();
  const saved = useStored(savedSheets, id);
  if (!saved) return <Mishap title={t("missing.title")}>{t("missing.text")}</Mishap>;
  return <SheetScreen key={id} id={id} saved={saved} />;
}
