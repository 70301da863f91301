// Adds up a match's games as they come, in any order.
import type { GameResult } from "./game.ts";
import {
  asShare,
  type Estimate,
  eloOfShare,
  estimateMean,
  estimateShare,
  mean,
  type SequentialTest,
  sequentialTest,
} from "./statistics.ts";

type Outcome = Omit<GameResult, "record">;

interface SideSummary {
  forfeits: number;
  meanTurnMs: number;
  worstTurnMs: number;
}

/** From A's point of view. */
export interface Summary {
  games: number;
  wins: number;
  draws: number;
  losses: number;
  share: Estimate;
  margin: Estimate;
  elo: Estimate;
  /** With the luck of the draws taken out, and that luck, whose mean is zero. */
  skill?: { share: Estimate; margin: Estimate; luck: Estimate };
  sprt?: SequentialTest;
  sides: SideSummary[];
}

export class Tally {
  readonly #players: number;
  readonly #eloBounds: [number, number] | undefined;
  /** Games count once their deck and all before it are done, so the result does not depend on which job was quicker. */
  readonly #waiting = new Map<number, Outcome>();
  readonly #deckShares: number[] = [];
  readonly #deckMargins: number[] = [];
  readonly #deckSkills: { share: number; margin?: number; luck: number }[] = [];
  readonly #counts = { games: 0, wins: 0, draws: 0, losses: 0 };
  readonly #sides = [0, 1].map(() => ({ forfeits: 0, turns: 0, totalMs: 0, worstMs: 0 }));
  #sprt: SequentialTest | undefined;

  constructor(players: number, eloBounds?: [number, number]) {
    this.#players = players;
    this.#eloBounds = eloBounds;
  }

  get isDecided(): boolean {
    return this.#sprt !== undefined && this.#sprt.verdict !== "undecided";
  }

  /** `game` counts from 0; each deck has as many games as there are players. */
  add(game: number, outcome: Outcome): void {
    this.#waiting.set(game, outcome);
    while (!this.isDecided) {
      const numbers = Array.from({ length: this.#players }, (_, seat) => this.#counts.games + seat);
      const deck = numbers.flatMap((number) => this.#waiting.get(number) ?? []);
      if (deck.length < this.#players) return;
      for (const number of numbers) this.#waiting.delete(number);
      this.#countDeck(deck);
    }
  }

  summary(): Summary {
    const share = estimateShare(this.#deckShares);
    const [value, low, high] = [share.value, share.low, share.high].map((part) => eloOfShare(part, this.#players));
    return {
      ...this.#counts,
      share,
      margin: estimateMean(this.#deckMargins),
      elo: { value, low, high },
      skill: this.#skill(),
      sprt: this.#sprt,
      sides: this.#sides.map(({ forfeits, turns, totalMs, worstMs }) => ({
        forfeits,
        meanTurnMs: totalMs / turns,
        worstTurnMs: worstMs,
      })),
    };
  }

  #skill(): Summary["skill"] {
    if (this.#deckSkills.length === 0) return undefined;
    const [share, margin, luck] = (["share", "margin", "luck"] as const).map((key) =>
      estimateMean(this.#deckSkills.flatMap((deck) => deck[key] ?? [])),
    );
    return { share: asShare(share), margin, luck };
  }

  #countDeck(deck: readonly Outcome[]): void {
    for (const { share, forfeit, times } of deck) {
      this.#counts.games++;
      this.#counts[share === 1 ? "wins" : share === 0 ? "losses" : "draws"]++;
      if (forfeit) this.#sides[forfeit.side].forfeits++;
      for (const [index, side] of this.#sides.entries()) {
        side.turns += times[index].length;
        side.totalMs += times[index].reduce((sum, time) => sum + time, 0);
        side.worstMs = Math.max(side.worstMs, ...times[index]);
      }
    }
    this.#deckShares.push(mean(deck.map(({ share }) => share)));
    const margins = deck.flatMap(({ margin }) => margin ?? []);
    if (margins.length > 0) this.#deckMargins.push(mean(margins));
    if (deck.every(({ luck }) => luck)) {
      const luck = mean(deck.map((game) => game.luck?.margin ?? 0));
      const share = mean(deck.map((game) => game.share - (game.luck?.share ?? 0)));
      this.#deckSkills.push({ share, luck, margin: margins.length === deck.length ? mean(margins) - luck : undefined });
    }
    if (this.#eloBounds) this.#sprt = sequentialTest(this.#deckShares, this.#eloBounds, this.#players);
  }
}
