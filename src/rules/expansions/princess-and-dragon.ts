// The Princess & the Dragon: volcano, dragon, fairy, princess and portal.
import { cellBeside } from "../board.ts";
import { lowestBit, NOBODY, ownerOf } from "../figures.ts";
import { DRAGON, FAIRY, PRINCESS, packMove } from "../moves.ts";
import { NOWHERE, type Position } from "../position.ts";
import { TILE_KINDS, type TileKind } from "../tiles.ts";

export const FLIGHT_LENGTH = 6;
const FAIRY_TURN_POINTS = 1;
const FAIRY_BONUS = 3;

function kindsWith(symbol: TileKind["symbol"]): Uint8Array {
  return Uint8Array.from(TILE_KINDS, (kind) => Number(kind.symbol === symbol));
}

const IS_VOLCANO = kindsWith("volcano");
const IS_DRAGON_TILE = kindsWith("dragon");
const IS_PORTAL = kindsWith("portal");
const PRINCESS_SEGMENT = Int8Array.from(TILE_KINDS, (kind) => kind.segments.findIndex((segment) => segment.princess));

// The volcano and the dragon

export function dragonTile(position: Position): number {
  return position.dragonPathLength === 0 ? NOWHERE : position.dragonPath[position.dragonPathLength - 1];
}

/** Dragon tiles stay in the pile until a volcano is on the table. */
export function waitsForVolcano(position: Position, kind: number): boolean {
  return position.dragonPathLength === 0 && IS_DRAGON_TILE[kind] === 1;
}

export function jumpToVolcano(position: Position): void {
  if (IS_VOLCANO[position.lastKind]) position.dragonPath[position.dragonPathLength++] = position.lastTile;
}

export function wakesDragon(kind: number): boolean {
  return IS_DRAGON_TILE[kind] === 1;
}

/** Why the dragon may not step onto a tile beside it, if so. */
export function dragonStepBar(position: Position, tile: number): "dragon-barred" | "dragon-visited" | undefined {
  if (tile === position.fairyTile) return "dragon-barred";
  for (let back = 0; back <= position.flightSteps; back++) {
    if (position.dragonPath[position.dragonPathLength - 1 - back] === tile) return "dragon-visited";
  }
  return undefined;
}

export function listDragonSteps(position: Position, moves: Int32Array): number {
  if (position.flightSteps === FLIGHT_LENGTH) return 0;
  const { board } = position;
  const from = board.cellOf[dragonTile(position)];
  let count = 0;
  for (let side = 0; side < 4; side++) {
    const tile = board.tileAt(cellBeside(from, side));
    if (tile >= 0 && !dragonStepBar(position, tile)) moves[count++] = packMove(DRAGON, 0, tile);
  }
  return count;
}

/** Every figure on the tile goes home unscored. */
export function stepDragon(position: Position, tile: number): void {
  position.dragonPath[position.dragonPathLength++] = tile;
  position.flightSteps++;
  for (let segment = tile * 16, end = position.features.endOfTile(tile); segment < end; segment++) {
    const figure = position.figures.occupant[segment];
    if (figure === NOBODY) continue;
    position.reporter?.evicted("dragon", figure);
    position.sendHome(figure);
  }
}

// The fairy

/** She may go beside any of the player's own figures but the one that she is beside. */
export function listFairyMoves(position: Position, moves: Int32Array, start: number): number {
  const { figures, turnPlayer } = position;
  let count = start;
  for (let rest = figures.placed(turnPlayer); rest !== 0; rest &= rest - 1) {
    const figure = turnPlayer * 16 + lowestBit(rest);
    if (figure !== position.fairyFigure) moves[count++] = packMove(FAIRY, 0, figures.segmentOf[figure]);
  }
  return count;
}

export function moveFairy(position: Position, segment: number): void {
  position.fairyTile = segment >> 4;
  position.fairyFigure = position.figures.occupant[segment];
}

export function payFairyAtTurnStart(position: Position): void {
  const figure = position.fairyFigure;
  if (figure === NOBODY || ownerOf(figure) !== position.turnPlayer) return;
  position.reporter?.fairyPaid("fairy-turn", figure, FAIRY_TURN_POINTS);
  position.addPoints(position.turnPlayer, FAIRY_TURN_POINTS);
}

/** Paid when her figure's feature is scored, whoever holds it and whatever it is worth. */
export function payFairyBonus(position: Position, scored: number): void {
  const { features, figures, fairyFigure } = position;
  if (fairyFigure === NOBODY || features.root[figures.segmentOf[fairyFigure]] !== features.root[scored]) return;
  position.reporter?.fairyPaid("fairy-bonus", fairyFigure, FAIRY_BONUS);
  position.addPoints(ownerOf(fairyFigure), FAIRY_BONUS);
}

// The princess

/** Her segment on the tile just placed, or `NOWHERE`. */
export function princessSegment(position: Position): number {
  const index = PRINCESS_SEGMENT[position.lastKind];
  return index < 0 ? NOWHERE : position.lastTile * 16 + index;
}

/** She may send home any one figure from her city, even if this tile finishes it. */
export function listPrincessMoves(position: Position, moves: Int32Array, start: number): number {
  const princess = princessSegment(position);
  if (princess === NOWHERE) return start;
  const { features, figures } = position;
  let count = start;
  for (let segment = features.next[princess]; segment !== princess; segment = features.next[segment]) {
    if (figures.occupant[segment] !== NOBODY) moves[count++] = packMove(PRINCESS, 0, segment);
  }
  return count;
}

export function banish(position: Position, segment: number): void {
  const figure = position.figures.occupant[segment];
  position.reporter?.evicted("princess", figure);
  position.sendHome(figure);
}

// The portal

/** Whether the tile just placed lets a figure go on any empty, unfinished feature. */
export function isPortalOpen(position: Position): boolean {
  return IS_PORTAL[position.lastKind] === 1;
}
