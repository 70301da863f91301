// What a turn lets the next tile do: join a held feature, or take a free one. Every tile that fits is tried.
import type { Game } from "../rules/game.ts";
import { sameSquare } from "../rules/places.ts";
import { spotsOf, tileKind } from "../rules/tiles.ts";
import type { Feature, Move } from "../rules/types.ts";
import { type Change, turnsLeft } from "./change.ts";
import { type Effect, flaw, merit } from "./effect.ts";
import { covers, isDead, overlap, remembered } from "./features.ts";
import { knowsAllFits } from "./gaps.ts";
import { type Threat, threatsIn, trying, WORTH_JOINING } from "./joins.ts";

function isQuiet(game: Game, move: Move): boolean {
  const { events } = game.play(move);
  game.undo();
  return !events.some(({ kind }) => kind === "eviction");
}

/** The game at the next draw, if the decisions before it can leave the board as it is. */
function atNextDraw(game: Game): Game | undefined {
  const next = game.phase === "tile" ? game : game.clone();
  while (next.phase !== "tile") {
    const quiet = next.decision?.decline ?? next.legalMoves().find((move) => isQuiet(next, move));
    if (!quiet) return undefined;
    next.play(quiet);
  }
  return next;
}

function ofThreats(change: Change, next: Game): Effect[] {
  const { before, mover, laid, fates } = change;
  const earlier = remembered(before, `threats ${laid?.tile}`, () => {
    const start = atNextDraw(before.clone());
    return start ? threatsIn(start, mover, laid?.tile) : [];
  });
  const later = threatsIn(next, mover);
  const isSame = (old: Threat, now: Threat): boolean => old.raider === now.raider && overlap(old.target, now.target);
  const made = later.flatMap((now): Effect[] => {
    const { raider, target, tiles, isRaid } = now;
    const matters = isRaid && turnsLeft(change, raider) > 0 && !earlier.some((old) => isSame(old, now));
    const facts = {
      feature: target,
      owners: target.holders,
      count: tiles,
      weight: matters ? 2 + target.points / 2 : 0,
    };
    if (raider === mover) return [merit("threatens", facts)];
    return target.holders.includes(mover) ? [flaw("exposes", { ...facts, rivals: [raider] })] : [];
  });
  const parried = earlier.flatMap((old): Effect[] => {
    const { raider, target, isRaid } = old;
    const feature = fates.find(({ was }) => overlap(was, target))?.is;
    const isSafe = feature?.holders.includes(mover) && !feature.holders.includes(raider);
    if (!feature || !isSafe || !target.holders.includes(mover) || later.some((now) => isSame(old, now))) return [];
    const weight = isRaid && turnsLeft(change, raider) > 0 ? 1 + feature.points / 2 : 0;
    return [merit("guards", { feature, owners: [mover], rivals: [raider], weight })];
  });
  return [...made, ...parried];
}

/** A free road or city on the new tile, on which the next player could put a meeple. */
function ofGifts({ mover, laid }: Change, next: Game): Effect[] {
  if (!laid || next.toMove === mover) return [];
  const mayTake = ({ places }: Feature): boolean => {
    const joined = next.featureAt(places[0]) as Feature;
    return next.legalMoves().some((move) => move.kind === "meeple" && covers(joined, move));
  };
  return tileKind(laid.tile)
    .segments.filter(({ kind }) => kind === "city" || kind === "road")
    .map((segment) => next.featureAt({ ...laid, spot: spotsOf(segment, laid.rotation)[0] }) as Feature)
    .filter(({ finished, figures }) => !finished && figures.length === 0)
    .filter((free) =>
      free.openSquares.some((at) => next.fitsAt(at).some((fit) => trying(next, fit, () => mayTake(free)))),
    )
    .map((feature) => {
      const isTempting = (feature.kind === "city" || feature.points >= WORTH_JOINING) && !isDead(next, feature);
      return flaw("leaves", {
        feature,
        rivals: [next.toMove],
        variant: feature.places.every((place) => sameSquare(place, laid)) ? undefined : "enlarged",
        weight: isTempting ? feature.points / feature.openSquares.length : 0,
      });
    });
}

/** Undefined if it cannot be told, as somebody must first take a figure off the table. */
export function effectsOnNextTile(change: Change): Effect[] | undefined {
  const { after, laid, drawsLeft } = change;
  if (!laid || drawsLeft === 0) return [];
  const next = atNextDraw(after);
  if (!next) return undefined;
  const again = next.turnKind === "extra" ? [merit("again", { weight: 5 })] : [];
  return [...again, ...(knowsAllFits(next) ? ofThreats(change, next) : []), ...ofGifts(change, next)];
}
