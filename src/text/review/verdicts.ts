// A review's marks, numbers and reasons in words.
import type { Effect } from "../../review/effect.ts";
import type { Cost, Mark } from "../../review/marks.ts";
import type { Reasons } from "../../review/reasons.ts";
import type { Phase } from "../../rules/types.ts";
import { say, type Translate } from "../i18n.ts";
import { listOf, rolePhrase } from "../names.ts";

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

/** Of one that is not the laying of a drawn tile. */
export function decisionName(t: Translate, phase: Phase): string {
  return say(t, `review.decision.${phase}`);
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
function featurePhrase(t: Translate, { feature, owners = [] }: Effect, cast: Cast): string {
  if (!feature) return "";
  const cathedral = feature.cathedral && say(t, `review.cathedral.${feature.cathedral}`);
  const isMovers = owners.includes(cast.mover);
  if (cathedral && (isMovers || owners.length === 0)) return cathedral;
  const whose = owners.length === 0 ? "free" : isMovers && cast.isReader ? "yours" : "theirs";
  const names = namesOf(t, isMovers ? [cast.mover] : owners, cast);
  return say(t, `review.feature.${feature.kind}.${whose}`, { names, cathedral });
}

/** One effect, or the same one on two features. */
function describeAlike(t: Translate, effects: readonly Effect[], cast: Cast): string {
  const [{ kind, count, variant, feature, figure, rivals = [], freed = 0 }] = effects;
  const features = effects.map((effect) => featurePhrase(t, effect, cast));
  return say(t, `review.effect.${kind}`, {
    count,
    context: effects.length > 1 ? "both" : variant,
    feature: listOf(t, features),
    figure: figure && rolePhrase(t, "aRole", figure.spot, figure.figure),
    rivals: namesOf(t, rivals, cast),
    points: say(t, "review.points", { count: count ?? 0 }),
    gaps: say(t, "review.gaps", { count: feature?.openSquares.length ?? 0 }),
    freed: say(t, "review.freed", { count: freed }),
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

/** What a turn does, even if that is nothing. */
export function describePlayed(t: Translate, effects: readonly Effect[], cast: Cast): string {
  return describeEffects(t, effects, cast) || say(t, "review.quiet");
}

/** What speaks for the better turn, even if no feature shows it. */
export function describeMerits(t: Translate, { merits, flaws }: Pick<Reasons, "merits" | "flaws">, cast: Cast): string {
  return describeEffects(t, merits, cast) || say(t, flaws.length > 0 ? "review.avoids" : "review.subtle");
}
