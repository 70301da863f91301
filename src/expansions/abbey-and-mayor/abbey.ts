// The abbey: laid in a hole in place of a draw, and asked for once more when the tiles have run out.
import { NOBODY, shapeOf } from "../../engine/ids.ts";
import { packMove, targetOf } from "../../engine/moves.ts";
import type { Position } from "../../engine/position.ts";
import type { RuleSet } from "../../engine/rule-set.ts";
import { NEEDS_COUNT, neededAt } from "../../engine/shapes.ts";
import { layTile } from "../../engine/turn.ts";
import { MAX_PLAYERS, type Square } from "../../engine/types.ts";

/** By a square's needs: 1 if it has a tile on all four sides. */
export const IS_HOLE = Uint8Array.from({ length: NEEDS_COUNT }, (_, needs) =>
  Number([0, 1, 2, 3].every((side) => neededAt(needs, side) >= 0)),
);

export interface Abbeys {
  /** The first of the slots that count each player's. */
  held: number;
}

function hasHole({ board }: Position): boolean {
  for (let slot = 0; slot < board.frontierCount; slot++) if (IS_HOLE[board.frontierNeeds[slot]]) return true;
  return false;
}

export function installAbbey(ruleSet: RuleSet): Abbeys {
  const { hooks, players } = ruleSet;
  const held = ruleSet.addSlots(MAX_PLAYERS, 1);
  // How many players the last round has passed, or asked.
  const passed = ruleSet.addSlots(1);
  const shape = shapeOf(ruleSet.kindNamed("abbey"), 0);
  ruleSet.mostTiles += players;

  const phase = ruleSet.addStep({
    name: "abbey",
    expected: "expected-abbey",
    decline: { kind: "keep" },
    opensTurn: true,
    list({ board }, moves) {
      moves[0] = keep;
      let count = 1;
      for (let slot = 0; slot < board.frontierCount; slot++) {
        if (IS_HOLE[board.frontierNeeds[slot]]) moves[count++] = packMove(lay, 0, board.frontierCell[slot]);
      }
      return count;
    },
  });
  const keep: number = ruleSet.addMove({ name: "keep", phase, judge: () => keep, spell: () => ({}), play() {} });
  const lay: number = ruleSet.addMove<{ kind: "abbey" } & Square>({
    name: "abbey",
    phase,
    spell: ({ board }, move) => board.squareOf(targetOf(move)),
    judge({ board }, square) {
      const cell = board.findCell(square);
      if (cell >= 0 && board.tileAt(cell) >= 0) return "square-taken";
      return cell >= 0 && IS_HOLE[board.frontierNeeds[board.slotAt(cell)]] ? packMove(lay, 0, cell) : "not-a-hole";
    },
    play(position, move) {
      position.set(held + position.turnPlayer, 0);
      layTile(position, shape, targetOf(move));
    },
  });

  hooks.turnBegins.push((position) => {
    if (position.slots[held + position.turnPlayer] > 0) position.pushStep(phase, position.turnPlayer, 0);
  });
  hooks.lastTurn.push((position) => {
    const { slots } = position;
    for (
      let player = position.playerAfter(position.turnPlayer);
      slots[passed] < players;
      player = position.playerAfter(player)
    ) {
      position.add(passed, 1);
      if (slots[held + player] === 0 || !hasHole(position)) continue;
      position.reporter?.noticed({ cause: "last-round", player });
      return player;
    }
    return NOBODY;
  });
  hooks.inventory.push(({ slots }, player) => [{ kind: "abbey", count: slots[held + player], role: "supply" }]);
  return { held };
}
