// Opponents that exist only to be measured against, behind the bot protocol: `tsx bench/baseline.ts NAME [NODES]`.
import type { Thread } from "../src/ai/decide.ts";
import { Evaluator } from "../src/ai/evaluation/evaluator.ts";
import { Network } from "../src/ai/evaluation/network.ts";
import { packWeights, unpackWeights } from "../src/ai/evaluation/weights.ts";
import { EXPANSION_SENSES } from "../src/ai/expansions.ts";
import { STYLES, type Style } from "../src/ai/levels.ts";
import type { ExpansionSense } from "../src/ai/senses.ts";
import { think, thinkWith } from "../src/ai/think.ts";
import { playChecked, TRAINED } from "../src/ai/trained.ts";
import { bot } from "../src/cli/bot.ts";
import { newPosition } from "../src/rules/options.ts";

const CATHEDRAL_INPUTS = /\/(bonus|bonus finish|cathedral left)$/;
const NO_ARCHBISHOPS: ExpansionSense = {
  id: "german-cathedrals",
  attach: () => ({ buildings: { cathedral: { row: () => 0, parts: () => 0 } } }),
};
const lines = packWeights(unpackWeights(TRAINED.duel, TRAINED.pair), TRAINED.pair.step);
const blindLines = Object.fromEntries(Object.entries(lines).filter(([name]) => !CATHEDRAL_INPUTS.test(name)));
const blindNetwork = new Network(unpackWeights({ ...TRAINED.pair, lines: blindLines }));

/** Sees a cathedral's tile as a plain junction. */
const thinkBlindly: Thread = (job) => {
  const senses = EXPANSION_SENSES.map((sense) => (sense.id === NO_ARCHBISHOPS.id ? NO_ARCHBISHOPS : sense));
  const evaluator = new Evaluator(newPosition(job.options), blindNetwork, senses);
  for (const move of job.moves) playChecked(evaluator.position, move);
  return thinkWith(evaluator, job);
};

const BASELINES: Readonly<Record<string, [Style, Thread]>> = {
  // Takes the best margin if the game ended now. The tiny error only breaks ties.
  greedy: [{ foresight: 0, rivalry: 1, attention: 1, error: 0.01, searches: false }, think],
  // The top level without its search.
  unsearching: [{ ...STYLES.architect, searches: false }, think],
  blind: [STYLES.architect, thinkBlindly],
};

const [name, nodes] = process.argv.slice(2);
if (!Object.hasOwn(BASELINES, name)) throw new Error(`Name one of ${Object.keys(BASELINES).join(", ")}.`);
const [level, thread] = BASELINES[name];
await bot(
  { level, threads: 1, seed: 1, nodes: nodes === undefined ? undefined : Number(nodes) },
  { threads: [thread], close: async () => {} },
);
