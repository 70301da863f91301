// Who holds a feature.
import { NOBODY, ownerOf, type SegmentId } from "./ids.ts";
import type { Position } from "./position.ts";
import { followersIn } from "./tally.ts";
import { MAX_PLAYERS } from "./types.ts";

const votes = new Int32Array(MAX_PLAYERS);

/** Adds the votes of a feature's followers, by player. */
export function addVotes(position: Position, start: SegmentId, counts: Int32Array): void {
  const { features, figures, ruleSet } = position;
  for (let left = followersIn(features.tallyOf(start)), segment = start; left > 0; segment = features.next[segment]) {
    const figure = figures.occupant[segment];
    const follower = figure === NOBODY ? undefined : ruleSet.kindOfFigure(figure).follower;
    if (!follower) continue;
    left--;
    counts[ownerOf(figure)] += follower.votes(position, segment);
  }
}

/** The players with the most, a bit each, from counts that begin at `first`. Whoever has none is not among them. */
export function leadersOf(counts: Int32Array, players: number, first = 0): number {
  let most = 1;
  let leaders = 0;
  for (let player = 0; player < players; player++) {
    const count = counts[first + player];
    if (count > most) leaders = 0;
    if (count < most) continue;
    leaders |= 1 << player;
    most = count;
  }
  return leaders;
}

/** The players with the majority on a segment's feature, a bit each. */
export function holdersOf(position: Position, segment: SegmentId): number {
  for (let player = 0; player < position.players; player++) votes[player] = 0;
  addVotes(position, segment, votes);
  return leadersOf(votes, position.players);
}

export function playersIn(bits: number): number[] {
  return [...Array(MAX_PLAYERS).keys()].filter((player) => bits & (1 << player));
}
