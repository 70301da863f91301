// All games. The database decides and memory is only a cache: a change is stored before anybody hears of it.
import { EventEmitter } from "node:events";
import { LRUCache } from "lru-cache";
import type { Outbox } from "../platform/outbox.ts";
import type { GameStore, GameWrite } from "../storage/game-store.ts";
import type { Transaction } from "../storage/schema.ts";
import { afterCommit } from "../storage/transactions.ts";
import { Rejection } from "./rejection.ts";
import { Room } from "./room.ts";
import { isGameId, newStamp } from "./secrets.ts";
import { type GameState, readState } from "./state.ts";
import { type GameSummary, isReseated, newsBetween, summaryOf } from "./summary.ts";
import { withTimes } from "./times.ts";
import type { Uptime } from "./uptime.ts";
import { type Views, viewsOf } from "./view.ts";

const CACHED_ROOMS = 2000;

/** A room, and what the database has of it. */
export interface StoredRoom {
  room: Room;
  stamp: number;
  summary: GameSummary;
}

interface RoomsEvents {
  /** This process has stored a change. The room may be read only during the call. */
  stored: [stored: StoredRoom, views: Views, before: GameSummary | undefined];
}

export class Rooms extends EventEmitter<RoomsEvents> {
  readonly #store: GameStore;
  readonly #uptime: Uptime;
  readonly #outbox: Outbox;
  readonly #cache = new LRUCache<string, StoredRoom>({ max: CACHED_ROOMS });
  readonly #queues = new Map<string, Promise<unknown>>();

  constructor(store: GameStore, uptime: Uptime, outbox: Outbox) {
    super();
    this.#store = store;
    this.#uptime = uptime;
    this.#outbox = outbox;
  }

  /** Stores a new game with the caller's transaction. A game that has this id already stays as it is. */
  async add(tx: Transaction, id: string, state: GameState): Promise<void> {
    const room = new Room(id, 0, state);
    const now = await this.#uptime.now(tx);
    room.reseat(now, () => {});
    const { stored, write } = this.#advance(room, undefined, now);
    if (await this.#store.insert(tx, { ...write, outline: stored.summary })) {
      const isOvertaken = (): boolean => (this.#cache.get(id)?.room.revision ?? 0) > room.revision;
      afterCommit(tx, () => this.#inTurn(id, async () => isOvertaken() || this.#publish(stored, undefined, now)));
    }
  }

  /** Looks at a game as it is stored now. This works on a full disk too. */
  read<T>(id: string, look: (room: Room, now: number, stamp: number) => T): Promise<T> {
    return this.#inTurn(id, async () => {
      const { room, stamp } = await this.#load(id);
      const now = room.state.clock?.running ? await this.#uptime.now().catch(() => this.#uptime.lastKnown) : 0;
      return look(room, now, stamp);
    });
  }

  /**
   * Changes a game and stores it. If another process wrote first, `act` runs again on what that wrote.
   * A clock that has run out is dealt with first, so that a late move cannot beat the sweep.
   */
  change<T>(id: string, act: (room: Room, now: number) => T): Promise<{ result: T; views: Views }> {
    return this.#inTurn(id, async () => {
      for (;;) {
        const { stored, now } = await this.#loadOnTime(id);
        let result: T;
        try {
          result = act(stored.room, now);
        } catch (rejection) {
          // A write finds out by itself that the cache was out of date; a rejection has to ask.
          if ((await this.#load(id)) === stored) throw rejection;
          continue;
        }
        const views = await this.#commit(stored, now);
        if (views) return { result, views };
      }
    });
  }

  /** Deals with a clock that has run out, then looks at the game. */
  attend<T>(id: string, look: (room: Room) => T): Promise<T> {
    return this.#inTurn(id, async () => {
      await this.#load(id);
      return look((await this.#loadOnTime(id)).stored.room);
    });
  }

  /** Waits for what this process is doing with a game. */
  async settled(id: string): Promise<void> {
    await this.#queues.get(id);
  }

  /** One queue a game, so that nobody sees a change that is not yet stored. */
  #inTurn<T>(id: string, task: () => Promise<T>): Promise<T> {
    const result = (this.#queues.get(id) ?? Promise.resolve()).then(task);
    const release = (): void => {
      if (this.#queues.get(id) === tail) this.#queues.delete(id);
    };
    const tail = result.then(release, release);
    this.#queues.set(id, tail);
    return result;
  }

  async #load(id: string): Promise<StoredRoom> {
    const cached = this.#cache.get(id);
    const known = cached && { revision: cached.room.revision, stamp: cached.stamp };
    const row = isGameId(id) ? await this.#store.read(id, known) : undefined;
    if (cached && row?.state === null) return cached;
    this.#cache.delete(id);
    if (!row?.state) throw new Rejection("not-found");
    const room = new Room(id, row.revision, readState(row.state));
    const stored = { room, stamp: row.stamp, summary: summaryOf(room, 0) };
    this.#cache.set(id, stored);
    return stored;
  }

  async #loadOnTime(id: string): Promise<{ stored: StoredRoom; now: number }> {
    for (;;) {
      const stored = this.#cache.get(id) ?? (await this.#load(id));
      const now = await this.#uptime.now();
      if (!stored.room.callTime(now)) return { stored, now };
      await this.#commit(stored, now);
    }
  }

  /** Gives nothing if another process wrote first. */
  async #commit(before: StoredRoom, now: number): Promise<Views | undefined> {
    // The room is ahead of the database, and stays out of the cache unless the write succeeds.
    this.#cache.delete(before.room.id);
    const { stored, write } = this.#advance(before.room, before, now);
    return (await this.#store.write(write)) ? this.#publish(stored, before.summary, now) : undefined;
  }

  /** Makes the room its next revision. */
  #advance(room: Room, before: StoredRoom | undefined, now: number): { stored: StoredRoom; write: GameWrite } {
    const { id, state, status } = room;
    state.times = withTimes(state.times, before?.summary, { status, moves: state.record.moves.length }, Date.now());
    const [revision, stamp] = [++room.revision, newStamp()];
    const summary = summaryOf(room, now);
    const write = {
      row: { id, revision, stamp, state: JSON.stringify(state), due: room.due(now) ?? null },
      parent: before?.stamp ?? 0,
      outline: before && isReseated(before.summary, summary) ? summary : undefined,
      post: this.#outbox.prepare(newsBetween(before?.summary, summary)),
    };
    return { stored: { room, stamp, summary }, write };
  }

  #publish(stored: StoredRoom, before: GameSummary | undefined, now: number): Views {
    this.#cache.set(stored.room.id, stored);
    const views = viewsOf(stored.room, now);
    this.emit("stored", stored, views, before);
    return views;
  }
}
