// What the builder and the pig share: each joins one of its owner's followers, and goes home once it is left alone.
import { firstRefusal } from "../../engine/hooks.ts";
import { type FigureId, figureOf, lowestBit, ownerOf, type SegmentId, segmentAt } from "../../engine/ids.ts";
import { packMove, subjectOf, targetOf } from "../../engine/moves.ts";
import type { Position } from "../../engine/position.ts";
import type { RuleSet } from "../../engine/rule-set.ts";
import { findSegment, spellSegment } from "../../engine/spelling.ts";
import { FIGURE_PHASE } from "../../engine/steps.ts";
import type { Place, RefusalCode } from "../../engine/types.ts";

function hasFollowerOn({ features, figures }: Position, player: number, segment: SegmentId): boolean {
  if (!features.isOccupied(segment)) return false;
  for (let rest = figures.placedFollowers(player); rest !== 0; rest &= rest - 1) {
    if (features.root[figures.segmentOf[figureOf(player, lowestBit(rest))]] === features.root[segment]) return true;
  }
  return false;
}

/** Gives a function that names a player's figure of this kind. */
export function installCompanion(
  ruleSet: RuleSet,
  name: "builder" | "pig",
  refuseSegment: (position: Position, segment: SegmentId) => RefusalCode | undefined,
): (player: number) => FigureId {
  const { hooks } = ruleSet;
  const { bits } = ruleSet.addFigure({ name, count: 1 });
  const companionOf = (player: number): FigureId => figureOf(player, lowestBit(bits));

  const put: number = ruleSet.addMove<{ kind: typeof name } & Place>({
    name,
    phase: FIGURE_PHASE,
    spell: spellSegment,
    play: (position, move) => position.putFigure(subjectOf(move), targetOf(move)),
    judge(position, place) {
      const { board, figures, lastTile, turnPlayer } = position;
      if (board.findTile(place) !== lastTile) return board.findTile(place) < 0 ? "no-tile-there" : "not-this-tile";
      const segment = findSegment(position, place);
      if (segment < 0) return "no-such-spot";
      const refusal = firstRefusal(hooks.refuseTile, position, lastTile) ?? refuseSegment(position, segment);
      if (refusal) return refusal;
      if (!hasFollowerOn(position, turnPlayer, segment)) return "needs-own-follower";
      return figures.free[turnPlayer] & bits ? packMove(put, companionOf(turnPlayer), segment) : "no-figure-left";
    },
  });

  hooks.listActions.push((position, moves, start) => {
    const { features, figures, lastTile, turnPlayer } = position;
    if (!(figures.free[turnPlayer] & bits) || firstRefusal(hooks.refuseTile, position, lastTile)) return start;
    let count = start;
    for (let segment = segmentAt(lastTile, 0), end = features.endOfTile(lastTile); segment < end; segment++) {
      if (!hasFollowerOn(position, turnPlayer, segment) || refuseSegment(position, segment)) continue;
      moves[count++] = packMove(put, companionOf(turnPlayer), segment);
    }
    return count;
  });

  hooks.figureLeft.push((position, figure) => {
    const companion = companionOf(ownerOf(figure));
    const segment = position.figures.segmentOf[companion];
    if (segment < 0 || hasFollowerOn(position, ownerOf(figure), segment)) return;
    position.reporter?.evicted("left-alone", companion);
    position.sendHome(companion);
  });
  return companionOf;
}
