// Steering the dragon by reflex: each player takes the step that serves them best, knowing that the others will too.
import { MOST_FIGURES } from "../../engine/figures.ts";
import { figureOf, lowestBit, NOBODY, NOWHERE, ownerOf, segmentAt, type TileId } from "../../engine/ids.ts";
import { packMove } from "../../engine/moves.ts";
import type { Position } from "../../engine/position.ts";
import { argumentOfStep } from "../../engine/steps.ts";
import { pointsOf } from "../../engine/sum.ts";
import { MAX_PLAYERS } from "../../engine/types.ts";
import { type Dragon, FLIGHT_LENGTH } from "./dragon.ts";

/** By figure: what its owner loses if it is eaten. */
const losses = new Float64Array(MOST_FIGURES);
const path = new Int16Array(FLIGHT_LENGTH + 1);
/** By the steps made: what each player loses in the rest of the flight. */
const lossesAfter = Array.from({ length: FLIGHT_LENGTH + 1 }, () => new Float64Array(MAX_PLAYERS));

function weighFigures(position: Position): void {
  const { figures, players, ruleSet } = position;
  for (let player = 0; player < players; player++) {
    for (let rest = figures.placed[player]; rest !== 0; rest &= rest - 1) {
      const figure = figureOf(player, lowestBit(rest));
      if (figures.isFollower(figure)) losses[figure] = 0.5 + pointsOf(position, figures.segmentOf[figure]);
      else losses[figure] = ruleSet.kindOfFigure(figure).isFixed ? 0 : 2;
    }
  }
}

/** Gives the best tile to step to. Only the path matters to where it may go next, so the figures can stay. */
function searchFlight(position: Position, barred: TileId, made: number, mover: number): TileId {
  const { board, features, figures, players } = position;
  const best = lossesAfter[made].fill(0);
  let bestTile = NOWHERE;
  let bestGain = -Infinity;
  for (let side = made === FLIGHT_LENGTH ? -1 : 3; side >= 0; side--) {
    const tile = board.tileBeside(path[made], side);
    if (tile < 0 || tile === barred || path.lastIndexOf(tile, made) >= 0) continue;
    path[made + 1] = tile;
    searchFlight(position, barred, made + 1, position.playerAfter(mover));
    const lost = lossesAfter[made + 1];
    for (let segment = segmentAt(tile, 0), end = features.endOfTile(tile); segment < end; segment++) {
      const figure = figures.occupant[segment];
      if (figure !== NOBODY) lost[ownerOf(figure)] += losses[figure];
    }
    let gain = 0;
    for (let player = 0; player < players; player++)
      gain += player === mover ? -lost[player] : lost[player] / (players - 1);
    if (gain <= bestGain) continue;
    bestGain = gain;
    bestTile = tile;
    best.set(lost);
  }
  return bestTile;
}

export function steerDragon(position: Position, dragon: Dragon, fairyTile: TileId): number {
  const made = argumentOfStep(position.step);
  for (let step = 0; step <= made; step++) path[step] = position.slots[dragon.path + step];
  weighFigures(position);
  return packMove(dragon.moveType, 0, searchFlight(position, fairyTile, made, position.toMove));
}
