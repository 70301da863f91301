// The legal moves. Each `list…` writes them into an array of the caller's, and gives their number.
import { abbotBar, recallBar } from "./expansions/abbot.ts";
import {
  dragonTile,
  isPortalOpen,
  listDragonSteps,
  listFairyMoves,
  listPrincessMoves,
  waitsForVolcano,
} from "./expansions/princess-and-dragon.ts";
import { isRiverTile, listRiverPlacements, riverDrawBar } from "./expansions/river.ts";
import { ABBOT, LARGE, lowestBit, MEEPLES } from "./figures.ts";
import { DISCARD, PASS, PLACE, PUT_FIGURE, packMove, RECALL } from "./moves.ts";
import { DRAGON_PHASE, type Position } from "./position.ts";
import { FIELD, FITS, NEEDS_COUNT, RIVER, SEGMENT_COUNT, SEGMENT_KIND } from "./shapes.ts";
import { figuresIn } from "./tally.ts";
import { isFinished } from "./worth.ts";

/** By kind of tile: its segments of the wanted kinds, a bit each. */
function spotsWhere(wanted: (segmentKind: number) => boolean): Uint16Array {
  return Uint16Array.from(SEGMENT_COUNT, (count, kind) =>
    SEGMENT_KIND.subarray(kind * 16, kind * 16 + count).reduce(
      (spots, segmentKind, index) => (segmentKind !== RIVER && wanted(segmentKind) ? spots | (1 << index) : spots),
      0,
    ),
  );
}

const FARMING_SPOTS = spotsWhere((kind) => !abbotBar(false, kind));
const MEEPLE_SPOTS = spotsWhere((kind) => !abbotBar(false, kind) && kind !== FIELD);
const ABBOT_SPOTS = spotsWhere((kind) => !abbotBar(true, kind));

export function canDraw(position: Position, kind: number): boolean {
  if (position.pile.count[kind] === 0) return false;
  if (position.hasRiver && riverDrawBar(position.pile, kind)) return false;
  return !(position.hasDragon && waitsForVolcano(position, kind));
}

export function canDrawAny(position: Position): boolean {
  const { pile } = position;
  if (!position.hasDragon || position.dragonPathLength > 0) return pile.size > 0;
  for (let at = 0; at < pile.kinds.length; at++) {
    if (pile.count[pile.kinds[at]] > 0 && !waitsForVolcano(position, pile.kinds[at])) return true;
  }
  return false;
}

/** Step 1 with a kind of tile: its placements, or else its discard. */
export function listTileMoves(position: Position, kind: number, moves: Int32Array): number {
  const { board } = position;
  let count = 0;
  if (isRiverTile(kind)) count = listRiverPlacements(board, kind, moves);
  else {
    for (let slot = 0; slot < board.frontierCount; slot++) {
      for (let rest = FITS[kind * NEEDS_COUNT + board.frontierNeeds[slot]]; rest !== 0; rest &= rest - 1) {
        moves[count++] = packMove(PLACE, kind * 4 + lowestBit(rest), board.frontierCell[slot]);
      }
    }
  }
  if (count === 0) moves[count++] = packMove(DISCARD, kind * 4, 0);
  return count;
}

function listFiguresOnTile(position: Position, tile: number, moves: Int32Array, start: number): number {
  const { board, features, turnPlayer } = position;
  const free = position.figures.free[turnPlayer];
  const kind = board.shapeOf[tile] >> 2;
  const forMeeples = free & ~(1 << ABBOT) ? (position.farmers ? FARMING_SPOTS : MEEPLE_SPOTS)[kind] : 0;
  const forAbbot = free & (1 << ABBOT) ? ABBOT_SPOTS[kind] : 0;
  if ((forMeeples | forAbbot) === 0 || tile === dragonTile(position)) return start;
  const first = turnPlayer * 16;
  const byPortal = tile !== position.lastTile;
  let count = start;
  for (let rest = forMeeples | forAbbot; rest !== 0; rest &= rest - 1) {
    const index = lowestBit(rest);
    const segment = tile * 16 + index;
    if (figuresIn(features.tallyOf(segment)) > 0 || (byPortal && isFinished(features, board, segment))) continue;
    if (forMeeples & (1 << index)) {
      if (free & MEEPLES) moves[count++] = packMove(PUT_FIGURE, first + lowestBit(free), segment);
      if (free & (1 << LARGE)) moves[count++] = packMove(PUT_FIGURE, first + LARGE, segment);
    }
    if (forAbbot & (1 << index)) moves[count++] = packMove(PUT_FIGURE, first + ABBOT, segment);
  }
  return count;
}

/** Step 2. The pass comes first. */
export function listFigureMoves(position: Position, moves: Int32Array): number {
  const { figures, lastTile } = position;
  moves[0] = PASS;
  let count = 1;
  if (figures.free[position.turnPlayer] !== 0) {
    const firstTile = isPortalOpen(position) ? 0 : lastTile;
    for (let tile = lastTile; tile >= firstTile; tile--) count = listFiguresOnTile(position, tile, moves, count);
  }
  if (figures.owned & (1 << ABBOT) && !recallBar(position)) moves[count++] = RECALL;
  if (!position.hasDragon) return count;
  return listPrincessMoves(position, moves, listFairyMoves(position, moves, count));
}

/** The moves that need no draw: step 2, or the dragon's steps. */
export function listFollowUps(position: Position, moves: Int32Array): number {
  return position.phase === DRAGON_PHASE ? listDragonSteps(position, moves) : listFigureMoves(position, moves);
}
