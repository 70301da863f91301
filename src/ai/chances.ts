// From expected scores to chances of winning. How far a lead can be trusted is learnt with the network.
import { ABBOT, LARGE } from "../rules/figures.ts";
import { GAME_OVER, type Position } from "../rules/position.ts";

/** The terms whose weighted sum is the logarithm of the spread. */
export function spreadTerms({ pile, players, figures, hasDragon, farmers }: Position): number[] {
  const time = Math.log(1 + pile.size) - 3;
  const hasInns = (figures.owned >> LARGE) & 1;
  const hasAbbot = (figures.owned >> ABBOT) & 1;
  return [1, time, (time * time) / 4, Math.log(players / 2), hasInns, hasAbbot, Number(hasDragon), Number(!farmers)];
}

/** The lead that makes winning e times as likely as losing. */
export function spreadOf(terms: readonly number[], weights: readonly number[]): number {
  return Math.exp(terms.reduce((sum, term, at) => sum + term * weights[at], 0));
}

/** A shared win counts as its share. */
export function winChance(position: Position, margins: ArrayLike<number>, player: number, spread: number): number {
  let odds = 0;
  for (let other = 0; other < position.players; other++) {
    const behind = margins[other] - margins[player];
    if (position.phase !== GAME_OVER) odds += Math.exp(behind / spread);
    else if (behind > 0) return 0;
    else if (behind === 0) odds++;
  }
  return 1 / odds;
}
