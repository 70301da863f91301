// A review's marks, numbers and reasons in words.
import type { Effect } from "../../review/effect.ts";
import type { Cost, Mark } from "../../review/marks.ts";
import type { Reasons } from "../../review/reasons.ts";
import { say, type Translate } from "../i18n.ts";
import { listOf } from "../names.ts";

/** Who is spoken of. */
export interface Cast {
  names: readonly string[];
  mover: number;
  /** The mover is the reader, so their features are "your". */
  isReader?: boolean;
}

export function markName(t: Translate, mark: Mark): string {
  return say(t, `review.mark.${mark}`);
}

/** "2.5". */
export function formatLoss(t: Translate, points: number): string {
  return say(t, "review.loss", { points });
}

/** "+2.5". */
export function formatLuck(t: Translate, points: number): string {
  return say(t, "review.luck", { points });
}

/** "62%". */
export function formatChance(t: Translate, chance: number): string {
  return say(t, "review.chance", { chance });
}

/** A sentence, which leaves out a part that would round to nothing. */
export function describeCost(t: Translate, { loss, chanceLost }: Cost): string {
  const key = chanceLost < 0.005 ? "points" : loss < 0.05 ? "chance" : "both";
  return say(t, `review.cost.${key}`, { loss, chanceLost });
}

function namesOf(t: Translate, players: readonly number[], { names }: Cast): string {
  return listOf(
    t,
    players.map((player) => names[player]),
  );
}

/** "a city", "your city", "Blue's city", "Ulm Minster". */
function featurePhrase(t: Translate, { feature, owners }: Effect, cast: Cast): string {
  const cathedral = feature.cathedral && say(t, `review.cathedral.${feature.cathedral}`);
  const isMovers = owners.includes(cast.mover);
  if (cathedral && (isMovers || owners.length === 0)) return cathedral;
  if (owners.length === 0) return say(t, `review.free.${feature.kind}`);
  if (isMovers && cast.isReader) return say(t, `review.yours.${feature.kind}`);
  const names = namesOf(t, isMovers ? [cast.mover] : owners, cast);
  return say(t, `review.theirs.${feature.kind}`, { names, cathedral });
}

/** One effect, or the same one on two features. */
function describeAlike(t: Translate, effects: readonly Effect[], cast: Cast): string {
  const [{ kind, count, feature, rivals = [], freed }] = effects;
  const features = effects.map((effect) => featurePhrase(t, effect, cast));
  const variants = {
    both: effects.length > 1,
    atOnce: freed === 0,
    shared: rivals.length > 0,
    city: feature.kind === "city",
  };
  return say(t, `review.effect.${kind}`, {
    count,
    context: Object.entries(variants).find(([, holds]) => holds)?.[0],
    feature: listOf(t, [...new Set(features)]),
    rivals: namesOf(t, rivals, cast),
    gaps: say(t, "review.gaps", { count: feature.openSquares.length }),
    freed: say(t, "review.freed", { count: freed ?? 0 }),
  });
}

/** "finishes Ulm Minster for 8 and frees a meeple". It takes up to two effects, and is empty with none. */
export function describeEffects(t: Translate, effects: readonly Effect[], cast: Cast): string {
  if (effects.length === 0) return "";
  // One square can block or trap several features.
  const [{ kind, count }] = effects;
  const isOneSquare = /^(blocks|traps)/.test(kind) && effects.every((it) => it.kind === kind && it.count === count);
  if (isOneSquare) return describeAlike(t, effects, cast);
  return effects
    .map((effect) => describeAlike(t, [effect], cast))
    .reduce((first, second) => say(t, "review.and", { first, second }));
}

/** What speaks for the better turn, even if no feature shows it. */
export function describeMerits(t: Translate, { merits, flaws }: Reasons, cast: Cast): string {
  return describeEffects(t, merits, cast) || say(t, flaws.length > 0 ? "review.avoids" : "review.subtle");
}
