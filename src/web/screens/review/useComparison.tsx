// A turn beside the better one: the reasons, and what the board shows of them.
import { useMemo } from "react";
import type { Effect } from "../../../review/effect.ts";
import { compareTurns, effectsOf, type Reasons } from "../../../review/reasons.ts";
import { gameAfter, gameWith, type Placement, type PlayedTurn, type Verdict } from "../../../review/turns.ts";
import type { Game } from "../../../rules/game.ts";
import type { Move, PlacedFigure } from "../../../rules/types.ts";
import { FigureIcon } from "../../board/FigureIcon.tsx";
import type { Highlight, Pin } from "../../board/props.ts";
import { TileImage } from "../../board/TileImage.tsx";
import { highlightsOf } from "../../game/scene.ts";
import { sameSquare } from "../../game/turn.ts";
import { MarkSymbol } from "./MarkBadge.tsx";
import type { Side } from "./place.ts";
import type { Picture } from "./Stage.tsx";
import { strings } from "./strings.ts";
import type { Subject } from "./subject.ts";

export interface Comparison extends Reasons {
  turn: PlayedTurn;
  verdict?: Verdict;
  /** The better turn, if there is one and it is no secret. */
  better?: Move[];
  picture: Picture;
  /** The game once the turn that the board shows is made. */
  onShow: Game;
  /** The one of the two that the board shows alone, with its features lit. */
  side?: Side;
  toggle(side: Side): void;
}

interface Options {
  /** The game once the turn is over. */
  after: Game;
  turn?: PlayedTurn;
  verdict?: Verdict;
  /** Keeps the better turn back, as in an unsolved puzzle. */
  secret?: boolean;
  side?: Side;
  onSide(side?: Side): void;
}

function figureOf([, stepTwo]: readonly Move[], player: number): PlacedFigure | undefined {
  if (stepTwo?.kind !== "meeple" && stepTwo?.kind !== "large" && stepTwo?.kind !== "abbot") return undefined;
  return { x: stepTwo.x, y: stepTwo.y, spot: stepTwo.spot, figure: stepTwo.kind, player };
}

const lit = (effects: readonly Effect[]): Highlight[] =>
  effects.flatMap(({ feature }) => (feature ? highlightsOf(feature) : []));

/** A turn by itself, before anything is scored. */
function alone(before: Game, moves: readonly Move[], effects: readonly Effect[]): Picture {
  const preview = moves[0] as Placement;
  const scene = { preview, pendingFigure: figureOf(moves, before.turnPlayer), highlights: lit(effects), lastTiles: [] };
  return { game: before, scene, pins: stepTwoPins(moves), focus: [preview], tile: preview.tile };
}

/** The board has no ghost of the fairy or the princess. */
function stepTwoPins([, stepTwo]: readonly Move[]): Pin[] {
  if (stepTwo?.kind !== "fairy" && stepTwo?.kind !== "princess") return [];
  const content = <FigureIcon figure={stepTwo.kind} size={30} className="review-ghost" />;
  return [{ key: "step-two", at: stepTwo, content }];
}

/** The played turn with its mark, and the better one as a ghost. */
function together({ after, verdict }: Options, { moves: [played], player }: PlayedTurn, better?: Move[]): Picture {
  const lastTiles = [{ x: played.x, y: played.y, player }];
  // Lifted to the corner of its square.
  const corner = { x: played.x + 0.5, y: played.y - 0.5 };
  const pins: Pin[] = verdict ? [{ key: "mark", at: corner, content: <MarkSymbol mark={verdict.mark} /> }] : [];
  if (!better) return { game: after, scene: { lastTiles }, pins, focus: [played] };

  const tile = better[0] as Placement;
  // A ghost would hide the played tile if both lay on one square.
  const isElsewhere = !sameSquare(tile, played);
  const isTurned = !isElsewhere && tile.rotation !== played.rotation;
  const ghost = { tile: isElsewhere ? tile : undefined, figure: isTurned ? undefined : figureOf(better, player) };
  const label = (
    <span className="review-label" aria-hidden>
      {isTurned && <TileImage tile={tile.tile} rotation={tile.rotation} size={40} />}
      {strings.t(better[1].kind === "pass" && !isElsewhere ? "turn.noMeeple" : "turn.better")}
    </span>
  );
  const side = tile.y < played.y ? "above" : "below";
  pins.push(...stepTwoPins(better), { key: "better", at: { x: tile.x, y: tile.y }, side, content: label });
  return { game: after, scene: { lastTiles, ghost }, pins, focus: [played, tile] };
}

export function useComparison({ record }: Subject, options: Options): Comparison | undefined {
  const { turn, verdict, secret } = options;
  const best = verdict?.mark === "best" ? undefined : verdict?.best;
  const before = useMemo(() => turn && gameAfter(record, turn.move - 1), [record, turn]);
  const reasons = useMemo(() => {
    if (!before || !turn) return undefined;
    return best
      ? compareTurns(before, turn.moves, best)
      : { merits: [], flaws: [], played: effectsOf(before, turn.moves) };
  }, [before, turn, best]);
  const afterBest = useMemo(() => before && best && gameWith(before, best), [before, best]);
  if (!turn || !before || !reasons) return undefined;

  const better = secret ? undefined : best;
  const side = options.side === "better" && !better ? undefined : options.side;
  let picture = together(options, turn, better);
  if (side === "played") picture = alone(before, turn.moves, reasons.played);
  if (side === "better" && better) picture = alone(before, better, reasons.merits);
  const toggle = (next: Side): void => options.onSide(next === side ? undefined : next);
  const onShow = (side === "better" && afterBest) || options.after;
  return { turn, verdict, ...reasons, better, picture, onShow, side, toggle };
}
