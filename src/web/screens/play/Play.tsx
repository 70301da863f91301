import { BookOpen, ChartLine, Download, Plus, Repeat } from "lucide-react";
import { type JSX, Suspense, useMemo } from "react";
import { useLocation, useParams } from "wouter";
import { RecordError } from "../../../record/error.ts";
import { newRecord } from "../../../record/record.ts";
import type { GameRunner } from "../../../runner/runner.ts";
import { describeProblem } from "../../../text/errors.ts";
import { GameScreen } from "../../game/GameScreen.tsx";
import { namesOf } from "../../game/session.ts";
import { useGameText } from "../../gameText.ts";
import { useStrings } from "../../i18n.ts";
import { exportRecord, type SavedGame, savedGames, saveGame, useSavedGame } from "../../saved/games.ts";
import { openTable } from "../../saved/table.ts";
import { LOCAL_TOOLS } from "../../slots.ts";
import { Button, LinkButton } from "../../ui/Button.tsx";
import { Mishap } from "../../ui/Mishap.tsx";
import { useTitle } from "../../ui/title.ts";
import { AnalyseButton } from "../analysis/AnalyseButton.tsx";
import { AidsFields } from "../setup/AidsFields.tsx";
import { FinishButton } from "./FinishButton.tsx";
import { strings } from "./strings.ts";
import { useComputer } from "./useComputer.ts";
import { useLocalSession } from "./useLocalSession.ts";

function LocalGame({ id, saved, table }: { id: string; saved: SavedGame; table: GameRunner }): JSX.Element {
  const t = useStrings(strings);
  const [, navigate] = useLocation();
  const local = useLocalSession(id, saved, table);
  const paused = saved.paused === true && !table.over && !local.seats[table.toMove].mine;
  const retry = useComputer(table, local.submit, paused);
  const stalled = paused || retry !== undefined;
  const session = useMemo(() => ({ ...local, stalled }), [local, stalled]);
  const { players, seats, expansions, rules, house, title = namesOf(local.seats).join(" – ") } = saved.record;
  useTitle(title);

  const playAgain = (): void => {
    const shifted = <T,>(list: T[]): T[] => [...list.slice(1), list[0]];
    const record = newRecord({ players: shifted(players), seats: seats && shifted(seats), expansions, rules, house });
    navigate(`/play/${saveGame(record, saved)}`);
  };
  const exportButton = (
    <Button icon={Download} onClick={() => exportRecord(table.toRecord())}>
      {t("export")}
    </Button>
  );
  const reviewLink = (
    <LinkButton href={`/review/${id}`} icon={ChartLine} variant={table.over ? "primary" : "plain"}>
      {t("review")}
    </LinkButton>
  );
  return (
    <GameScreen
      session={session}
      title={title}
      banner={
        stalled && (
          <div className="row">
            <p role={retry ? "alert" : "status"}>{t(retry ? "computerFailed" : "paused")}</p>
            <Button variant="primary" onClick={retry ?? (() => savedGames.write({ ...saved, paused: undefined }, id))}>
              {t(retry ? "retry" : "playOn")}
            </Button>
          </div>
        )
      }
      tools={(props) =>
        LOCAL_TOOLS.map(({ id: key, tool: Tool }) => (
          <Suspense key={key}>
            <Tool {...props} />
          </Suspense>
        ))
      }
      menu={
        <>
          <LinkButton href="/new" icon={Plus}>
            {t("newGame")}
          </LinkButton>
          {exportButton}
          {reviewLink}
          <LinkButton href="/rules" icon={BookOpen}>
            {t("rules")}
          </LinkButton>
          {!table.over && <FinishButton onFinish={local.finish} />}
          <AidsFields brief value={saved.aids} onChange={(aids) => savedGames.write({ ...saved, aids }, id)} />
        </>
      }
      endActions={
        <>
          {exportButton}
          <AnalyseButton record={table.toRecord()} />
          <Button icon={Repeat} onClick={playAgain}>
            {t("again")}
          </Button>
          {reviewLink}
        </>
      }
    />
  );
}

export default function Play(): JSX.Element {
  const t = useStrings(strings);
  const words = useGameText();
  const { id } = useParams<{ id: string }>();
  const saved = useSavedGame(id);
  const table = useMemo(() => saved && openTable(saved), [saved]);
  if (!saved || !table) return <Mishap title={t("missing.title")}>{t("missing.text")}</Mishap>;
  if (table instanceof RecordError)
    return <Mishap title={t("damaged")}>{describeProblem(words, table.problem)}</Mishap>;
  return <LocalGame key={id} id={id} saved={saved} table={table} />;
}
