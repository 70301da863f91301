// The princess: she may send home any one follower from her city, even if her tile finishes it.
import { NOBODY, NOWHERE, type SegmentId, segmentAt } from "../../engine/ids.ts";
import { packMove, targetOf } from "../../engine/moves.ts";
import type { Position } from "../../engine/position.ts";
import { findFollower } from "../../engine/referee.ts";
import type { RuleSet } from "../../engine/rule-set.ts";
import { spellSegment } from "../../engine/spelling.ts";
import { FIGURE_PHASE } from "../../engine/steps.ts";
import type { Place } from "../../engine/types.ts";

export function installPrincess(ruleSet: RuleSet): void {
  const indexByKind = Int8Array.from(ruleSet.tiles, (tile) => tile.segments.findIndex((segment) => segment.princess));

  /** Her segment on the tile just placed, or `NOWHERE`. */
  function princessSegment({ lastKind, lastTile }: Position): SegmentId {
    return indexByKind[lastKind] < 0 ? NOWHERE : segmentAt(lastTile, indexByKind[lastKind]);
  }

  const banish: number = ruleSet.addMove<{ kind: "princess" } & Place>({
    name: "princess",
    phase: FIGURE_PHASE,
    spell: spellSegment,
    judge(position, place) {
      const { root } = position.features;
      const princess = princessSegment(position);
      if (princess === NOWHERE) return "no-princess";
      const segment = findFollower(position, place);
      if (segment === undefined) return "no-figure-there";
      return root[segment] === root[princess] ? packMove(banish, 0, segment) : "not-princess-city";
    },
    play(position, move) {
      const figure = position.figures.occupant[targetOf(move)];
      position.reporter?.evicted("princess", figure);
      position.sendHome(figure);
    },
  });

  ruleSet.hooks.listActions.push((position, moves, start) => {
    const princess = princessSegment(position);
    if (princess === NOWHERE) return start;
    const { features, figures } = position;
    let count = start;
    for (let segment = features.next[princess]; segment !== princess; segment = features.next[segment]) {
      const figure = figures.occupant[segment];
      if (figure !== NOBODY && figures.isFollower(figure)) moves[count++] = packMove(banish, 0, segment);
    }
    return count;
  });
}
