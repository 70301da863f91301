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
import { FIELD, FITS, NEEDS_COUNT, RIVER } from "./shapes.ts";
import { figuresIn } from "./tally.ts";
import { isFinished } from "./worth.ts";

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
  const { features, turnPlayer } = position;
  if (tile === dragonTile(position)) return start;
  const free = position.figures.free[turnPlayer];
  const first = turnPlayer * 16;
  const byPortal = tile !== position.lastTile;
  let count = start;
  for (let segment = tile * 16, end = features.endOfTile(tile); segment < end; segment++) {
    if (figuresIn(features.tallyOf(segment)) > 0) continue;
    const kind = features.kindOf(segment);
    if (kind === RIVER || (kind === FIELD && !position.farmers)) continue;
    if (byPortal && isFinished(features, position.board, segment)) continue;
    if (!abbotBar(false, kind)) {
      if (free & MEEPLES) moves[count++] = packMove(PUT_FIGURE, first + lowestBit(free), segment);
      if (free & (1 << LARGE)) moves[count++] = packMove(PUT_FIGURE, first + LARGE, segment);
    }
    if (free & (1 << ABBOT) && !abbotBar(true, kind)) moves[count++] = packMove(PUT_FIGURE, first + ABBOT, segment);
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
