// Whether a device four times slower answers in the default time: `npm run bench:slow-phone`.
// To the computer such a device is the same as a clock that runs four times as fast.
import { DEFAULT_TIME_MS, decide } from "../src/ai/decide.ts";
import type { Level } from "../src/ai/levels.ts";
import { think } from "../src/ai/think.ts";
import { newRecord } from "../src/record/record.ts";
import { EXPANSIONS, type Expansion } from "../src/rules/types.ts";
import { seededDealer } from "../src/runner/dealer.ts";
import { GameRunner } from "../src/runner/runner.ts";

const SLOWER = 4;
const GAMES: [Level, number, readonly Expansion[]][] = [
  ["architect", 2, ["german-cathedrals"]],
  ["architect", 6, EXPANSIONS],
  ["journeyman", 6, EXPANSIONS],
];

Date.now = () => Math.round(SLOWER * performance.now());

for (const [level, players, expansions] of GAMES) {
  const table = new GameRunner(newRecord({ players: [..."ABCDEF".slice(0, players)], expansions }), seededDealer(1));
  const times: number[] = [];
  while (!table.over) {
    const { game, tile } = table;
    const moves = game.history.map(({ move }) => move);
    const began = Date.now();
    const plan = await decide({ options: game.options, moves, tile, level, seed: 1 }, [think]);
    times.push(Date.now() - began);
    table.play(plan);
  }
  const late = times.filter((time) => time > DEFAULT_TIME_MS).length;
  console.log(
    `${level}, ${players} players, ${expansions.length} expansions: ${late} of ${times.length} answers late, the slowest in ${Math.max(...times)} ms of ${DEFAULT_TIME_MS}`,
  );
}
