// Which games the computer learns from, and which it is tried on.
import type { Random } from "../src/engine/random.ts";
import { RULE_OPTIONS } from "../src/rules/options.ts";
import { EXPANSIONS, type GameOptions } from "../src/rules/types.ts";

const CATHEDRALS = ["german-cathedrals"] as const;

/** A plain game has no expansion but the cathedrals. */
export interface Mix {
  /** Each sort of game has the rolls below its number that no earlier sort has. The rest have every expansion. */
  plainPairs: number;
  plainCrowds: number;
  aQuarterOfExpansions: number;
  halfOfExpansions: number;
  /** Of the games that are not plain. */
  shareOfPairs: number;
  /** The network is told its details, and so learns them. */
  withDetails?: true;
  /** The luck of the draws is taken out of the lessons, which teach no hunches. Only for plain pairs. */
  isLuckless?: true;
  trials: Record<string, GameOptions>;
}

const ALL_TEN = { "all ten": { players: 2, expansions: EXPANSIONS } };

export const MIXES = {
  // A game with all ten expansions takes forty times as long as a base game, so one game in eight gets half of the time.
  any: {
    plainPairs: 0.87,
    plainCrowds: 0.935,
    aQuarterOfExpansions: 0.983,
    halfOfExpansions: 0.995,
    shareOfPairs: 0.9,
    trials: { cathedrals: { players: 2, expansions: CATHEDRALS }, ...ALL_TEN },
  },
  crowd: {
    plainPairs: 0,
    plainCrowds: 0.96,
    aQuarterOfExpansions: 0.995,
    halfOfExpansions: 0.999,
    shareOfPairs: 0,
    withDetails: true,
    trials: { "four players": { players: 4, expansions: CATHEDRALS } },
  },
  expanded: {
    plainPairs: 0,
    plainCrowds: 0,
    aQuarterOfExpansions: 0.85,
    halfOfExpansions: 0.96,
    shareOfPairs: 0.8,
    trials: {
      "inns and dragon": { players: 2, expansions: ["inns-and-cathedrals", "princess-and-dragon"] },
      ...ALL_TEN,
    },
  },
  duel: {
    plainPairs: 1,
    plainCrowds: 1,
    aQuarterOfExpansions: 1,
    halfOfExpansions: 1,
    shareOfPairs: 1,
    withDetails: true,
    isLuckless: true,
    trials: { base: { players: 2 }, cathedrals: { players: 2, expansions: CATHEDRALS } },
  },
} satisfies Record<string, Mix>;

/** The quick games that teach the basics. */
export const PLAIN_PAIRS: Mix = { ...MIXES.any, plainPairs: 1 };

/** Three to six, and the steeper the fewer. */
function pickCrowd(random: Random, steepness: number): number {
  return 3 + Math.floor(4 * random.next() ** steepness);
}

export function pickOptions(random: Random, mix: Mix): GameOptions {
  const roll = mix.plainPairs === 1 ? 0 : random.next();
  const plain = random.next() < 0.5 ? [] : CATHEDRALS;
  if (roll < mix.plainPairs) return { players: 2, expansions: plain };
  if (roll < mix.plainCrowds) return { players: pickCrowd(random, 1.5), expansions: plain };
  const share = roll < mix.aQuarterOfExpansions ? 0.25 : roll < mix.halfOfExpansions ? 0.5 : 1;
  const changed = RULE_OPTIONS.filter(() => random.next() < 0.1);
  return {
    players: mix.shareOfPairs > 0 && random.next() < mix.shareOfPairs ? 2 : pickCrowd(random, 2),
    expansions: EXPANSIONS.filter(() => random.next() < share),
    rules: Object.fromEntries(changed.map(({ name, values }) => [name, values[1]])),
  };
}
