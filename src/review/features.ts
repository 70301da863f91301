// Questions about features, asked of the engine's plain data.
import { EXPANSION_REVIEWS } from "../expansions/review.ts";
import type { Game } from "../rules/game.ts";
import { samePlace, sameSquare } from "../rules/places.ts";
import {
  type Feature,
  FIGURE_KINDS,
  type Place,
  type PlacedFigure,
  type PlacedTile,
  type Square,
} from "../rules/types.ts";

export const covers = ({ places }: Feature, place: Place): boolean => places.some((each) => samePlace(each, place));
export const overlap = (one: Feature, other: Feature): boolean => one.places.some((place) => covers(other, place));

const COMPANIONS = EXPANSION_REVIEWS.flatMap(({ companions = [] }) => companions);
const FOLLOWERS: readonly string[] = FIGURE_KINDS.filter((kind) => !COMPANIONS.includes(kind));
const ENDLESS = ["field", ...EXPANSION_REVIEWS.flatMap(({ endless = [] }) => endless)];

/** Any figure that can hold a feature is called a meeple. */
export const isMeeple = (kind: string): boolean => FOLLOWERS.includes(kind);
export const isEndless = ({ kind }: Feature): boolean => ENDLESS.includes(kind);
export const isSettled = (feature: Feature): boolean => EXPANSION_REVIEWS.some((it) => it.isSettled?.(feature));

/** The first edition scores cities and not fields, so what a field alone is worth says nothing there. */
export function hasOwnWorth({ rules }: Game, { kind }: Feature): boolean {
  return kind !== "field" || rules.fieldScoring !== "first-edition";
}

/** What a feature pays a player as it stands. */
export function worthTo(feature: Feature, player: number): number {
  if (!feature.holders.includes(player)) return 0;
  return EXPANSION_REVIEWS.reduce((sum, { bonusOf }) => sum + (bonusOf?.(feature, player) ?? 0), feature.points);
}

const answers = new WeakMap<Game["history"], Map<string, unknown>>();

/** A position is asked the same dear questions for each turn that is compared. Its copies have the very same history. */
export function remembered<Answer>(game: Game, question: string, find: () => Answer): Answer {
  const known = answers.get(game.history) ?? new Map<string, unknown>();
  answers.set(game.history, known);
  if (!known.has(question)) known.set(question, find());
  return known.get(question) as Answer;
}

export const figuresIn = (game: Game): PlacedFigure[] => remembered(game, "figures", () => game.figures);

export function fitsAt(game: Game, { x, y }: Square): PlacedTile[] {
  return remembered(game, `fits ${x},${y}`, () => game.fitsAt({ x, y }));
}

/** Those with figures. */
export function heldFeatures(game: Game): Feature[] {
  return remembered(game, "held", () => {
    const features: Feature[] = [];
    for (const figure of figuresIn(game)) {
      const feature = features.some((found) => covers(found, figure)) ? undefined : game.featureAt(figure);
      if (feature && hasOwnWorth(game, feature)) features.push(feature);
    }
    return features;
  });
}

/** Whether it needs a square that nothing can fill. */
export function isDead(game: Game, feature: Feature): boolean {
  const isNeeded = (square: Square): boolean => feature.openSquares.some((open) => sameSquare(open, square));
  if (isEndless(feature) || !remembered(game, "dead", () => game.deadSquares).some(isNeeded)) return false;
  return !EXPANSION_REVIEWS.some(({ mayFillAnySquare }) => mayFillAnySquare?.(game));
}
