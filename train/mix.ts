// Which games the computer learns from, and which it is tried on.
import type { Random } from "../src/engine/random.ts";
import { RULE_OPTIONS } from "../src/rules/options.ts";
import { EXPANSIONS, type GameOptions } from "../src/rules/types.ts";

/** Two players with the base game or the cathedrals; any game; or any game of three to six. */
export type Mix = "quick" | "any" | "crowd";

const CATHEDRALS = ["german-cathedrals"] as const;

export function trialsOf(mix: Mix): Record<string, GameOptions> {
  if (mix === "crowd") return { "four players": { players: 4, expansions: CATHEDRALS } };
  return { cathedrals: { players: 2, expansions: CATHEDRALS }, "all ten": { players: 2, expansions: EXPANSIONS } };
}

/** Three to six, and the steeper the fewer. */
function pickCrowd(random: Random, steepness: number): number {
  return 3 + Math.floor(4 * random.next() ** steepness);
}

/**
 * A game with all ten expansions takes fifty times as long as a base game. So seven games in eight are the two that most
 * people play, and the others, with more players, any expansions and any options, still get half of the time.
 */
export function pickOptions(random: Random, mix: Mix): GameOptions {
  const roll = mix === "quick" ? 0 : random.next();
  const plain = random.next() < 0.5 ? [] : CATHEDRALS;
  if (mix !== "crowd" && roll < 0.87) return { players: 2, expansions: plain };
  if (roll < (mix === "crowd" ? 0.96 : 0.935)) return { players: pickCrowd(random, 1.5), expansions: plain };
  const [some, many] = mix === "crowd" ? [0.995, 0.999] : [0.983, 0.995];
  const share = roll < some ? 0.25 : roll < many ? 0.5 : 1;
  const changed = RULE_OPTIONS.filter(() => random.next() < 0.1);
  return {
    players: mix !== "crowd" && random.next() < 0.9 ? 2 : pickCrowd(random, 2),
    expansions: EXPANSIONS.filter(() => random.next() < share),
    rules: Object.fromEntries(changed.map(({ name, values }) => [name, values[1]])),
  };
}
