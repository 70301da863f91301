// From expected scores to chances of winning. How far a lead can be trusted is learnt with the network.
import type { Position } from "../engine/position.ts";
import { GAME_OVER } from "../engine/steps.ts";
import { EXPANSION_RULES } from "../rules/expansions.ts";
import type { Evaluator } from "./evaluation/evaluator.ts";

const BASE_TILES = 72;

/** The names of the terms whose weighted sum is the logarithm of the spread. */
export const SPREAD_TERMS = [
  "bias",
  "swing",
  "time",
  "time squared",
  "players",
  "without farmers",
  ...EXPANSION_RULES.map(({ id }) => id),
];

/** The variance that the network expects of a lead until the end is e to the power of its swing, times this. */
export const USUAL_VARIANCE = 100;

export function spreadTerms({ position, swing }: Evaluator): number[] {
  const { pile, players, ruleSet } = position;
  const time = Math.log(1 + pile.toCome) - 3;
  const expansions = EXPANSION_RULES.map((expansion) => Number(ruleSet.has(expansion)));
  return [1, swing, time, (time * time) / 4, Math.log(players / 2), Number(!ruleSet.rules.farmers), ...expansions];
}

/** The lead that makes winning e times as likely as losing. */
export function spreadOf(terms: readonly number[], weights: readonly number[]): number {
  return Math.exp(terms.reduce((sum, term, at) => sum + term * weights[at], 0));
}

/**
 * Spreads are learnt from pairs of players. But whoever gets past one rival has mostly had luck that carries them past the
 * others too, so in a crowd a lead is surer by this much for each further player.
 */
const SURER_A_PLAYER = 0.04;

export function spreadAmong(players: number, spreadOfPair: number): number {
  return spreadOfPair * (1 - SURER_A_PLAYER * (players - 2));
}

/** 1 in the base game. With more tiles the features grow, and with them a turn's points and the evaluation's errors. */
export function scaleOf({ ruleSet }: Position): number {
  return ruleSet.mostTiles / BASE_TILES;
}

/** A shared win counts as its share. */
export function winChance(position: Position, margins: ArrayLike<number>, player: number, spread: number): number {
  const { handicaps } = position;
  let odds = 0;
  for (let other = 0; other < position.players; other++) {
    const behind = margins[other] + handicaps[other] - margins[player] - handicaps[player];
    if (position.stage !== GAME_OVER) odds += Math.exp(behind / spread);
    else if (behind > 0) return 0;
    else if (behind === 0) odds++;
  }
  return 1 / odds;
}

/** A player's mean lead over the others. */
export function leadOf({ players }: Position, margins: ArrayLike<number>, player: number): number {
  let sum = 0;
  for (let other = 0; other < players; other++) sum += margins[player] - margins[other];
  return sum / (players - 1);
}

/** A player's lead over the best of the others. */
export function marginOf({ players }: Position, margins: ArrayLike<number>, player: number): number {
  let best = -Infinity;
  for (let other = 0; other < players; other++) if (other !== player) best = Math.max(best, margins[other]);
  return margins[player] - best;
}
