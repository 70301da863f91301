// From expected scores to chances of winning. How far a lead can be trusted is learnt with the network.
import type { Position } from "../engine/position.ts";
import { GAME_OVER } from "../engine/steps.ts";
import { EXPANSION_RULES } from "../rules/expansions.ts";

const BASE_TILES = 72;

/** The names of the terms whose weighted sum is the logarithm of the spread. */
export const SPREAD_TERMS = [
  "bias",
  "time",
  "time squared",
  "players",
  "without farmers",
  ...EXPANSION_RULES.map(({ id }) => id),
];

export function spreadTerms({ pile, players, ruleSet }: Position): number[] {
  const time = Math.log(1 + pile.size) - 3;
  const expansions = EXPANSION_RULES.map((expansion) => Number(ruleSet.has(expansion)));
  return [1, time, (time * time) / 4, Math.log(players / 2), Number(!ruleSet.rules.farmers), ...expansions];
}

/** The lead that makes winning e times as likely as losing. */
export function spreadOf(terms: readonly number[], weights: readonly number[]): number {
  return Math.exp(terms.reduce((sum, term, at) => sum + term * weights[at], 0));
}

/** 1 in the base game. With more tiles the features grow, and with them a turn's points and the evaluation's errors. */
export function scaleOf({ ruleSet }: Position): number {
  return ruleSet.mostTiles / BASE_TILES;
}

/** A shared win counts as its share. */
export function winChance(position: Position, margins: ArrayLike<number>, player: number, spread: number): number {
  let odds = 0;
  for (let other = 0; other < position.players; other++) {
    const behind = margins[other] - margins[player];
    if (position.stage !== GAME_OVER) odds += Math.exp(behind / spread);
    else if (behind > 0) return 0;
    else if (behind === 0) odds++;
  }
  return 1 / odds;
}

/** A player's lead over the best of the others. */
export function marginOf({ players }: Position, margins: ArrayLike<number>, player: number): number {
  let best = -Infinity;
  for (let other = 0; other < players; other++) if (other !== player) best = Math.max(best, margins[other]);
  return margins[player] - best;
}
