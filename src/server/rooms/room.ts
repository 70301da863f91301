// One online game: who may do what, and when. It has no I/O, and a refused request changes nothing.
import { randomInt } from "node:crypto";
import type { Level } from "../../ai/levels.ts";
import type { CallOff, GameStatus } from "../../protocol/games.ts";
import type { Forfeit } from "../../record/record.ts";
import type { Move } from "../../rules/types.ts";
import { randomDealer } from "../../runner/dealer.ts";
import { GameRunner } from "../../runner/runner.ts";
import { credit, deadline, effortOf, remaining, switchClock } from "./clock.ts";
import { Rejection } from "./rejection.ts";
import { type Caller, hasStarted, seatsOf } from "./seats.ts";
import type { GameState } from "./state.ts";

const dealer = randomDealer((count) => randomInt(count));

/** How long a computer's move is left to the process that started on it, before any other may make it. */
const COMPUTER_LEASE_MS = 3000;

export class Room {
  readonly id: string;
  readonly state: GameState;
  revision: number;
  #runner: GameRunner;

  constructor(id: string, revision: number, state: GameState) {
    this.id = id;
    this.revision = revision;
    this.state = state;
    this.#runner = this.#newRunner();
  }

  /** For reading. */
  get runner(): GameRunner {
    return this.#runner;
  }

  get started(): boolean {
    return hasStarted(this.state);
  }

  get status(): GameStatus {
    if (this.state.calledOff) return "called-off";
    if (!this.started) return "waiting";
    return this.#runner.over ? "finished" : "running";
  }

  get over(): boolean {
    return this.status === "finished" || this.status === "called-off";
  }

  get toMove(): number | undefined {
    return this.status === "running" ? this.#runner.toMove : undefined;
  }

  /** The level of the computer that is to move, if one is. */
  get levelToMove(): Level | undefined {
    return this.toMove === undefined ? undefined : this.#runner.levelOf(this.toMove);
  }

  /** Of a player's several seats, the one that is to move. */
  findSeat(caller: Caller): number | undefined {
    const seats = seatsOf(this.state, caller);
    return seats.find((seat) => seat === this.toMove) ?? seats[0];
  }

  seatOf(caller: Caller): number {
    const seat = this.findSeat(caller);
    if (seat === undefined) throw new Rejection("unknown-token");
    return seat;
  }

  /** Lets `change` alter who sits where. The game starts if no seat is vacant then. */
  reseat<T>(now: number, change: (state: GameState) => T): T {
    const result = change(this.state);
    this.#runner = this.#newRunner();
    this.#settle(now);
    return result;
  }

  play(seat: number, at: number, moves: Move[], now: number): void {
    this.#requireLength(at);
    this.#requirePlaying(seat);
    if (seat !== this.toMove) throw new Rejection("not-your-move");
    const forbidden = moves.findIndex(({ kind }) => kind === "end" || kind === "discard");
    if (forbidden >= 0) throw new Rejection("server-move", { move: at + forbidden + 1 });

    const played = this.#runner.play(moves);
    this.state.clock &&= credit(this.state.clock, seat, effortOf(played, this.#runner.game), now);
    this.#settle(now);
  }

  playForComputer(at: number, moves: Move[], now: number): void {
    this.#requireLength(at);
    if (!this.levelToMove) throw new Rejection("stale");
    this.#runner.play(moves);
    this.#settle(now);
  }

  forfeit(seat: number, reason: Forfeit["reason"], now: number): void {
    this.#requirePlaying(seat);
    this.#runner.forfeit(seat, reason);
    this.#settle(now);
  }

  /** Ends the game with no result, unless it has ended. */
  callOff(why: CallOff, now: number): void {
    if (this.over) return;
    this.state.calledOff = why;
    this.#settle(now);
  }

  /** Deals with a mover whose time has run out, and says whether it had. Who never came does not lose. */
  callTime(now: number): boolean {
    const { clock } = this.state;
    if (!clock?.running || remaining(clock, now)[clock.running.seat] > 0) return false;
    const { seat } = clock.running;
    const hasMoved = this.#runner.game.history.some(({ player, move }) => player === seat && move.kind !== "discard");
    if (hasMoved) this.forfeit(seat, "timeout", now);
    else this.callOff({ reason: "absent", seat }, now);
    return true;
  }

  /** When the game needs attention even if no player does anything. */
  due(now: number): number | undefined {
    return this.levelToMove ? now + COMPUTER_LEASE_MS : this.state.clock && deadline(this.state.clock);
  }

  /** No tile is drawn before the last seat is taken. */
  #newRunner(): GameRunner {
    const { record, dealt } = this.state;
    return new GameRunner(record, this.started ? dealer : undefined, { dealt });
  }

  /** Brings the state up to date with the runner. Computers are not on the clock. */
  #settle(now: number): void {
    const { state } = this;
    state.record = this.#runner.toRecord();
    if (state.record.house?.hand) state.dealt = this.#runner.secrets.dealt;
    state.clock &&= switchClock(state.clock, this.levelToMove ? undefined : this.toMove, now);
  }

  #requireLength(at: number): void {
    if (at !== this.state.record.moves.length) throw new Rejection("stale");
  }

  #requirePlaying(seat: number): void {
    if (this.over) throw new Rejection("game-over");
    if (!this.started) throw new Rejection("not-started");
    if (this.#runner.forfeits.some(({ player }) => player === seat)) throw new Rejection("forfeited");
  }
}
