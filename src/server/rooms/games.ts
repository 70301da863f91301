// What a subject may do with games. Only `create` may be called inside a transaction.
import type { CallOff, GameView } from "../../protocol/games.ts";
import type { Forfeit } from "../../record/record.ts";
import type { Transaction } from "../storage/schema.ts";
import { reportRematch } from "./rematch.ts";
import type { Rooms } from "./rooms.ts";
import { arrive, type Caller, isPerson } from "./seats.ts";
import { newGameId } from "./secrets.ts";
import { type GamePlan, newState, orderOfPlay } from "./state.ts";
import { type GameSummary, summaryOf } from "./summary.ts";
import { seenBy, viewsOf } from "./view.ts";

export class Games {
  readonly #rooms: Rooms;

  constructor(rooms: Rooms) {
    this.#rooms = rooms;
  }

  /** Gives the seat of each planned one. An `id` comes from `newGameId`; if it is taken, that game stays as it is. */
  async create(tx: Transaction, plan: GamePlan & { id?: string }): Promise<{ id: string; seats: number[] }> {
    const { id = newGameId() } = plan;
    const order = orderOfPlay(plan);
    await this.#rooms.add(tx, id, newState(plan, order));
    return { id, seats: plan.seats.map((_, index) => order.indexOf(index)) };
  }

  /** As everybody may see it, or the caller's seat. */
  view(id: string, caller: Caller = {}): Promise<GameView> {
    return this.#rooms.read(id, (room, now) => seenBy(viewsOf(room, now), room.findSeat(caller)));
  }

  summary(id: string): Promise<GameSummary> {
    return this.#rooms.read(id, summaryOf);
  }

  seatOf(id: string, caller: Caller): Promise<number | undefined> {
    return this.#rooms.read(id, (room) => room.findSeat(caller));
  }

  /** Takes the seat that was kept for the caller, and gives it. */
  async arrive(id: string, caller: Caller): Promise<number> {
    const { result, views } = await this.#rooms.change(id, (room, now) => {
      const seat = room.seatOf(caller);
      room.reseat(now, (state) => arrive(state, seat));
      return seat;
    });
    if (views.common.rematchOf) await reportRematch(this.#rooms, id);
    return result;
  }

  /** Ends a game with no result, unless it has ended, or has started and `onlyWaiting` is set. Gives it as it is then. */
  async callOff(id: string, why: CallOff = { reason: "cancelled" }, { onlyWaiting = false } = {}): Promise<GameView> {
    const { views } = await this.#rooms.change(id, (room, now) => {
      if (!onlyWaiting || !room.started) room.callOff(why, now);
    });
    if (views.common.rematchOf) await reportRematch(this.#rooms, id);
    return views.common;
  }

  /** Does nothing unless the seat is playing. */
  async forfeit(id: string, seat: number, reason: Forfeit["reason"]): Promise<void> {
    await this.#rooms.change(id, (room, now) => {
      const hasLeft = room.state.record.forfeits?.some(({ player }) => player === seat);
      if (room.status === "running" && !hasLeft) room.forfeit(seat, reason, now);
    });
  }

  /** Gives the seat of this token to a player, unless it has another owner. Says whether it is theirs now. */
  async claim(id: string, token: string, player: string): Promise<boolean> {
    const { result } = await this.#rooms.change(id, (room) => {
      const holder = room.state.holders[room.seatOf({ token })];
      holder.owner ??= player;
      return holder.owner === player;
    });
    return result;
  }

  /** Gives a player's seats to another `owner`, or to nobody, and perhaps another name. */
  async reassign(id: string, player: string, { owner, name }: { owner?: string; name?: string }): Promise<void> {
    await this.#rooms.change(id, (room, now) =>
      room.reseat(now, ({ holders, record }) => {
        for (const [seat, holder] of holders.entries()) {
          if (holder.owner !== player) continue;
          holder.owner = owner;
          if (name !== undefined) record.players[seat] = name;
        }
      }),
    );
  }

  /** Lets another token play a person's seat, in place of the one that did. */
  async rekey(id: string, seat: number, tokenHash: string): Promise<void> {
    await this.#rooms.change(id, ({ state: { holders } }) => {
      if (isPerson(holders[seat])) holders[seat].tokenHash = tokenHash;
    });
  }

  /** Hears of each change that this process stores. Unlike the outbox, it does not outlast a crash. */
  onChange(listener: (game: GameSummary, before: GameSummary | undefined) => void): void {
    this.#rooms.on("stored", ({ summary }, _views, before) => listener(summary, before));
  }
}
