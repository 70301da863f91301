// All games. The database decides and memory is only a cache: a change is stored before anybody hears of it.
import { EventEmitter } from "node:events";
import { LRUCache } from "lru-cache";
import type { GameView } from "../../protocol/games.ts";
import type { GameRow, Store } from "../storage/store.ts";
import { Refusal } from "./refusal.ts";
import { Room } from "./room.ts";
import { isGameId } from "./secrets.ts";
import type { GameState } from "./state.ts";
import type { Uptime } from "./uptime.ts";

const CACHED_ROOMS = 2000;

interface RoomsEvents {
  /** This process has stored a change. The room may be read only during the call. */
  stored: [view: GameView, room: Room];
}

function toRow(room: Room, now: number): GameRow {
  return { id: room.id, revision: room.revision, state: JSON.stringify(room.state), due: room.due(now) ?? null };
}

export class Rooms extends EventEmitter<RoomsEvents> {
  readonly #store: Store;
  readonly #uptime: Uptime;
  readonly #cache = new LRUCache<string, Room>({ max: CACHED_ROOMS });
  readonly #queues = new Map<string, Promise<unknown>>();

  constructor(store: Store, uptime: Uptime) {
    super();
    this.#store = store;
    this.#uptime = uptime;
  }

  /** Stores a new game, after `prepare` has had it. A game that has this id already stays as it is. */
  add(id: string, state: GameState, prepare?: (room: Room, now: number) => void): Promise<void> {
    return this.#inTurn(id, async () => {
      const room = new Room(id, 0, state);
      const now = await this.#uptime.now();
      prepare?.(room, now);
      await this.#commit(room, now);
    });
  }

  /** Looks at a game as it is stored now. This works on a full disk too. */
  read<T>(id: string, look: (room: Room, now: number) => T): Promise<T> {
    return this.#inTurn(id, async () => {
      const room = await this.#load(id);
      const now = room.state.clock?.running ? await this.#uptime.now().catch(() => this.#uptime.lastKnown) : 0;
      return look(room, now);
    });
  }

  view(id: string): Promise<GameView> {
    return this.read(id, (room, now) => room.view(now));
  }

  /**
   * Changes a game and stores it. If another process wrote first, `act` runs again on what that wrote.
   * A clock that has run out is dealt with first, so that a late move cannot beat the sweep.
   */
  change<T>(id: string, act: (room: Room, now: number) => T): Promise<{ result: T; view: GameView }> {
    return this.#inTurn(id, async () => {
      for (;;) {
        const { room, now } = await this.#loadOnTime(id);
        let result: T;
        try {
          result = act(room, now);
        } catch (refusal) {
          // A write finds out by itself that the cache was out of date; a refusal has to ask.
          if ((await this.#load(id)) === room) throw refusal;
          continue;
        }
        const view = await this.#commit(room, now);
        if (view) return { result, view };
      }
    });
  }

  /** Forfeits a mover whose time has run out, then looks at the game. */
  attend<T>(id: string, look: (room: Room) => T): Promise<T> {
    return this.#inTurn(id, async () => {
      await this.#load(id);
      return look((await this.#loadOnTime(id)).room);
    });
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

  async #load(id: string): Promise<Room> {
    const cached = this.#cache.get(id);
    const row = isGameId(id) ? await this.#store.read(id, cached?.revision) : undefined;
    const room = row ? new Room(id, row.revision, JSON.parse(row.state)) : cached;
    if (!room) throw new Refusal("not-found");
    this.#cache.set(id, room);
    return room;
  }

  async #loadOnTime(id: string): Promise<{ room: Room; now: number }> {
    for (;;) {
      const room = this.#cache.get(id) ?? (await this.#load(id));
      const now = await this.#uptime.now();
      if (!room.callTime(now)) return { room, now };
      await this.#commit(room, now);
    }
  }

  /** Gives nothing if another process wrote first. */
  async #commit(room: Room, now: number): Promise<GameView | undefined> {
    // The room is ahead of the database, and stays out of the cache unless the write succeeds.
    this.#cache.delete(room.id);
    room.revision++;
    if (!(await this.#store.write(toRow(room, now)))) return undefined;
    this.#cache.set(room.id, room);
    const view = room.view(now);
    this.emit("stored", view, room);
    return view;
  }
}
