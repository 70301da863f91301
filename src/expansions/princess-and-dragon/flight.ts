// Steering the dragon by reflex: each player takes the step that serves them best, knowing that the others will too.
import { MOST_TILES } from "../../ai/evaluation/draw-odds.ts";
import { MOST_FIGURES } from "../../engine/figures.ts";
import { figureOf, lowestBit, NOBODY, NOWHERE, ownerOf, segmentAt, type TileId, tileOf } from "../../engine/ids.ts";
import { packMove } from "../../engine/moves.ts";
import type { Position } from "../../engine/position.ts";
import { argumentOfStep } from "../../engine/steps.ts";
import { pointsOf } from "../../engine/sum.ts";
import { MAX_PLAYERS } from "../../engine/types.ts";
import { type Dragon, FLIGHT_LENGTH } from "./dragon.ts";

/** By figure: what its owner loses if it is eaten. */
const losses = new Float64Array(MOST_FIGURES);
/** By tile: whether the dragon may not go there, and whether a figure stands there. */
const isBarred = new Uint8Array(MOST_TILES);
const hasFigure = new Uint8Array(MOST_TILES);
/** By the steps made: what each player loses in the rest of the flight. */
const lossesAfter = Array.from({ length: FLIGHT_LENGTH + 1 }, () => new Float64Array(MAX_PLAYERS));

function weighFigures(position: Position): void {
  const { figures, players, ruleSet } = position;
  hasFigure.fill(0);
  for (let player = 0; player < players; player++) {
    for (let rest = figures.placed[player]; rest !== 0; rest &= rest - 1) {
      const figure = figureOf(player, lowestBit(rest));
      hasFigure[tileOf(figures.segmentOf[figure])] = 1;
      if (figures.isFollower(figure)) losses[figure] = 0.5 + pointsOf(position, figures.segmentOf[figure]);
      else losses[figure] = ruleSet.kindOfFigure(figure).isFixed ? 0 : 2;
    }
  }
}

function addLosses({ features, figures }: Position, tile: TileId, lost: Float64Array): void {
  for (let segment = segmentAt(tile, 0), end = features.endOfTile(tile); segment < end; segment++) {
    const figure = figures.occupant[segment];
    if (figure !== NOBODY) lost[ownerOf(figure)] += losses[figure];
  }
}

/** Gives the best tile to step to. Only the path matters to where it may go next, so the figures can stay. */
function searchFlight(position: Position, from: TileId, made: number, mover: number): TileId {
  const { board, players } = position;
  const best = lossesAfter[made];
  const lost = lossesAfter[made + 1];
  let bestTile = NOWHERE;
  let bestGain = -Infinity;
  isBarred[from] = 1;
  for (let side = 3; side >= 0; side--) {
    const tile = board.tileBeside(from, side);
    if (tile < 0 || isBarred[tile] === 1) continue;
    for (let player = 0; player < players; player++) lost[player] = 0;
    if (made + 1 < FLIGHT_LENGTH) searchFlight(position, tile, made + 1, position.playerAfter(mover));
    if (hasFigure[tile] === 1) addLosses(position, tile, lost);
    let gain = 0;
    for (let player = 0; player < players; player++)
      gain += player === mover ? -lost[player] : lost[player] / (players - 1);
    if (gain <= bestGain) continue;
    bestGain = gain;
    bestTile = tile;
    for (let player = 0; player < players; player++) best[player] = lost[player];
  }
  isBarred[from] = 0;
  return bestTile;
}

export function steerDragon(position: Position, dragon: Dragon, fairyTile: TileId): number {
  const { slots } = position;
  const made = argumentOfStep(position.step);
  isBarred.fill(0);
  if (fairyTile !== NOWHERE) isBarred[fairyTile] = 1;
  for (let step = 0; step < made; step++) isBarred[slots[dragon.path + step]] = 1;
  weighFigures(position);
  return packMove(dragon.moveType, 0, searchFlight(position, slots[dragon.path + made], made, position.toMove));
}
