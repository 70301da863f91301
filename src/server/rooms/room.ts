// One online game: who may do what, and when. It has no I/O, and a refused request changes nothing.
import { randomInt } from "node:crypto";
import type { Level } from "../../ai/levels.ts";
import type { GameView } from "../../protocol/games.ts";
import { makeMove } from "../../record/notation.ts";
import type { Forfeit } from "../../record/record.ts";
import type { Move } from "../../rules/types.ts";
import { randomDealer } from "../../runner/dealer.ts";
import { GameRunner } from "../../runner/runner.ts";
import { credit, deadline, remaining, switchClock } from "./clock.ts";
import { Refusal } from "./refusal.ts";
import { hashToken } from "./secrets.ts";
import { computerName, type GameState, type Holder } from "./state.ts";

const dealer = randomDealer((count) => randomInt(count));

/** How long a computer's move is left to the process that started on it, before any other may make it. */
const COMPUTER_LEASE_MS = 3000;

const isVacant = ({ status }: Holder): boolean => status === "open" || status === "invited";

export class Room {
  readonly id: string;
  readonly state: GameState;
  revision: number;
  #table: GameRunner;

  constructor(id: string, revision: number, state: GameState) {
    this.id = id;
    this.revision = revision;
    this.state = state;
    this.#table = this.#layTable();
  }

  get started(): boolean {
    return !this.state.holders.some(isVacant);
  }

  get over(): boolean {
    return this.#table.over;
  }

  get toMove(): number | undefined {
    return this.started && !this.over ? this.#table.toMove : undefined;
  }

  /** The level of the computer that is to move, if one is. */
  get levelToMove(): Level | undefined {
    return this.toMove === undefined ? undefined : this.#table.levelOf(this.toMove);
  }

  seatOf(token: string): number {
    const tokenHash = hashToken(token);
    const seat = this.state.holders.findIndex((holder) => "tokenHash" in holder && holder.tokenHash === tokenHash);
    if (seat < 0) throw new Refusal("unknown-token");
    return seat;
  }

  join(name: string, token: string, now: number, seat = this.#anyOpenSeat()): number {
    this.state.record.players[seat] = name;
    this.#fill(seat, { status: "taken", tokenHash: hashToken(token) }, now);
    return seat;
  }

  acceptInvitation(token: string, now: number): number {
    const seat = this.seatOf(token);
    if (this.state.holders[seat].status !== "invited") return seat;
    return this.join(this.state.record.players[seat], token, now, seat);
  }

  seatComputer(token: string, computer: { level: Level; name?: string; seat?: number }, now: number): void {
    const { record, holders, host } = this.state;
    if (this.seatOf(token) !== host) throw new Refusal("not-host");
    const { level, seat = holders.findIndex(isVacant) } = computer;
    if (!holders[seat] || !isVacant(holders[seat])) throw new Refusal("full");
    record.players[seat] = computerName(computer);
    record.seats = this.#table.seats.with(seat, { ...this.#table.seats[seat], level });
    this.#fill(seat, { status: "computer" }, now);
  }

  play(token: string, at: number, moves: Move[], now: number): void {
    const seat = this.seatOf(token);
    this.#requireLength(at);
    this.#requirePlaying(seat);
    if (seat !== this.toMove) throw new Refusal("not-your-move");
    const forbidden = moves.findIndex(({ kind }) => kind === "end" || kind === "discard");
    if (forbidden >= 0) throw new Refusal("server-move", { move: at + forbidden + 1 });

    this.#table.play(moves);
    const { clock } = this.state;
    if (clock && moves.some(({ kind }) => kind !== "place")) {
      this.state.clock = credit(clock, seat, moves[0].kind === "dragon" ? "dragon" : "turn", now);
    }
    this.#settle(now);
  }

  playForComputer(at: number, moves: Move[], now: number): void {
    this.#requireLength(at);
    if (!this.levelToMove) throw new Refusal("stale");
    this.#table.play(moves);
    this.#settle(now);
  }

  resign(token: string, now: number): void {
    const seat = this.seatOf(token);
    this.#requirePlaying(seat);
    this.#forfeit(seat, "resigned", now);
  }

  /** Forfeits the mover if their time has run out, and says whether it had. */
  callTime(now: number): boolean {
    const { clock } = this.state;
    if (!clock?.running || remaining(clock, now)[clock.running.seat] > 0) return false;
    this.#forfeit(clock.running.seat, "timeout", now);
    return true;
  }

  /** When the game needs attention even if no player does anything. */
  due(now: number): number | undefined {
    return this.levelToMove ? now + COMPUTER_LEASE_MS : this.state.clock && deadline(this.state.clock);
  }

  view(now: number): GameView {
    const { record, holders, host, clock, rematch, rematchOf } = this.state;
    const { id, revision, started, over, toMove = null } = this;
    return {
      id,
      revision,
      record: { ...record, players: [...record.players] },
      tile: record.tile,
      legal: started ? this.#table.legalMoves().map(makeMove) : [],
      toMove,
      scores: [...this.#table.game.scores],
      over,
      started,
      seats: holders.map(({ status }) => status),
      host,
      clock: clock && {
        control: clock.control,
        remainingMs: remaining(clock, now),
        running: clock.running?.seat ?? null,
      },
      rematch,
      rematchOf,
    };
  }

  /** No tile is drawn before the last seat is taken. */
  #layTable(): GameRunner {
    return new GameRunner(this.state.record, this.started ? dealer : undefined);
  }

  #anyOpenSeat(): number {
    const open = this.state.holders.flatMap(({ status }, seat) => (status === "open" ? [seat] : []));
    if (open.length === 0) throw new Refusal("full");
    return open[randomInt(open.length)];
  }

  #fill(seat: number, holder: Holder, now: number): void {
    this.state.holders[seat] = holder;
    this.#table = this.#layTable();
    this.#settle(now);
  }

  #forfeit(seat: number, reason: Forfeit["reason"], now: number): void {
    this.#table.forfeit(seat, reason);
    this.#settle(now);
  }

  /** Brings the state up to date with the table. Computers are not on the clock. */
  #settle(now: number): void {
    const { state } = this;
    state.record = this.#table.toRecord();
    state.clock &&= switchClock(state.clock, this.levelToMove ? undefined : this.toMove, now);
  }

  #requireLength(at: number): void {
    if (at !== this.state.record.moves.length) throw new Refusal("stale");
  }

  #requirePlaying(seat: number): void {
    if (!this.started) throw new Refusal("not-started");
    if (this.over) throw new Refusal("game-over");
    if (this.#table.forfeits.some(({ player }) => player === seat)) throw new Refusal("forfeited");
  }
}
