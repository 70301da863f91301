// What a turn does at once: to the points of features, to who holds them, and with its step 2.
import type { Feature, Place, PlacedFigure } from "../rules/types.ts";
import { type Change, covers, type Effect, type Fate, featureAfter, sameSquare } from "./effect.ts";

/** Roughly what a meeple in hand is worth. */
const MEEPLE = 3;

function finishing(
  { before, mover }: Change,
  anchor: Place,
  feature: Feature,
  owners: number[],
  gained: number,
): Effect {
  const rivals = feature.holders.filter((player) => player !== mover);
  const facts = { anchor, feature, count: feature.points, weight: gained + MEEPLE };
  if (!feature.holders.includes(mover)) return { kind: "gives", owners: rivals, ...facts };
  const freed = before.figures.filter((figure) => figure.player === mover && covers(feature, figure)).length;
  return { kind: "finishes", owners, rivals, freed, ...facts };
}

/** The mover getting into another's feature, or another into theirs. Of two that join, the smaller gets in. */
function ofHolders({ mover }: Change, { anchor, was, is }: Fate, joined: readonly Fate[]): Effect[] {
  const facts = { anchor, feature: is, count: is.points, weight: was.points + 1 };
  const [held, holds] = [was.holders.includes(mover), is.holders.includes(mover)];
  const newcomers = is.holders.filter((player) => !was.holders.includes(player));
  const isLarger = joined[0].was === was;
  if (held && !holds && newcomers.length > 0) return [{ kind: "loses", owners: [mover], rivals: newcomers, ...facts }];
  if (held && holds && isLarger && newcomers.length > 0)
    return [{ kind: "letsIn", owners: [mover], rivals: newcomers, ...facts }];
  const ousted = was.holders.filter((player) => player !== mover);
  if (holds && ousted.length > 0 && is.holders.length === 1) return [{ kind: "takesOver", owners: ousted, ...facts }];
  return !held && holds && isLarger ? [{ kind: "joins", owners: was.holders, ...facts }] : [];
}

export function effectsOnPoints(change: Change, fates: readonly Fate[]): Effect[] {
  const { mover } = change;
  return fates.flatMap((fate): Effect[] => {
    const { anchor, was, is } = fate;
    const joined = fates.filter((other) => covers(is, other.anchor)).sort((a, b) => b.was.points - a.was.points);
    const holders = ofHolders(change, fate, joined);
    // Features that have become one are spoken of once.
    if (joined[0] !== fate || is.holders.length === 0) return holders;
    const gained = is.points - was.points;
    if (is.finished) return [...holders, finishing(change, anchor, is, was.holders, gained)];
    const isMine = is.holders.includes(mover);
    if (gained <= 0 || `${was.holders}` !== `${is.holders}` || (isMine && is.holders.length > 1)) return holders;
    return [
      { kind: isMine ? "grows" : "feeds", anchor, feature: is, owners: is.holders, count: gained, weight: gained },
    ];
  });
}

function freeMeeples({ after, mover }: Change): number {
  const { meeple, large } = after.supply(mover);
  return meeple + large;
}

export function effectsOfStepTwo(change: Change): Effect[] {
  const { before, after, mover, stepTwo } = change;
  if (stepTwo?.kind === "recall") {
    const abbot = before.figures.find(({ player, figure }) => player === mover && figure === "abbot") as PlacedFigure;
    const feature = featureAfter(change, abbot);
    const count = feature.points;
    return [{ kind: "recalls", anchor: abbot, feature, owners: [mover], count, weight: MEEPLE }];
  }
  if (!stepTwo || !("spot" in stepTwo)) return [];
  const feature = featureAfter(change, stepTwo);
  const facts = { anchor: feature.places[0], feature, count: feature.points };
  if (stepTwo.kind === "fairy") return [{ kind: "fairy", owners: [mover], weight: 2, ...facts, count: undefined }];
  if (stepTwo.kind === "princess") {
    const knight = before.figures.find((figure) => sameSquare(figure, stepTwo) && figure.spot === stepTwo.spot);
    const rivals = [(knight as PlacedFigure).player];
    return [{ kind: "banishes", owners: [], rivals, weight: feature.points + 1, ...facts }];
  }
  if (feature.finished) return [finishing(change, facts.anchor, feature, [], feature.points)];
  const gaps = feature.kind === "city" ? feature.openSquares.length : 1;
  const claim: Effect = { kind: "claims", owners: [], weight: feature.points + 2 / gaps, ...facts };
  if (stepTwo.kind === "abbot" || after.phase === "over") return [claim];
  const kind = freeMeeples(change) === 0 ? "spendsLast" : "spends";
  return [claim, { kind, owners: [], weight: kind === "spends" ? MEEPLE : 2 * MEEPLE, ...facts }];
}
