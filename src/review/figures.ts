// What a turn does with figures: one that it puts on the table, and those that it drives off.
import type { Game } from "../rules/game.ts";
import type { Eviction } from "../rules/types.ts";
import { type Change, featureAfter, placedMeeple, turnsLeft } from "./change.ts";
import { type Effect, flaw, MEEPLE, merit } from "./effect.ts";
import { hasOwnWorth, isDead, isMeeple, worthTo } from "./features.ts";
import { finishing } from "./points.ts";

function freeMeeples(game: Game, player: number): number {
  const free = game.inventory(player).filter(({ kind, role }) => role === "supply" && isMeeple(kind));
  return free.reduce((sum, { count }) => sum + count, 0);
}

/** Whether a player has more turns to come than meeples for them. */
function needsMeeples(change: Change, game: Game, player: number): boolean {
  return freeMeeples(game, player) < turnsLeft(change, player);
}

function ofPlacing(change: Change): Effect[] {
  const { before, after, mover } = change;
  const figure = placedMeeple(change);
  const feature = figure && featureAfter(change, figure);
  if (!feature || feature.figures.length > 1) return [];
  const hasWorth = hasOwnWorth(after, feature);
  const count = hasWorth ? worthTo(feature, mover) : 0;
  if (feature.finished) return count > 0 ? [finishing(change, feature, [], count)] : [];
  const facts = { feature, count };
  if (after.phase === "over") return count > 0 ? [merit("claims", { ...facts, variant: "final", weight: count })] : [];

  const isScarce = needsMeeples(change, after, mover);
  if (isDead(after, feature)) {
    if (isScarce) return [flaw("strands", { ...facts, weight: 3 * MEEPLE })];
    return count > 0 ? [merit("banks", { ...facts, weight: count })] : [];
  }
  const gaps = feature.kind === "city" ? feature.openSquares.length : 1;
  const variant = count === 0 ? "later" : feature.kind === "city" ? "city" : undefined;
  const isLast = freeMeeples(after, mover) === 0 && freeMeeples(before, mover) > 0;
  const cost = { ...facts, variant: hasWorth ? undefined : "bare", weight: isScarce ? MEEPLE * (isLast ? 2 : 1) : 0 };
  return [
    merit("claims", { ...facts, variant, weight: count + 2 / gaps }),
    flaw(isLast ? "spendsLast" : "spends", cost),
  ];
}

/** A figure that was stuck is better off at home. */
function ofEviction(change: Change, { figure, captor }: Eviction): Effect {
  const { before, after, mover } = change;
  const feature = after.featureAt(figure);
  const isOwn = figure.player === mover;
  const facts = { feature, figure, count: feature?.points, rivals: isOwn ? [] : [figure.player] };
  const isBack = freeMeeples(after, figure.player) > freeMeeples(before, figure.player);
  if (feature && isBack && isDead(after, feature) && needsMeeples(change, before, figure.player))
    return isOwn ? merit("rescues", { ...facts, weight: MEEPLE }) : flaw("releases", { ...facts, weight: MEEPLE });
  const hasWorth = feature && hasOwnWorth(after, feature);
  const variant = captor !== undefined ? "captive" : hasWorth ? undefined : "bare";
  const loss = { ...facts, variant, weight: (feature?.points ?? 0) + 1 };
  return isOwn ? flaw("banishesOwn", loss) : merit("banishes", loss);
}

export function effectsOnFigures(change: Change): Effect[] {
  const evicted = change.events
    .filter((event) => event.kind === "eviction")
    .filter(({ cause, figure }) => cause !== "no-majority" && isMeeple(figure.figure));
  return [...ofPlacing(change), ...evicted.map((event) => ofEviction(change, event))];
}
