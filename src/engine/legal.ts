// The legal moves. Each `list…` writes them into an array of the caller's, and gives their number.
import { anyHolds, firstRefusal } from "./hooks.ts";
import {
  type Cell,
  figureOf,
  type KindId,
  kindOfShape,
  lowestBit,
  type Shape,
  segmentAt,
  shapeOf,
  type TileId,
  turnsOfShape,
} from "./ids.ts";
import { DISCARD, PASS, PLACE, PUT_FOLLOWER, packMove, subjectOf, targetOf } from "./moves.ts";
import type { Position } from "./position.ts";
import { isFinished } from "./sum.ts";
import type { RefusalCode } from "./types.ts";

export function canDraw(position: Position, kind: KindId): boolean {
  return (
    position.pile.count[kind] > 0 && !(position.isHooked && firstRefusal(position.hooks.refuseDraw, position, kind))
  );
}

export function canDrawAny(position: Position): boolean {
  const { pile } = position;
  if (position.hooks.refuseDraw.length === 0 || pile.toCome === 0) return pile.toCome > 0;
  for (let at = pile.kinds.length - 1; at >= 0; at--) if (canDraw(position, pile.kinds[at])) return true;
  return false;
}

export function drawableKinds(position: Position): KindId[] {
  return [...position.pile.kinds].filter((kind) => canDraw(position, kind));
}

/** Why a restricted tile whose sides match may still not go there, if so. */
export function refusePlacement(position: Position, shape: Shape, cell: Cell): RefusalCode | undefined {
  for (const check of position.hooks.refusePlacement) {
    const code = check(position, shape, cell);
    if (code) return code;
  }
  return undefined;
}

/** Whether a placement that was listed in another position would be listed in this one. */
export function canPlace(position: Position, move: number): boolean {
  const { board, shapes, ruleSet } = position;
  const shape = subjectOf(move);
  const kind = kindOfShape(shape);
  const slot = board.slotAt(targetOf(move));
  if (slot < 0 || (shapes.fitsOf[kind][board.frontierNeeds[slot]] & (1 << turnsOfShape(shape))) === 0) return false;
  return !(ruleSet.restricted[kind] === 1 && refusePlacement(position, shape, targetOf(move)));
}

/** A kind of tile's placements, or else its discard. */
export function listTileMoves(position: Position, kind: KindId, moves: Int32Array): number {
  const { board, shapes } = position;
  const isRestricted = position.ruleSet.restricted[kind] === 1;
  const fits = shapes.fitsOf[kind];
  let count = 0;
  for (let slot = 0; slot < board.frontierCount; slot++) {
    for (let rest = fits[board.frontierNeeds[slot]]; rest !== 0; rest &= rest - 1) {
      const shape = shapeOf(kind, lowestBit(rest));
      const cell = board.frontierCell[slot];
      if (!(isRestricted && refusePlacement(position, shape, cell))) moves[count++] = packMove(PLACE, shape, cell);
    }
  }
  if (count === 0) moves[count++] = packMove(DISCARD, shapeOf(kind, 0), 0);
  return count;
}

function listFollowersOn(position: Position, tile: TileId, free: number, moves: Int32Array, start: number): number {
  const { features, hooks, turnPlayer } = position;
  const { followerKinds } = position.ruleSet;
  const kind = position.board.kindOf(tile);
  let spots = 0;
  for (let at = 0; at < followerKinds.length; at++)
    if (free & followerKinds[at].bits) spots |= followerKinds[at].spots[kind];
  if (spots === 0 || (position.isHooked && firstRefusal(hooks.refuseTile, position, tile))) return start;
  const isAfar = tile !== position.lastTile;
  let count = start;
  for (let rest = spots; rest !== 0; rest &= rest - 1) {
    const segment = segmentAt(tile, lowestBit(rest));
    if (features.isOccupied(segment) || (isAfar && isFinished(position, segment))) continue;
    if (position.isHooked && firstRefusal(hooks.refuseSegment, position, segment)) continue;
    for (let at = 0; at < followerKinds.length; at++) {
      const ready = free & followerKinds[at].bits;
      if (ready === 0 || (followerKinds[at].spots[kind] & rest & -rest) === 0) continue;
      moves[count++] = packMove(PUT_FOLLOWER, figureOf(turnPlayer, lowestBit(ready)), segment);
    }
  }
  return count;
}

/** What may follow the turn's tile. The pass comes first. */
export function listFigureMoves(position: Position, moves: Int32Array): number {
  const { hooks, lastTile } = position;
  const free = position.figures.free[position.turnPlayer] & position.ruleSet.followers;
  moves[0] = PASS;
  let count = 1;
  if (free !== 0) {
    const firstTile = position.isHooked && anyHolds(hooks.opensBoard, position) ? 0 : lastTile;
    for (let tile = lastTile; tile >= firstTile; tile--) count = listFollowersOn(position, tile, free, moves, count);
  }
  for (let at = 0; at < hooks.listActions.length; at++) count = hooks.listActions[at](position, moves, count);
  return count;
}

/** The moves of any decision that needs no draw. */
export function listFollowUps(position: Position, moves: Int32Array): number {
  if (position.pendingCount === 0) return listFigureMoves(position, moves);
  return position.ruleSet.stepTypes[position.phase].list(position, moves);
}
