// Why one turn is better than another: what each does that the other does not.
import { EXPANSION_REVIEWS } from "../expansions/review.ts";
import type { Game } from "../rules/game.ts";
import type { Move } from "../rules/types.ts";
import { type Change, changeOf } from "./change.ts";
import { type Effect, merit } from "./effect.ts";
import { isMeeple, overlap } from "./features.ts";
import { effectsOnFigures } from "./figures.ts";
import { effectsOnGaps } from "./gaps.ts";
import { earlyScorings, effectsOnPoints } from "./points.ts";
import { effectsOnNextTile } from "./threats.ts";

export interface Reasons {
  /** What the better turn does for the mover, and the played one does not. */
  merits: Effect[];
  /** What the played turn does against the mover, and the better one does not. */
  flaws: Effect[];
  /** What there is to say of the played turn: those flaws, or else what it does. */
  played: Effect[];
}

const MOST_REASONS = 2;

/** Within a row, each kind does all that those after it do. */
const DEGREES: readonly string[][] = [
  ["finishes", "grows", "nears", "eases", "guards"],
  ["gives", "feeds", "easesTheirs"],
  ["takesOver", "joins", "threatens"],
  ["loses", "letsIn", "exposes"],
  ["traps", "blocks", "widens"],
  ["trapsOwn", "blocksOwn", "widensOwn"],
];
/** Those that the first of their row covers, but no other does. */
const SIDELINES = ["nears", "eases", "guards", "easesTheirs"];

function reaches(other: Effect, { kind }: Effect): boolean {
  const row = DEGREES.find((kinds) => kinds.includes(kind)) ?? [];
  return other.kind === kind || row.slice(0, SIDELINES.includes(kind) ? 1 : row.indexOf(kind)).includes(other.kind);
}

const isSpending = ({ kind }: Effect): boolean => kind === "spends" || kind === "spendsLast";
const isSameFeature = ({ feature: one }: Effect, { feature: other }: Effect): boolean =>
  one && other ? overlap(one, other) : one === other;
/** Two features that go by one name, such as "your city", are one to a reader. */
const nameOf = ({ feature, owners = [] }: Effect): string => `${feature?.kind} ${feature?.cathedral} ${owners}`;
const gistOf = (effect: Effect): string => {
  const { kind, count, variant, rivals = [], freed, feature } = effect;
  const gaps = variant === "city" && feature?.openSquares.length;
  return [kind, nameOf(effect), count, variant, rivals, freed, gaps].join(" ");
};

/** Whether `other` does the same as `effect`, or more of it. */
function matches(effect: Effect, other: Effect): boolean {
  if (isSpending(effect)) return isSpending(other) || other.kind === "strands";
  if (effect.kind === "strands") return other.kind === "strands";
  if (!reaches(other, effect) || !(isSameFeature(effect, other) || nameOf(effect) === nameOf(other))) return false;
  const isLesser = effect.isMerit && other.kind === effect.kind && (other.count ?? 0) < (effect.count ?? 0);
  const isTighter = other.weight < effect.weight && gistOf(other) !== gistOf(effect);
  return !(effect.kind === "claims" ? isTighter : isLesser && isTighter);
}

/** The weightiest, with nothing said twice. */
function foremost(effects: readonly Effect[]): Effect[] {
  const told: Effect[] = [];
  for (const effect of effects.toSorted((one, other) => other.weight - one.weight)) {
    const repeats = (said: Effect): boolean =>
      gistOf(said) === gistOf(effect) || (said.kind === effect.kind && isSameFeature(said, effect));
    if (effect.weight > 0 && !told.some(repeats)) told.push(effect);
  }
  return told.slice(0, MOST_REASONS);
}

function effectsOnBoard(change: Change): Effect[] {
  return [
    ...effectsOnPoints(change),
    ...earlyScorings(change),
    ...effectsOnFigures(change),
    ...effectsOnGaps(change),
    ...EXPANSION_REVIEWS.flatMap((expansion) => expansion.effectsOf?.(change) ?? []),
  ];
}

/** Its merits, or else its flaws, or else any points that it brings. With none of these, it gains the mover nothing. */
function accountOf({ before, after, mover }: Change, effects: readonly Effect[]): Effect[] {
  const count = after.scoresIfEnded()[mover] - before.scoresIfEnded()[mover];
  const groups = [effects.filter(({ isMerit }) => isMerit), effects, [merit("gains", { count, weight: count })]];
  return groups.map(foremost).find((told) => told.length > 0) ?? [];
}

/** The mover's lead over the best of the others, if the final scoring came now. */
function leadOf({ after, mover }: Change): number {
  const scores = after.scoresIfEnded();
  return scores[mover] - Math.max(...scores.toSpliced(mover, 1));
}

/** What a turn does. `game` is where it begins, and `limit` the tiles that a short game has still to play. */
export function effectsOf(game: Game, moves: readonly Move[], limit?: number): Effect[] {
  const change = changeOf(game, moves, limit);
  return accountOf(change, [...effectsOnBoard(change), ...(effectsOnNextTile(change) ?? [])]);
}

export function compareTurns(game: Game, played: readonly Move[], better: readonly Move[], limit?: number): Reasons {
  const changes = [played, better].map((moves) => changeOf(game, moves, limit));
  const [ofPlayed, ofBetter] = changes.map(effectsOnBoard);
  const [afterPlayed, afterBetter] = changes.map(effectsOnNextTile);
  if (afterPlayed && afterBetter) {
    ofPlayed.push(...afterPlayed);
    ofBetter.push(...afterBetter);
  }
  const only = (effects: Effect[], others: Effect[], wanted: boolean): Effect[] =>
    effects.filter((effect) => effect.isMerit === wanted && !others.some((other) => matches(effect, other)));
  const flaws = foremost(only(ofPlayed, ofBetter, false));
  const spent = flaws.find((effect) => isSpending(effect) || effect.kind === "strands");
  const kept =
    spent && !better.some(({ kind }) => isMeeple(kind)) ? [merit("keeps", { weight: Number.MIN_VALUE })] : [];
  const merits = foremost([...only(ofBetter, ofPlayed, true), ...kept]);

  const count = leadOf(changes[1]) - leadOf(changes[0]);
  const variant = changes.every(({ after }) => after.phase === "over") ? "final" : undefined;
  const isUntold = merits.length === 0 && (flaws.length === 0 || variant);
  if (isUntold && count > 0) merits.push(merit("outscores", { count, variant, weight: count }));
  return { merits, flaws, played: flaws.length > 0 ? flaws : accountOf(changes[0], ofPlayed) };
}
