// Opponents that exist only to be measured against, behind the bot protocol: `tsx bench/baseline.ts NAME [NODES]`.
import { STYLES, type Style } from "../src/ai/levels.ts";
import { bot } from "../src/cli/bot.ts";

const BASELINES: Readonly<Record<string, Style>> = {
  // Takes the best margin if the game ended now. The tiny error only breaks ties.
  greedy: { foresight: 0, rivalry: 1, attention: 1, error: 0.01, searches: false },
  // The top level without its search.
  unsearching: { ...STYLES.architect, searches: false },
  // The top level, seeing a cathedral tile as a plain junction.
  blind: { ...STYLES.architect, blindToCathedrals: true },
};

const [name, nodes] = process.argv.slice(2);
if (!Object.hasOwn(BASELINES, name)) throw new Error(`Name one of ${Object.keys(BASELINES).join(", ")}.`);
await bot({ level: BASELINES[name], threads: 1, seed: 1, nodes: nodes === undefined ? undefined : Number(nodes) });
