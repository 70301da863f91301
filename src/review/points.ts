// What a turn does at once to the features that have figures: to their points, and to who holds them.

import { samePlace } from "../rules/places.ts";
import type { Feature } from "../rules/types.ts";
import { type Change, type Fate, meeplesOn, scoredFeatures } from "./change.ts";
import { type Effect, flaw, MEEPLE, merit } from "./effect.ts";
import { covers, isSettled, worthTo } from "./features.ts";

/** `gained` is what it pays beyond what its parts were worth. */
export function finishing(change: Change, feature: Feature, owners: number[], gained: number): Effect {
  const { mover } = change;
  const rivals = feature.holders.filter((player) => player !== mover);
  // Other decisions may come before the scoring, and take the figures away.
  const pending = scoredFeatures(change).includes(feature) ? undefined : "pending";
  const facts = { feature, weight: Math.max(gained, 0) + MEEPLE };
  if (!feature.holders.includes(mover))
    return flaw("gives", { ...facts, owners: rivals, count: worthTo(feature, rivals[0]), variant: pending });
  const freed = meeplesOn(change, feature).length;
  const variant = pending ?? (freed === 0 ? "atOnce" : rivals.length > 0 ? "shared" : undefined);
  return merit("finishes", { ...facts, owners, rivals, freed, variant, count: worthTo(feature, mover) });
}

/** The mover getting into another's feature, or another into theirs. Of two that join, the smaller is said to get in. */
function ofHolders({ mover }: Change, { was, is }: Fate, isLargest: boolean): Effect[] {
  const facts = { feature: is, count: worthTo(is, mover), weight: was.points + 1 };
  const ifLargest = { ...facts, weight: isLargest ? facts.weight : 0 };
  const [held, holds] = [was.holders.includes(mover), is.holders.includes(mover)];
  const newcomers = is.holders.filter((player) => !was.holders.includes(player));
  const others = was.holders.filter((player) => player !== mover);
  if (held && !holds && is.holders.length > 0)
    return [flaw("loses", { ...facts, owners: [mover], rivals: is.holders })];
  if (held && holds && newcomers.length > 0)
    return [flaw("letsIn", { ...ifLargest, owners: [mover], rivals: newcomers })];
  if (!holds || others.length === 0) return [];
  if (is.holders.length === 1) return [merit("takesOver", { ...facts, owners: others })];
  return held ? [] : [merit("joins", { ...ifLargest, owners: others })];
}

/** `parts` are the features that have become this one. What they were worth already is no gain. */
function ofWorth(change: Change, feature: Feature, parts: readonly Feature[]): Effect[] {
  const { mover } = change;
  const { holders } = feature;
  const gainOf = (player: number): number =>
    parts.reduce((gain, part) => gain - worthTo(part, player), worthTo(feature, player));
  const isMine = holders.includes(mover);
  if (holders.length === 0 || parts[0].finished) return [];
  const count = isMine ? gainOf(mover) : Math.max(...holders.map(gainOf));
  if (feature.finished) return [finishing(change, feature, [mover], count)];
  if (count <= 0) return [];
  // Where it changes hands, that is what is said.
  const keepsHolders = holders.every((player) => parts[0].holders.includes(player));
  const facts = { feature, count, weight: keepsHolders ? count : 0 };
  if (!isMine) return [flaw("feeds", { ...facts, owners: holders.filter((player) => gainOf(player) === count) })];
  const rivals = holders.filter((player) => player !== mover);
  const shared = rivals.length > 0 && { variant: "shared", weight: facts.weight / 4 };
  return [merit("grows", { ...facts, owners: [mover], rivals, ...shared })];
}

export function effectsOnPoints(change: Change): Effect[] {
  return change.fates.flatMap((fate) => {
    const parts = change.fates.map(({ was }) => was).filter((was) => covers(fate.is, was.places[0]));
    const isLargest = parts.sort((one, other) => other.points - one.points)[0] === fate.was;
    if (!fate.is.finished && scoredFeatures(change).includes(fate.is)) return [];
    if (isSettled(fate.is)) return isLargest && parts.every(isSettled) ? ofWorth(change, fate.is, parts) : [];
    // Features that have become one are spoken of once.
    return [...ofHolders(change, fate, isLargest), ...(isLargest ? ofWorth(change, fate.is, parts) : [])];
  });
}

/** Points that the mover takes from a feature without finishing it. */
export function earlyScorings(change: Change): Effect[] {
  const { events, mover, after, laid } = change;
  return events.flatMap((event) => {
    if (!("feature" in event) || event.feature.finished || !event.players.includes(mover)) return [];
    const { feature } = event;
    const freed = meeplesOn(change, feature).filter((it) => !after.figures.some((left) => samePlace(left, it))).length;
    const facts = { feature, owners: [mover], count: worthTo(feature, mover), freed, weight: MEEPLE + 1 };
    return event.cause !== "final" && freed > 0 && laid ? [merit("scores", facts)] : [];
  });
}
