// `minster match`: two computer players, on each deck from every seat.
import { randomInt } from "node:crypto";
import { mkdir, writeFile } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { extname, join } from "node:path";
import { Piscina } from "piscina";
import { LEVELS } from "../ai/levels.ts";
import { newRecord, writeRecord } from "../record/record.ts";
import { mixSeed } from "../rules/random.ts";
import type { Expansion } from "../rules/types.ts";
import { seededDealer } from "../runner/dealer.ts";
import { GameRunner } from "../runner/runner.ts";
import type { Language } from "../text/i18n.ts";
import { Refused, WRONG_CALL } from "./exit.ts";
import { type CliText, cliText } from "./language.ts";
import { Contestant, type Foul, type Side } from "./match/contestant.ts";
import { type GameResult, playGame } from "./match/game.ts";
import { Progress } from "./match/progress.ts";
import { describeMatch, describeStanding, SIDE_LETTERS } from "./match/report.ts";
import { Tally } from "./match/tally.ts";
import { print, printJson, warn } from "./terminal.ts";

interface MatchOptions {
  games?: number;
  seed?: number;
  time?: [number, number];
  nodes?: [number, number];
  threads?: [number, number];
  expansions?: Expansion[];
  players: number;
  jobs?: number;
  timeout?: number;
  sprt?: [number, number];
  save?: string;
  luck?: boolean;
  json?: boolean;
  lang?: Language;
}

/** A level runs as `minster bot`, so that both kinds of side are timed and refereed alike. */
function sideOf(name: string, index: number, seed: number, { time, nodes, threads, timeout }: MatchOptions): Side {
  const timeMs = time?.[index] ?? 400;
  const clock = { name, timeMs, timeoutMs: timeout ?? 15_000 + 10 * timeMs };
  const level = LEVELS.find((candidate) => candidate === name.trim().toLowerCase());
  if (!level) return { ...clock, command: name };
  const flags = { level, seed: mixSeed(~seed, index), threads: threads?.[index], nodes: nodes?.[index] };
  const args = Object.entries(flags).flatMap(([flag, value]) => (value === undefined ? [] : `--${flag}=${value}`));
  return { ...clock, command: process.execPath, args: [...process.execArgv, process.argv[1], "bot", ...args] };
}

/** A bare word that the shell does not know was meant as a level. A match against nobody would only mislead. */
function refuseMistypedLevel(t: CliText, name: string, foul: Foul): void {
  if (!/^\p{L}+$/u.test(name) || foul.code !== "crashed" || !foul.detail.startsWith("exit 127")) return;
  warn(t("match.unknownSide", { name, levels: LEVELS.join(", ") }));
  process.exit(WRONG_CALL);
}

/** Makes the folder, and gives a writer whose files are named so as to overwrite no earlier match's. */
async function recordSaver(t: CliText, folder: string): Promise<(game: number, result: GameResult) => Promise<void>> {
  const refuse = (error: Error): never => {
    throw new Refused(t("match.cannotSave", { folder, cause: error.message }));
  };
  await mkdir(folder, { recursive: true }).catch(refuse);
  const started = new Date().toISOString().replace(/[-:.]/g, "");
  return (game, { record }) =>
    writeFile(join(folder, `${started}-${String(game + 1).padStart(4, "0")}.json`), writeRecord(record)).catch(refuse);
}

export async function match(names: [string, string], options: MatchOptions): Promise<void> {
  const { players, expansions = [], seed = randomInt(2 ** 31), sprt, threads = [1] } = options;
  const t = await cliText(options.lang);
  const games = Math.ceil((options.games ?? (sprt ? 20_000 : 100)) / players) * players;
  const jobs = Math.min(games, options.jobs ?? Math.max(1, Math.floor(availableParallelism() / Math.max(...threads))));
  const sides = names.map((name, index) => sideOf(name, index, seed, options));
  const save = options.save === undefined ? undefined : await recordSaver(t, options.save);
  const tally = new Tally(players, sprt);
  const progress = new Progress(games);
  const teams = Array.from({ length: jobs }, () => sides.map((side) => new Contestant(side)));
  // Working out luck takes seconds, in which this thread would keep another job's bot waiting.
  const luckPool = new Piscina({
    filename: new URL(`match/luck${extname(import.meta.url)}`, import.meta.url).href,
    minThreads: 0,
    maxThreads: jobs,
  });
  let started = 0;
  let finished = 0;

  function runnerFor(game: number): GameRunner {
    const seats = Array.from({ length: players }, (_, seat) => (seat === game % players ? 0 : 1));
    const record = newRecord({ players: seats.map((side) => `${SIDE_LETTERS[side]}: ${names[side]}`), expansions });
    return new GameRunner(record, seededDealer(mixSeed(seed, Math.floor(game / players))));
  }

  async function runJob(team: Contestant[]): Promise<void> {
    while (started < games && !tally.isDecided) {
      const game = started++;
      const runner = runnerFor(game);
      const result = await playGame(t, runner, team, game % players);
      if (options.luck)
        result.luck = await luckPool.run([
          runner.game.options,
          runner.game.history.map(({ move }) => move),
          game % players,
          mixSeed(seed, game),
        ]);
      if (result.forfeit) {
        const { side, foul } = result.forfeit;
        const reason = t(`match.foul.${foul.code}`, { detail: foul.detail });
        progress.clear();
        refuseMistypedLevel(t, names[side], foul);
        warn(t("match.forfeit", { game: game + 1, side: SIDE_LETTERS[side], name: names[side], reason }));
        team[side].stop();
        team[side] = new Contestant(sides[side]);
      }
      await save?.(game, result);
      tally.add(game, result);
      progress.show(++finished, describeStanding(t, tally.summary()));
    }
    await Promise.all(team.splice(0).map((contestant) => contestant.dismiss()));
  }

  function report(): void {
    progress.clear();
    const summary = tally.summary();
    const named = summary.sides.map((side, index) => ({ name: names[index], ...side }));
    if (options.json) printJson({ seed, players, expansions, ...summary, sides: named });
    else print(...describeMatch(t, names, seed, summary));
  }

  // The bots are outside the terminal's process group, so however this process ends, it must end them itself.
  process.on("exit", () => {
    for (const contestant of teams.flat()) contestant.stop();
  });
  for (const [signal, status] of Object.entries({ SIGHUP: 129, SIGINT: 130, SIGTERM: 143 })) {
    process.on(signal, () => {
      report();
      process.exit(status);
    });
  }
  progress.show(0, "");
  await Promise.all(teams.map(runJob));
  await luckPool.destroy();
  report();
}
