// Whether the review can be trusted: `npm run bench:review -- [levels] [chances] [time] [--expansions A,B|all]`.
// The levels take `--games-a-pair N`, and the chances `--games N` and `--players N`.
import { parseArgs } from "node:util";
import { decide } from "../src/ai/decide.ts";
import { LEVELS, type Level } from "../src/ai/levels.ts";
import { think } from "../src/ai/think.ts";
import { type GameRecord, newRecord } from "../src/record/record.ts";
import { chancesOf, glanceAt, lookCloser } from "../src/review/judge.ts";
import type { ReviewedTurn } from "../src/review/turns.ts";
import type { Game } from "../src/rules/game.ts";
import { EXPANSIONS } from "../src/rules/types.ts";
import { seededDealer } from "../src/runner/dealer.ts";
import { GameRunner } from "../src/runner/runner.ts";

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    games: { type: "string", default: "1000" },
    "games-a-pair": { type: "string", default: "10" },
    expansions: { type: "string", default: "german-cathedrals" },
    players: { type: "string", default: "2" },
  },
});
const CALIBRATION_GAMES = Number(flags.games);
const GAMES_A_PAIR = Number(flags["games-a-pair"]);
/** Seeds from here on, well away from those of training and tuning. */
const FIRST_SEED = 7_000_000;
/** The top level's search in the games that are ranked: a part of what it does in its default time. */
const ARCHITECT_NODES = 15_000;
const PAIRS: Level[][] = [
  ["novice", "apprentice"],
  ["apprentice", "journeyman"],
  ["journeyman", "master"],
  ["master", "warden"],
  ["warden", "architect"],
];

const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

function newTable(seed: number, players = 2): GameRunner {
  return new GameRunner(
    newRecord({
      players: [..."ABCDEF".slice(0, players)],
      expansions: EXPANSIONS.filter((id) => flags.expansions === "all" || flags.expansions.split(",").includes(id)),
    }),
    seededDealer(FIRST_SEED + seed),
  );
}

function ask({ game, tile }: GameRunner, level: Level, seed: number, nodes?: number): ReturnType<typeof decide> {
  return decide({ options: game.options, moves: game.history.map(({ move }) => move), tile, level, seed, nodes }, [
    think,
  ]);
}

async function playOut(
  table: GameRunner,
  levels: Level[],
  seed: number,
  watch?: (game: Game) => void,
): Promise<GameRecord> {
  while (!table.over) {
    watch?.(table.game);
    table.play(await ask(table, levels[table.toMove], seed, ARCHITECT_NODES));
  }
  return table.toRecord();
}

function review(record: GameRecord): ReviewedTurn[] {
  return glanceAt(record).turns.map((turn) => lookCloser(record, turn));
}

async function rankLevels(): Promise<void> {
  const losses = new Map(LEVELS.map((level) => [level, [] as number[]]));
  for (let seed = 0; seed < GAMES_A_PAIR * PAIRS.length; seed++) {
    const levels = PAIRS[seed % PAIRS.length];
    const turns = review(await playOut(newTable(seed), levels, seed));
    for (const { player, loss } of turns) losses.get(levels[player])?.push(loss);
  }
  console.log("Average loss a turn, with its standard error");
  for (const [level, turns] of losses) {
    const error = Math.sqrt(mean(turns.map((loss) => (loss - mean(turns)) ** 2)) / turns.length);
    console.log(`  ${level.padEnd(10)} ${mean(turns).toFixed(2)} ± ${error.toFixed(2)} over ${turns.length} turns`);
  }
  const means = [...losses.values()].map(mean);
  report(
    "The levels are in their true order",
    means.slice(1).every((loss, at) => loss < means[at]),
  );
}

/** Before every turn, each player's predicted chance is held against how the game ended for them. */
async function calibrate(): Promise<void> {
  const tenths = Array.from({ length: 10 }, () => ({ predicted: [] as number[], outcomes: [] as number[] }));
  for (let seed = 0; seed < CALIBRATION_GAMES; seed++) {
    const table = newTable(1000 + seed, Number(flags.players));
    const predictions: number[][] = [];
    await playOut(table, Array(table.game.players).fill("master"), seed, (game) => predictions.push(chancesOf(game)));
    const outcomes = chancesOf(table.game);
    for (const [player, chance] of predictions.flatMap((chances) => [...chances.entries()])) {
      const tenth = tenths[Math.min(9, Math.floor(chance * 10))];
      tenth.predicted.push(chance * 100);
      tenth.outcomes.push(outcomes[player] * 100);
    }
  }
  console.log(`Predicted chances and outcomes, over ${CALIBRATION_GAMES} games of master against master`);
  const gaps = tenths.map(({ predicted, outcomes }, at) => {
    const [said, came] = [mean(predicted), mean(outcomes)];
    console.log(
      `  ${at * 10}-${at * 10 + 10}%: ${said.toFixed(1)} and ${came.toFixed(1)}, ${outcomes.length} predictions`,
    );
    return Math.abs(said - came);
  });
  report(`The widest gap, ${Math.max(...gaps).toFixed(1)} points, is within 3`, Math.max(...gaps) <= 3);
}

/** The top level keeps to the clock, and the review to a number of nodes: so the review's is processor time. */
async function timeReview(): Promise<void> {
  const table = newTable(500);
  const interval = table.game.tilesLeft / 30;
  let [thinking, turns] = [0, 0];
  while (!table.over) {
    // The top level's 30 turns are spread over the game.
    const isTimed = table.tile !== undefined && table.game.tiles.length > turns * interval;
    const began = performance.now();
    table.play(await ask(table, isTimed ? "architect" : "master", 1));
    if (isTimed) [thinking, turns] = [thinking + (performance.now() - began) / 1000, turns + 1];
  }
  const began = cpuSeconds();
  review(table.toRecord());
  const [seconds, thirtyTurns] = [cpuSeconds() - began, (thinking * 30) / turns];
  const ratio = seconds / thirtyTurns;
  console.log("The review of a whole game");
  console.log(`  ${seconds.toFixed(1)} s, against ${thirtyTurns.toFixed(1)} s for 30 turns of the top level`);
  report(`The ratio, ${ratio.toFixed(2)}, is at most 1`, ratio <= 1);
}

function report(claim: string, holds: boolean): void {
  console.log(`  ${claim}: ${holds ? "yes" : "NO"}`);
  if (!holds) process.exitCode = 1;
}

const wanted = (part: string): boolean => positionals.length === 0 || positionals.includes(part);
if (wanted("levels")) await rankLevels();
if (wanted("chances")) await calibrate();
if (wanted("time")) await timeReview();
