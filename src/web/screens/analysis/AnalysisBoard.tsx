// The game screen with every seat in one's own hands, a ranking of turns and a tree of variations.
import "./analysis.css";
import "./lists.css";
import { type JSX, useMemo, useState } from "react";
import { finaleOf } from "../../../ai/finale.ts";
import type { Move } from "../../../rules/types.ts";
import { gameAt, tileDrawnAt } from "../../../study/study.ts";
import { keyOf, movesOf, withMoves } from "../../../study/tree.ts";
import { useRoomy } from "../../game/frame.ts";
import { GameScreen } from "../../game/GameScreen.tsx";
import type { Offered } from "../../game/offers.ts";
import type { Session } from "../../game/session.ts";
import { useKeys } from "../../game/useKeys.ts";
import { useStrings } from "../../i18n.ts";
import { useStored } from "../../storage.ts";
import { useTitle } from "../../ui/title.ts";
import { traceOf } from "../review/pictures.tsx";
import { DrawDialog, DrawPanel } from "./Draw.tsx";
import { Navigator } from "./Navigator.tsx";
import type { Place } from "./place.ts";
import { RankList } from "./RankList.tsx";
import { StudyMenu } from "./StudyMenu.tsx";
import { rankingWanted, seatsFor, titleOf } from "./saved.ts";
import { strings } from "./strings.ts";
import { useRanking } from "./useRanking.ts";
import { Variations } from "./Variations.tsx";

/** How many of the best turns are drawn on the board. */
const DRAWN = 3;

export function AnalysisBoard({ place }: { place: Place }): JSX.Element {
  const { study, trail, chosen } = place;
  const t = useStrings(strings);
  const roomy = useRoomy();
  const title = t("titled", { name: titleOf(study.record) });
  useTitle(title);
  const line = keyOf({ moves: movesOf(trail) });
  // biome-ignore lint/correctness/useExhaustiveDependencies: a comment or a variation elsewhere leaves the game as it is
  const game = useMemo(() => gameAt(study, trail), [line]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: the names of colours change with the language, as `t` does
  const seats = useMemo(() => seatsFor(study.record), [study.record, t]);
  const draws = game.decision?.draws === true;
  const tile = [chosen, tileDrawnAt(study, trail)].find((each) => draws && each && game.drawable.has(each));
  const wanted = useStored(rankingWanted) ?? true;
  const finale = useMemo(() => finaleOf(game, { house: study.record.house }), [game, study.record.house]);
  const ranks = useRanking(game, tile, wanted, finale);

  const session = useMemo<Session>(() => {
    const submit = (moves: Move[]): void => place.change(withMoves(place.trail, game, moves));
    return { id: "analysis", game, tile, ...finale, seats, submit };
  }, [place, game, tile, finale, seats]);
  const play = session.submit;

  const [picking, setPicking] = useState(false);
  const pick = draws ? () => setPicking(true) : undefined;
  const [pointed, setPointed] = useState<{ line: string; key?: string }>();
  const shown = pointed?.line === line ? ranks.turns.find((turn) => keyOf(turn) === pointed.key) : undefined;
  const scene = useMemo<Offered>(() => {
    const ghosts = ranks.turns.flatMap((turn, at) => {
      if (at >= DRAWN && turn !== shown) return [];
      const { tile: laid, piece } = traceOf(game, turn.moves);
      return [{ tile: laid, piece, rank: at + 1, faint: turn !== (shown ?? ranks.turns[0]) }];
    });
    return { ghosts, ...(shown && { keepInView: traceOf(game, shown.moves).squares }) };
  }, [game, ranks.turns, shown]);
  const playRank = (at: number): (() => void) | undefined => ranks.turns[at] && (() => play(ranks.turns[at].moves));
  useKeys({ d: pick, e: () => rankingWanted.write(!wanted), 1: playRank(0), 2: playRank(1), 3: playRank(2) });

  const rankList = (
    <RankList {...{ game, seats, ranks, trail, shown }} onShow={(key) => setPointed({ line, key })} onPlay={play} />
  );
  const variations = <Variations place={place} seats={seats} />;
  const both = (
    <>
      {rankList}
      {variations}
    </>
  );
  const panels = roomy
    ? [{ id: "analysis", title: t("panel"), content: both }]
    : [
        { id: "ranks", title: t("ranks.short"), content: rankList },
        { id: "lines", title: t("lines.short"), content: variations },
      ];
  const canLay = tile !== undefined && game.legalMoves(tile)[0].kind === "place";
  const onDraw = (drawn: string): void => place.go(trail, drawn);
  return (
    <>
      <GameScreen
        // Stepping to the end shows the result at once, with no ceremony.
        key={String(game.phase === "over")}
        {...{ session, title, scene, panels }}
        banner={<Navigator {...{ place, game, seats, ranks }} onPick={pick} />}
        menu={<StudyMenu {...{ place, game, tile }} onPlay={play} />}
        turn={
          draws && !canLay ? <DrawPanel {...{ game, seats, tile, onDraw }} onPick={pick} onPlay={play} /> : undefined
        }
      />
      {picking && <DrawDialog {...{ game, tile, onDraw }} onClose={() => setPicking(false)} />}
    </>
  );
}
