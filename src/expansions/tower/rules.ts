// The Tower: floors, and followers on top. Captures and ransoms are in prisoners.ts.
import { firstRefusal } from "../../engine/hooks.ts";
import { figureOf, lowestBit, NOWHERE, type SegmentId, segmentAt, type TileId, tileOf } from "../../engine/ids.ts";
import { PUT_FOLLOWER, packMove, targetOf } from "../../engine/moves.ts";
import type { ExpansionRules, SegmentType } from "../../engine/parts.ts";
import type { Position } from "../../engine/position.ts";
import type { RuleSet } from "../../engine/rule-set.ts";
import { never } from "../../engine/segments.ts";
import { spellTile } from "../../engine/spelling.ts";
import { FIGURE_PHASE } from "../../engine/steps.ts";
import { MAX_PLAYERS, type Square } from "../../engine/types.ts";
import { installPrisoners, type Prisoners } from "./prisoners.ts";
import tiles from "./tiles.json" with { type: "json" };

const REFUSALS = {
  "expected-capture": "A capture or a pass must follow the floor.",
  "expected-exchange": "The captor must choose which follower comes back.",
  "no-foundation": "That tile has no tower foundation.",
  "tower-closed": "A follower stands on that tower.",
  "no-floor-left": "The player has no floor left.",
  "tower-without-floor": "A follower goes only on a tower that has a floor.",
  "out-of-range": "That follower is out of the tower's range.",
  "no-such-prisoner": "No such follower of the player's is held there.",
  "ransom-too-dear": "A ransom takes 3 points.",
  "ransom-paid": "Only one ransom may be paid in a turn.",
};

declare module "../../engine/vocabulary.ts" {
  interface Vocabulary {
    tower: {
      building: "tower";
      piece: "floor";
      item: "floor";
      phase: "capture" | "exchange";
      squareMove: "floor";
      spotMove: "capture";
      figureMove: "exchange";
      playerMove: "ransom";
      unit: "ransom";
      award: "ransom-paid" | "ransom-taken";
      category: "ransom";
      eviction: "capture";
      notice: "exchange";
      refusal: keyof typeof REFUSALS;
    };
  }
}

/** By the number of players. */
const FLOORS = [0, 0, 10, 9, 7, 6, 5];
const TOWER: SegmentType = { name: "tower", rank: 0, isRemote: true, isFinished: never };

export interface Towers {
  /** The first of the slots that hold each player's floors, and each tile's height. */
  floors: number;
  heights: number;
  /** The slot of the number of foundations on the table, which the slots of their segments follow. */
  foundations: number;
  prisoners: Prisoners;
}

function squaresInRange({ x, y }: Square, height: number): Square[] {
  const offsets = Array.from({ length: height }, (_, step) => [step + 1, -step - 1]).flat();
  return [
    { x, y },
    ...offsets.flatMap((offset) => [
      { x: x + offset, y },
      { x, y: y + offset },
    ]),
  ];
}

function install(ruleSet: RuleSet): Towers {
  const { hooks } = ruleSet;
  const floors = ruleSet.addSlots(MAX_PLAYERS, FLOORS[ruleSet.players]);
  const heights = ruleSet.addSlots(ruleSet.mostTiles + MAX_PLAYERS);
  const foundations = ruleSet.addSlots(1 + tiles.reduce((sum, { count }) => sum + count, 0));
  const prisoners = installPrisoners(ruleSet, heights);
  const indexByKind = Int8Array.from(ruleSet.tiles, (tile) => tile.segments.findIndex(({ kind }) => kind === "tower"));

  function foundationOn({ board }: Position, tile: TileId): SegmentId {
    const index = indexByKind[board.kindOf(tile)];
    return index < 0 ? NOWHERE : segmentAt(tile, index);
  }

  const build: number = ruleSet.addMove<{ kind: "floor" } & Square>({
    name: "floor",
    phase: FIGURE_PHASE,
    spell: spellTile,
    reach: (position, move) => squaresInRange(spellTile(position, move), position.slots[heights + targetOf(move)] + 1),
    judge(position, square) {
      const tile = position.board.findTile(square);
      if (tile < 0) return "no-tile-there";
      if (foundationOn(position, tile) === NOWHERE) return "no-foundation";
      if (position.features.isOccupied(foundationOn(position, tile))) return "tower-closed";
      return position.slots[floors + position.turnPlayer] > 0 ? packMove(build, 0, tile) : "no-floor-left";
    },
    play(position, move) {
      position.add(floors + position.turnPlayer, -1);
      position.add(heights + targetOf(move), 1);
      position.pushStep(prisoners.capturePhase, position.turnPlayer, targetOf(move));
    },
  });

  hooks.tileLaid.push((position) => {
    const foundation = foundationOn(position, position.lastTile);
    if (foundation === NOWHERE) return;
    position.add(foundations, 1);
    position.set(foundations + position.slots[foundations], foundation);
  });
  hooks.refuseSegment.push((position, segment) =>
    foundationOn(position, tileOf(segment)) === segment && position.slots[heights + tileOf(segment)] === 0
      ? "tower-without-floor"
      : undefined,
  );
  hooks.listActions.push((position, moves, start) => {
    const { features, figures, slots, turnPlayer } = position;
    let count = start;
    for (let at = 1; at <= slots[foundations]; at++) {
      const tower = slots[foundations + at];
      if (features.isOccupied(tower)) continue;
      if (slots[floors + turnPlayer] > 0) moves[count++] = packMove(build, 0, tileOf(tower));
      if (slots[heights + tileOf(tower)] === 0 || firstRefusal(hooks.refuseTile, position, tileOf(tower))) continue;
      for (const { bits, follower } of ruleSet.followerKinds) {
        const free = figures.free[turnPlayer] & bits;
        if (free !== 0 && follower?.goesOn(TOWER))
          moves[count++] = packMove(PUT_FOLLOWER, figureOf(turnPlayer, lowestBit(free)), tower);
      }
    }
    return count;
  });

  hooks.pieces.push(({ board, slots }, pieces) => {
    const built = [...slots.subarray(foundations + 1, foundations + 1 + slots[foundations])]
      .map(tileOf)
      .filter((tile) => slots[heights + tile] > 0);
    pieces.unshift(
      ...built.map(
        (tile) =>
          ({ kind: "floor", ...board.squareOfTile(tile), spot: "tower", count: slots[heights + tile] }) as const,
      ),
    );
  });
  hooks.inventory.push(({ slots }, player) => [{ kind: "floor", count: slots[floors + player], role: "supply" }]);
  return { floors, heights, foundations, prisoners };
}

const tower: ExpansionRules<Towers> = {
  id: "tower",
  tiles,
  segments: [TOWER],
  moves: { floor: "square", capture: "spot", exchange: "figure", ransom: "player-and-figure" },
  refusals: REFUSALS,
  install,
};

export default tower;
