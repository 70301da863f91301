// Why one turn is better than another: what each does to the features that the other does not.
import type { Game } from "../rules/game.ts";
import type { Move } from "../rules/types.ts";
import { covers, type Effect, fatesOf, MERITS } from "./effect.ts";
import { effectsOfStepTwo, effectsOnPoints } from "./points.ts";
import { effectsOnProspects } from "./prospects.ts";
import type { Placement } from "./turns.ts";

export interface Reasons {
  /** What the better turn does for the mover, and the played one does not. */
  merits: Effect[];
  /** What the played turn does against the mover, and the better one does not. */
  flaws: Effect[];
}

const MOST_REASONS = 2;

const isMerit = ({ kind }: Effect): boolean => MERITS.some((merit) => merit === kind);
const isSpending = ({ kind }: Effect): boolean => kind === "spends" || kind === "spendsLast";

function effectsOf(before: Game, moves: readonly Move[]): Effect[] {
  const after = before.clone();
  const [placement, stepTwo] = moves.map((move) => after.play(move).move);
  const change = { before, after, mover: before.turnPlayer, placement: placement as Placement, stepTwo };
  const fates = fatesOf(change);
  return [...effectsOnPoints(change, fates), ...effectsOfStepTwo(change), ...effectsOnProspects(change, fates)];
}

/** Whether `other` does as much as `effect`. Features that were nobody's are told apart only by kind. */
function matches(effect: Effect, other: Effect): boolean {
  if (isSpending(effect)) return isSpending(other);
  const isSameFeature =
    effect.owners.length === 0 ? effect.feature.kind === other.feature.kind : covers(other.feature, effect.anchor);
  return effect.kind === other.kind && isSameFeature && other.weight >= effect.weight;
}

/** The weightiest, with no kind of effect told twice of one feature. */
function foremost(effects: readonly Effect[]): Effect[] {
  const sorted = effects.toSorted((one, other) => other.weight - one.weight);
  const isFirst = (effect: Effect): boolean =>
    sorted.find(({ kind, feature }) => kind === effect.kind && covers(feature, effect.anchor)) === effect;
  return sorted.filter(isFirst).slice(0, MOST_REASONS);
}

/** What a turn does for its mover. `game` is at its step 1. */
export function meritsOf(game: Game, moves: readonly Move[]): Effect[] {
  return foremost(effectsOf(game, moves).filter(isMerit));
}

export function compareTurns(game: Game, played: readonly Move[], better: readonly Move[]): Reasons {
  const [ofPlayed, ofBetter] = [effectsOf(game, played), effectsOf(game, better)];
  const only = (effects: Effect[], others: Effect[]): Effect[] =>
    effects.filter((effect) => !others.some((other) => matches(effect, other)));
  const flaws = only(ofPlayed, ofBetter).filter((effect) => !isMerit(effect));
  const saved = better.some(({ kind }) => kind === "meeple" || kind === "large") ? [] : flaws.filter(isSpending);
  const kept = saved.map((spent): Effect => ({ ...spent, kind: "keeps", weight: 0 }));
  return { merits: foremost([...only(ofBetter, ofPlayed).filter(isMerit), ...kept]), flaws: foremost(flaws) };
}
