// The referee: turns a move from outside into the engine's number for it, or says why it is illegal.
import { cellBeside } from "./board.ts";
import { abbotBar, recallBar } from "./expansions/abbot.ts";
import {
  dragonStepBar,
  dragonTile,
  isPortalOpen,
  princessSegment,
  waitsForVolcano,
} from "./expansions/princess-and-dragon.ts";
import { isRiverTile, riverDrawBar, riverPlacementBar } from "./expansions/river.ts";
import { ABBOT, LARGE, lowestBit, MEEPLES, NOBODY, ownerOf } from "./figures.ts";
import { listTileMoves } from "./legal.ts";
import {
  DISCARD,
  DRAGON,
  END,
  FAIRY,
  MAX_LEGAL_MOVES,
  PASS,
  PLACE,
  PRINCESS,
  PUT_FIGURE,
  packMove,
  RECALL,
  typeOf,
} from "./moves.ts";
import { DRAGON_PHASE, FIGURE_PHASE, GAME_OVER, NOWHERE, type Position, TILE_PHASE } from "./position.ts";
import { FIELD, SEGMENT_KINDS, SIDE_KIND } from "./shapes.ts";
import { findSegment, findTile, plainShape, squareOfTile } from "./spelling.ts";
import { figuresIn } from "./tally.ts";
import { kindIndex } from "./tiles.ts";
import {
  type EdgeKind,
  type FigureKind,
  type Move,
  type Place,
  type PlacedTile,
  type Refusal,
  type RefusalCode,
  SIDES,
  type Square,
} from "./types.ts";
import { isFinished } from "./worth.ts";

type Verdict = number | RefusalCode | Refusal;

const ROTATIONS = [0, 90, 180, 270];
const WRONG_PHASE: readonly RefusalCode[] = ["expected-tile", "expected-figure", "expected-dragon", "game-over"];
const FIGURES_OF_KIND: Readonly<Record<FigureKind, number>> = { meeple: MEEPLES, large: 1 << LARGE, abbot: 1 << ABBOT };
const moves = new Int32Array(MAX_LEGAL_MOVES);

/** Why a tile cannot be the one in hand, if so. */
export function drawBar(position: Position, tile: string): RefusalCode | undefined {
  const { pile } = position;
  const kind = kindIndex(tile);
  if (kind < 0) return "unknown-tile";
  if (!pile.kinds.includes(kind)) return "tile-not-in-game";
  if (pile.count[kind] === 0) return "tile-used-up";
  return riverDrawBar(pile, kind) ?? (waitsForVolcano(position, kind) ? "volcano-first" : undefined);
}

function judgePlacement(position: Position, placed: PlacedTile): Verdict {
  if (!ROTATIONS.includes(placed.rotation)) throw new RangeError("A rotation is 0, 90, 180 or 270.");
  const { board } = position;
  const cell = board.findCell(placed);
  if (cell < 0) return "no-neighbour";
  if (board.tileAt(cell) >= 0) return "square-taken";
  const shape = plainShape(kindIndex(placed.tile), placed.rotation);
  for (let side = 0; side < 4; side++) {
    const neighbour = board.tileAt(cellBeside(cell, side));
    if (neighbour < 0) continue;
    const shows = SEGMENT_KINDS[SIDE_KIND[shape * 4 + side]] as EdgeKind;
    const meets = SEGMENT_KINDS[SIDE_KIND[board.shapeOf[neighbour] * 4 + (side ^ 2)]] as EdgeKind;
    if (shows !== meets) return { code: "edge-mismatch", edge: { side: SIDES[side], shows, meets } };
  }
  return (isRiverTile(shape >> 2) && riverPlacementBar(board, shape, cell)) || packMove(PLACE, shape, cell);
}

function judgeDiscard(position: Position, tile: string): Verdict {
  listTileMoves(position, kindIndex(tile), moves);
  return typeOf(moves[0]) === DISCARD ? moves[0] : "tile-fits";
}

function judgeFigure(position: Position, kind: FigureKind, place: Place): Verdict {
  const { features, figures, turnPlayer } = position;
  if (!(figures.owned & FIGURES_OF_KIND[kind])) return "figure-not-in-game";
  const tile = findTile(position, place);
  if (tile < 0) return "no-tile-there";
  const byPortal = tile !== position.lastTile;
  if (byPortal && !isPortalOpen(position)) return "not-this-tile";
  if (tile === dragonTile(position)) return "dragon-on-tile";
  const segment = findSegment(position, place);
  if (segment < 0) return "no-such-spot";
  const wrongFigure = abbotBar(kind === "abbot", features.kindOf(segment));
  if (wrongFigure) return wrongFigure;
  if (features.kindOf(segment) === FIELD && !position.farmers) return "no-farmers";
  if (figuresIn(features.tallyOf(segment)) > 0) return "feature-occupied";
  if (byPortal && isFinished(features, position.board, segment)) return "feature-finished";
  const free = figures.free[turnPlayer] & FIGURES_OF_KIND[kind];
  return free === 0 ? "no-figure-left" : packMove(PUT_FIGURE, turnPlayer * 16 + lowestBit(free), segment);
}

function judgeFairy(position: Position, place: Place): Verdict {
  if (!position.hasDragon) return "figure-not-in-game";
  const segment = findSegment(position, place);
  const figure = segment < 0 ? NOBODY : position.figures.occupant[segment];
  if (figure === NOBODY) return "no-figure-there";
  if (ownerOf(figure) !== position.turnPlayer) return "not-your-figure";
  return figure === position.fairyFigure ? "fairy-already-there" : packMove(FAIRY, 0, segment);
}

function judgePrincess(position: Position, place: Place): Verdict {
  const { features, figures } = position;
  const princess = princessSegment(position);
  if (princess === NOWHERE) return "no-princess";
  const segment = findSegment(position, place);
  if (segment < 0 || figures.occupant[segment] === NOBODY) return "no-figure-there";
  return features.root[segment] === features.root[princess] ? packMove(PRINCESS, 0, segment) : "not-princess-city";
}

function judgeDragon(position: Position, square: Square): Verdict {
  const from = squareOfTile(position, dragonTile(position));
  if (Math.abs(from.x - square.x) + Math.abs(from.y - square.y) !== 1) return "dragon-not-adjacent";
  const tile = findTile(position, square);
  if (tile < 0) return "no-tile-there";
  return dragonStepBar(position, tile) ?? packMove(DRAGON, 0, tile);
}

function phaseOf({ kind }: Move): number {
  if (kind === "place" || kind === "discard" || kind === "end") return TILE_PHASE;
  return kind === "dragon" ? DRAGON_PHASE : FIGURE_PHASE;
}

function verdictOn(position: Position, move: Move): Verdict {
  if (position.phase === GAME_OVER || position.phase !== phaseOf(move)) return WRONG_PHASE[position.phase];
  switch (move.kind) {
    case "place":
      return drawBar(position, move.tile) ?? judgePlacement(position, move);
    case "discard":
      return drawBar(position, move.tile) ?? judgeDiscard(position, move.tile);
    case "end":
      return END;
    case "pass":
      return PASS;
    case "recall":
      return position.figures.owned & (1 << ABBOT) ? (recallBar(position) ?? RECALL) : "figure-not-in-game";
    case "fairy":
      return judgeFairy(position, move);
    case "princess":
      return judgePrincess(position, move);
    case "dragon":
      return judgeDragon(position, move);
    default:
      return judgeFigure(position, move.kind, move);
  }
}

export function judge(position: Position, move: Move): number | Refusal {
  const verdict = verdictOn(position, move);
  return typeof verdict === "string" ? { code: verdict } : verdict;
}
