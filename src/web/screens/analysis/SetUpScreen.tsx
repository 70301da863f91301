// Sets a position up as it lies on a table or in a book, and says what is impossible about it.
import "./set-up.css";
import { Download, Eraser, Microscope, Undo2 } from "lucide-react";
import { type JSX, useEffect, useMemo, useRef } from "react";
import { useLocation } from "wouter";
import { copiesLeft } from "../../../study/arranging.ts";
import { makePosition } from "../../../study/position.ts";
import { gameAt } from "../../../study/study.ts";
import { loadArt } from "../../board/art/gallery.ts";
import { Board } from "../../board/Board.tsx";
import type { BoardHandle } from "../../board/props.ts";
import { BoardControls } from "../../game/BoardControls.tsx";
import { useBoardInset } from "../../game/frame.ts";
import { GameLayout } from "../../game/GameLayout.tsx";
import { useKeys } from "../../game/useKeys.ts";
import { useGameText, useTownNames } from "../../gameText.ts";
import { useStrings } from "../../i18n.ts";
import { Button, IconButton, LinkButton } from "../../ui/Button.tsx";
import { notify } from "../../ui/notices.tsx";
import { useTitle } from "../../ui/title.ts";
import { linkAddress } from "./address.ts";
import { LeftPanel, RulesPanel, StandingPanel } from "./SetUpPanels.tsx";
import { exportFile, seatsFor } from "./saved.ts";
import { strings } from "./strings.ts";
import { freshSetUp, useSetUp } from "./useSetUp.ts";
import { useTools } from "./useTools.tsx";
import { describeFault, isFault, orFault } from "./wording.ts";

export default function SetUpScreen(): JSX.Element {
  const t = useStrings(strings);
  const words = useGameText();
  const [, navigate] = useLocation();
  const board = useRef<BoardHandle>(null);
  const { undo, ...editing } = useSetUp();
  const { setUp, change } = editing;
  const { record, start } = setUp;
  const seats = seatsFor(record);
  const { offers, controls } = useTools(editing, seats);
  useTitle(t("setUp.title"));
  useKeys({ u: undo, b: () => board.current?.focus() });
  useEffect(() => void loadArt(record.expansions), [record.expansions]);

  const game = useMemo(() => orFault(() => gameAt(setUp)), [setUp]);
  const fault = isFault(game) ? game : undefined;
  const cause = fault && (start.tiles.length > 0 ? describeFault(words, fault) : t("setUp.noTiles"));
  const culprit = fault && "square" in fault ? fault.square : undefined;
  const ifPossible = (act: (file: object) => void) => (): void => {
    if (culprit) board.current?.reveal(culprit);
    if (cause) notify(`${t("setUp.impossible")} ${cause}`, "error");
    else act(makePosition(setUp));
  };
  const standing = {
    scores: seats.map(({ name }, player) => `${name} ${start.scores[player]}`).join(", "),
    name: seats[start.toMove]?.name,
    count: [...copiesLeft(setUp).values()].reduce((sum, copies) => sum + Math.max(0, copies), 0),
  };

  return (
    <GameLayout
      title={t("setUp.title")}
      scores={<p className="analysis-summary">{t("setUp.summary", standing)}</p>}
      board={
        <Board
          ref={board}
          label={t("setUp.board")}
          keyHelp={t("setUp.keys")}
          townNames={useTownNames()}
          inset={useBoardInset()}
          tiles={start.tiles}
          pieces={start.figures.map(({ figure, ...place }) => ({ ...place, kind: figure }))}
          colours={seats.map(({ colour }) => colour)}
          marks={culprit ? [{ ...culprit, tone: "range" }] : []}
          {...offers}
        />
      }
      overlay={<BoardControls board={board} />}
      tools={
        <IconButton icon={Undo2} label={t("setUp.undo")} aria-keyshortcuts="U" aria-disabled={!undo} onClick={undo} />
      }
      turn={
        <div className="analysis-tools">
          {controls}
          <p className="field-error" role="status">
            {cause}
          </p>
          <Button
            variant={cause ? "plain" : "primary"}
            icon={Microscope}
            onClick={ifPossible((file) => navigate(linkAddress(file)))}
          >
            {t("analyse")}
          </Button>
        </div>
      }
      panels={[
        { id: "standing", title: t("setUp.standing"), content: <StandingPanel {...editing} /> },
        { id: "left", title: t("setUp.left"), content: <LeftPanel {...editing} /> },
        { id: "rules", title: t("setUp.rules"), content: <RulesPanel {...editing} /> },
      ]}
      menu={
        <>
          <Button icon={Download} onClick={ifPossible((file) => exportFile("position", file))}>
            {t("export")}
          </Button>
          <Button icon={Eraser} onClick={() => change(freshSetUp(record))}>
            {t("setUp.clear")}
          </Button>
          <LinkButton href="/analysis" icon={Microscope}>
            {t("all")}
          </LinkButton>
        </>
      }
    />
  );
}
