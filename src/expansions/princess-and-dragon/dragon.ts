// The volcano and the dragon's flight. A step of the flight is a pending step, whose argument counts those made.
import { NOBODY, NOWHERE, segmentAt, type TileId } from "../../engine/ids.ts";
import { packMove, targetOf } from "../../engine/moves.ts";
import type { Position } from "../../engine/position.ts";
import type { RuleSet } from "../../engine/rule-set.ts";
import { spellTile } from "../../engine/spelling.ts";
import { argumentOfStep, playerOfStep } from "../../engine/steps.ts";
import type { RefusalCode, Square } from "../../engine/types.ts";
import type { Fairy } from "./fairy.ts";

export const FLIGHT_LENGTH = 6;

export interface Dragon {
  /** The slot of its tile, or `NOWHERE`; and the first of those of the present flight's tiles. */
  tile: number;
  path: number;
  phase: number;
  moveType: number;
  /** By kind of tile: 1 if it makes the dragon fly. */
  wakes: Uint8Array;
}

/** Every figure on the tile that can be moved goes home unscored. */
function eat(position: Position, tile: TileId): void {
  for (let segment = segmentAt(tile, 0), end = position.features.endOfTile(tile); segment < end; segment++) {
    const figure = position.figures.occupant[segment];
    if (figure === NOBODY || position.ruleSet.kindOfFigure(figure).isFixed) continue;
    position.reporter?.evicted("dragon", figure);
    position.sendHome(figure);
  }
}

export function installDragon(ruleSet: RuleSet, fairy: Fairy): Dragon {
  const { hooks } = ruleSet;
  const tileSlot = ruleSet.addSlots(1, NOWHERE);
  const path = ruleSet.addSlots(FLIGHT_LENGTH + 1);
  const isVolcano = ruleSet.kindsWhere((tile) => tile.symbol === "volcano");
  const wakes = ruleSet.kindsWhere((tile) => tile.symbol === "dragon");

  function refuseStep({ slots, step }: Position, tile: TileId): RefusalCode | undefined {
    if (tile === slots[fairy.tile]) return "dragon-barred";
    for (let made = argumentOfStep(step); made >= 0; made--) if (slots[path + made] === tile) return "dragon-visited";
    return undefined;
  }

  const phase = ruleSet.addStep({
    name: "dragon",
    expected: "expected-dragon",
    stepsLeft: ({ step }) => FLIGHT_LENGTH - argumentOfStep(step),
    focus: ({ board, slots }) => board.squareOfTile(slots[tileSlot]),
    list(position, moves) {
      let count = 0;
      for (let side = 0; side < 4; side++) {
        const tile = position.board.tileBeside(position.slots[tileSlot], side);
        if (tile >= 0 && !refuseStep(position, tile)) moves[count++] = packMove(moveType, 0, tile);
      }
      return count;
    },
  });

  const moveType: number = ruleSet.addMove<{ kind: "dragon" } & Square>({
    name: "dragon",
    phase,
    spell: spellTile,
    judge(position, square) {
      const from = position.board.squareOfTile(position.slots[tileSlot]);
      if (Math.abs(from.x - square.x) + Math.abs(from.y - square.y) !== 1) return "dragon-not-adjacent";
      const tile = position.board.findTile(square);
      return tile < 0 ? "no-tile-there" : (refuseStep(position, tile) ?? packMove(moveType, 0, tile));
    },
    play(position, move, step) {
      const made = argumentOfStep(step) + 1;
      position.set(tileSlot, targetOf(move));
      position.set(path + made, targetOf(move));
      eat(position, targetOf(move));
      if (made < FLIGHT_LENGTH) position.pushStep(phase, position.playerAfter(playerOfStep(step)), made);
    },
  });

  hooks.refuseDraw.push(({ slots }, kind) =>
    wakes[kind] === 1 && slots[tileSlot] === NOWHERE ? "volcano-first" : undefined,
  );
  hooks.refuseTile.push(({ slots }, tile) => (tile === slots[tileSlot] ? "dragon-on-tile" : undefined));
  hooks.tileLaid.push((position) => {
    if (isVolcano[position.lastKind]) position.set(tileSlot, position.lastTile);
  });
  hooks[ruleSet.rules.dragonMoves === "before-scoring" ? "beforeScoring" : "afterScoring"].push((position) => {
    if (!wakes[position.lastKind]) return;
    position.set(path, position.slots[tileSlot]);
    position.pushStep(phase, position.turnPlayer, 0);
  });
  hooks.pieces.push((position, pieces) => {
    const { board, slots } = position;
    if (slots[tileSlot] === NOWHERE) return;
    const flown = position.phase === phase ? slots.subarray(path, path + argumentOfStep(position.step) + 1) : undefined;
    const trail = flown && Array.from(flown, (tile) => board.squareOfTile(tile));
    pieces.push({ kind: "dragon", ...board.squareOfTile(slots[tileSlot]), ...(trail && { trail }) });
  });
  return { tile: tileSlot, path, phase, moveType, wakes };
}
