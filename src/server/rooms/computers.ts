// Plays the computer seats, on worker threads.
import { randomInt } from "node:crypto";
import { availableParallelism } from "node:os";
import { extname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import pLimit from "p-limit";
import type { Logger } from "pino";
import { Piscina } from "piscina";
import { decide } from "../../ai/decide.ts";
import type { Level } from "../../ai/levels.ts";
import { type GameRecord, gameOptions } from "../../record/record.ts";
import { readMove } from "../../record/replay.ts";
import { Rejection } from "./rejection.ts";
import type { Room } from "./room.ts";
import type { Rooms } from "./rooms.ts";

/** Even an instant move waits this long, so that people can follow the game. */
const SHORTEST_MOVE_MS = 400;

/** One core is left to the event loop. */
const THREADS = Math.max(1, availableParallelism() - 1);

export class Computers {
  readonly #rooms: Rooms;
  readonly #log: Logger;
  /** For each game being thought about, the length of its record. */
  readonly #thinking = new Map<string, number>();
  readonly #pool = new Piscina({
    filename: new URL(`../../ai/work${extname(import.meta.url)}`, import.meta.url).href,
    name: "work",
    minThreads: 0,
    maxThreads: THREADS,
    idleTimeout: 60_000,
  });
  /** A computer's time starts when it is asked, so it is asked only once a thread is free. */
  readonly #inTurn = pLimit(THREADS);
  #closed = false;

  constructor(rooms: Rooms, log: Logger) {
    this.#rooms = rooms;
    this.#log = log;
  }

  /** Starts to think, if a computer is to move here. If that fails, the sweep asks again. */
  wake({ id, levelToMove, state: { record } }: Room): void {
    const { length } = record.moves;
    if (!levelToMove || this.#closed || this.#thinking.get(id) === length) return;
    this.#thinking.set(id, length);
    this.#move(id, record, levelToMove)
      .catch((err) => {
        // A refusal means that another process moved first, or that the game has ended meanwhile.
        if (!this.#closed && !(err instanceof Rejection)) this.#log.error({ err, game: id }, "a computer cannot move");
      })
      .finally(() => this.#thinking.get(id) === length && this.#thinking.delete(id));
  }

  isBusyWith(id: string): boolean {
    return this.#thinking.has(id);
  }

  close(): Promise<void> {
    this.#closed = true;
    return this.#pool.destroy();
  }

  async #move(id: string, record: GameRecord, level: Level): Promise<void> {
    const question = {
      options: gameOptions(record),
      moves: record.moves.map((move, index) => readMove(move, index + 1)),
      tile: record.tile,
      level,
      seed: randomInt(2 ** 31),
    };
    const thinking = this.#inTurn(() => decide(question, [(job) => this.#pool.run(job)]));
    const [moves] = await Promise.all([thinking, sleep(SHORTEST_MOVE_MS)]);
    if (this.#closed) return;
    await this.#rooms.change(id, (room, now) => room.playForComputer(record.moves.length, moves, now));
  }
}
