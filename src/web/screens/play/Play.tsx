import { BookOpen, ChartLine, Download, Plus, Repeat } from "lucide-react";
import { type JSX, Suspense, useMemo } from "react";
import { useLocation, useParams } from "wouter";
import { RecordError } from "../../../record/error.ts";
import { newRecord } from "../../../record/record.ts";
import type { Move } from "../../../rules/types.ts";
import type { GameRunner } from "../../../runner/runner.ts";
import { describeProblem } from "../../../text/errors.ts";
import { GameScreen } from "../../game/GameScreen.tsx";
import { type Session, seatsOf } from "../../game/session.ts";
import { useGameText } from "../../gameText.ts";
import { useStrings } from "../../i18n.ts";
import { exportRecord, type SavedGame, savedGames, saveGame, useSavedGame } from "../../saved/games.ts";
import { afterMoves, afterUndo, openTable } from "../../saved/table.ts";
import { LOCAL_TOOLS } from "../../slots.ts";
import { Button, LinkButton } from "../../ui/Button.tsx";
import { Mishap } from "../../ui/Mishap.tsx";
import { announce } from "../../ui/notices.tsx";
import { useTitle } from "../../ui/title.ts";
import { AidsFields } from "../setup/AidsFields.tsx";
import { strings } from "./strings.ts";
import { useComputer } from "./useComputer.ts";

/** The stored game is the only state, so a reload, or a second tab, sees all there is. */
function useLocalSession(id: string, saved: SavedGame, table: GameRunner): Session {
  const t = useStrings(strings);
  return useMemo(() => {
    // What was decided on a position that another tab has since left is dropped.
    const store = (next: SavedGame): void => {
      if (savedGames.read(id) === saved) savedGames.write(next, id);
    };
    const seats = seatsOf(saved.record).map((seat, player) => {
      const level = table.levelOf(player);
      return { ...seat, level, mine: !level };
    });
    const undoPoint = table.undoPoint((player) => seats[player].mine);
    const undo = (length: number): void => {
      store(afterUndo(saved, length));
      announce(t("undone"));
    };
    return {
      game: table.game,
      tile: table.tile,
      over: table.over,
      seats,
      aids: saved.aids,
      submit: (moves: Move[]) => store(afterMoves(saved, moves)),
      undo: undoPoint === undefined ? undefined : () => undo(undoPoint),
    };
  }, [id, saved, table, t]);
}

function LocalGame({ id, saved, table }: { id: string; saved: SavedGame; table: GameRunner }): JSX.Element {
  const t = useStrings(strings);
  const [, navigate] = useLocation();
  const session = useLocalSession(id, saved, table);
  const retry = useComputer(table, session.submit);
  const { players, seats, expansions, rules, title = players.join(" – ") } = saved.record;
  useTitle(title);

  const playAgain = (): void => {
    const shifted = <T,>(list: T[]): T[] => [...list.slice(1), list[0]];
    const record = newRecord({ players: shifted(players), seats: seats && shifted(seats), expansions, rules });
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
        retry && (
          <div className="row">
            <p role="alert">{t("computerFailed")}</p>
            <Button onClick={retry}>{t("retry")}</Button>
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
          <AidsFields brief value={saved.aids} onChange={(aids) => savedGames.write({ ...saved, aids }, id)} />
        </>
      }
      endActions={
        <>
          {exportButton}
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
