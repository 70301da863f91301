// Plays the computer seats, on worker threads.
import { randomInt } from "node:crypto";
import { availableParallelism } from "node:os";
import { extname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import pLimit from "p-limit";
import type { Logger } from "pino";
import { Piscina } from "piscina";
import type { Question } from "../../ai/decide.ts";
import { finaleOf } from "../../ai/finale.ts";
import type { Answer } from "./computer-thread.ts";
import { Rejection } from "./rejection.ts";
import type { Room } from "./room.ts";
import type { Rooms } from "./rooms.ts";

/** Even an instant move waits this long, so that people can follow the game. */
const SHORTEST_MOVE_MS = 400;

/** One core is left to the event loop. */
const THREADS = Math.max(1, availableParallelism() - 1);

/** All that the computer to move may know, if one is: of the hands, only its own. */
export function questionOf({ levelToMove: level, runner }: Room): Question | undefined {
  if (!level) return undefined;
  const { game, tile, toMove } = runner;
  const moves = game.history.map(({ move }) => move);
  const finale = finaleOf(game, runner);
  return { options: game.options, moves, tile, hand: runner.handOf(toMove), finale, level, seed: randomInt(2 ** 31) };
}

export class Computers {
  readonly #rooms: Rooms;
  readonly #log: Logger;
  /** For each game being thought about, the length of its record. */
  readonly #thinking = new Map<string, number>();
  readonly #pool = new Piscina<Question, Answer>({
    filename: new URL(`computer-thread${extname(import.meta.url)}`, import.meta.url).href,
    name: "answer",
    minThreads: 0,
    maxThreads: THREADS,
    idleTimeout: 60_000,
  });
  readonly #inTurn = pLimit(THREADS);
  #closed = false;

  constructor(rooms: Rooms, log: Logger) {
    this.#rooms = rooms;
    this.#log = log;
  }

  /** Starts to think, if a computer is to move here. If that fails, the sweep asks again. */
  wake({ id, levelToMove, state }: Room): void {
    const at = state.record.moves.length;
    if (!levelToMove || this.#closed || this.#thinking.get(id) === at) return;
    this.#thinking.set(id, at);
    this.#move(id, at)
      .catch((err) => {
        // A rejection means that another process moved first, or that the game has ended meanwhile.
        if (!this.#closed && !(err instanceof Rejection)) this.#log.error({ err, game: id }, "a computer cannot move");
      })
      .finally(() => this.#thinking.get(id) === at && this.#thinking.delete(id));
  }

  isBusyWith(id: string): boolean {
    return this.#thinking.has(id);
  }

  close(): Promise<void> {
    this.#closed = true;
    this.#inTurn.clearQueue();
    return this.#pool.destroy();
  }

  async #move(id: string, at: number): Promise<void> {
    const [answer] = await Promise.all([this.#inTurn(() => this.#ask(id, at)), sleep(SHORTEST_MOVE_MS)]);
    if (!answer || this.#closed) return;
    await this.#rooms.change(id, (room, now) => room.playForComputer(at, answer.moves, now));
    this.#log.debug({ game: id, at, nodes: answer.nodes }, "a computer moved");
  }

  /** The game is read once a thread is free, as it may have moved on in the meantime. */
  async #ask(id: string, at: number): Promise<Answer | undefined> {
    const question = await this.#rooms.read(id, (room) => room.state.record.moves.length === at && questionOf(room));
    return question && !this.#closed ? this.#pool.run(question) : undefined;
  }
}
