// `minster bot`: a computer player behind the bot protocol.
import { randomInt } from "node:crypto";
import { crc32 } from "node:zlib";
import { LRUCache } from "lru-cache";
import { decide } from "../ai/decide.ts";
import type { Level, Style } from "../ai/levels.ts";
import { RecordError } from "../record/error.ts";
import { parseJson } from "../record/json.ts";
import { makeMove } from "../record/notation.ts";
import { isObject } from "../record/schema.ts";
import { mixSeed } from "../rules/random.ts";
import type { GameOptions, Move } from "../rules/types.ts";
import type { Language } from "../text/i18n.ts";
import { parseQuestion, type Question } from "./bot-question.ts";
import { REFUSED } from "./exit.ts";
import { cliText } from "./language.ts";
import { linesOf } from "./lines.ts";
import { errorReport } from "./record-file.ts";
import { printJson } from "./terminal.ts";
import { startThreads, type Threads } from "./threads.ts";

interface BotOptions {
  level: Level | Style;
  threads: number;
  seed?: number;
  nodes?: number;
  lang?: Language;
}

/** Gives one of the question's legal moves. Its time runs from `askedAt`. */
type Player = (question: Question, askedAt: number) => Promise<string>;

function keyOf(options: GameOptions, moves: readonly Move[]): string {
  return JSON.stringify([options, moves.map(makeMove)]);
}

function makePlayer({ level, nodes, seed = randomInt(2 ** 31) }: BotOptions, { threads }: Threads): Player {
  // One search finds a whole plan. Its later moves wait here, as lines of other games may come first.
  const plans = new LRUCache<string, Move>({ max: 1000 });

  return async ({ game, hand, finale, legal, timeMs: budget }, askedAt) => {
    const [fallback] = legal.values();
    if (legal.size === 1) return fallback;
    const { options } = game;
    const moves = game.history.map(({ move }) => move);
    const key = keyOf(options, moves);
    const planned = plans.get(key);
    if (planned) return legal.get(makeMove(planned)) ?? fallback;

    const spent = performance.now() - askedAt;
    const timeMs = budget === undefined ? undefined : Math.max(1, budget - spent);
    const limit = nodes === undefined ? { timeMs } : { nodes };
    const plan = await decide(
      { options, moves, hand, finale, level, seed: mixSeed(seed, crc32(key)), ...limit },
      threads,
    );
    for (const [at, next] of plan.entries())
      if (at > 0) plans.set(keyOf(options, [...moves, ...plan.slice(0, at)]), next);
    return legal.get(makeMove(plan[0])) ?? fallback;
  };
}

/** `own` is for benchmarks, which think in their own way. */
export async function bot(options: BotOptions, own?: Threads): Promise<void> {
  const t = await cliText(options.lang);
  const threads = own ?? (await startThreads(options.threads));
  const choose = makePlayer(options, threads);
  for await (const line of linesOf(process.stdin)) {
    const askedAt = performance.now();
    let data: unknown;
    try {
      if (line === undefined) throw new RecordError({ code: "too-large" });
      data = parseJson(line);
      printJson({ move: await choose(parseQuestion(data), askedAt) });
    } catch (error) {
      // Whoever asked can still go on with a move from their own list.
      const offered = isObject(data) && Array.isArray(data.legal) ? data.legal[0] : undefined;
      printJson({ move: typeof offered === "string" ? offered : undefined, error: errorReport(t, error) });
      process.exitCode = REFUSED;
    }
  }
  await threads.close();
}
