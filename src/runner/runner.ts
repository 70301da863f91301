// Runs a game: it draws, discards, and knows who sits where and who has left. It does no I/O.
import { LEVELS, type Level } from "../ai/levels.ts";
import { excerpt, RecordError } from "../record/error.ts";
import { makeMove } from "../record/notation.ts";
import { type Forfeit, type GameRecord, newRecord, type Seat } from "../record/record.ts";
import { isOver, playNumbered, replay } from "../record/replay.ts";
import type { Game } from "../rules/game.ts";
import type { Move, PlayedMove } from "../rules/types.ts";
import type { Dealer } from "./dealer.ts";
import { rankPlayers, type Standing } from "./ranking.ts";

/** Plays for someone who has left, and for a computer whose level we do not have. */
const STAND_IN: Level = "journeyman";

export class GameRunner {
  /** For reading. Moves go through the table. */
  readonly game: Game;
  readonly players: string[];
  readonly seats: Seat[];
  readonly #setup: GameRecord;
  readonly #dealer: Dealer | undefined;
  #forfeits: readonly Forfeit[];
  #tile: string | undefined;
  /** Tiles that were drawn once already, and come before any new one. */
  #undoneDraws: string[] = [];

  /** Carries on from a record, or throws a `RecordError`. Without a dealer it never draws. */
  constructor(record: GameRecord, dealer?: Dealer) {
    this.game = replay(record);
    this.players = record.players;
    this.seats = record.seats ?? record.players.map(() => ({}));
    this.#setup = newRecord(record);
    this.#dealer = dealer;
    this.#forfeits = record.forfeits ?? [];
    if (this.game.phase === "tile") this.#tile = record.tile;
    this.#draw();
  }

  /** The tile in hand. */
  get tile(): string | undefined {
    return this.over ? undefined : this.#tile;
  }

  get forfeits(): readonly Forfeit[] {
    return this.#forfeits;
  }

  get over(): boolean {
    return isOver(this.game, this.#forfeits);
  }

  get toMove(): number {
    return this.game.toMove;
  }

  legalMoves(): Move[] {
    return this.over ? [] : this.game.legalMoves(this.#tile);
  }

  /** The level at which a computer plays this seat, if one does. */
  levelOf(player: number): Level | undefined {
    const { level } = this.seats[player];
    if (level === undefined && !this.#hasLeft(player)) return undefined;
    return LEVELS.find((known) => known === level) ?? STAND_IN;
  }

  /**
   * Plays all the moves or, with a `RecordError`, none. They may not run past a draw or a change of mover, so a
   * refusal tells nothing of the next tile. Gives them in their plain spelling, with any discards that followed.
   */
  play(moves: readonly Move[]): PlayedMove[] {
    const start = this.game.history.length;
    const mover = this.toMove;
    try {
      for (const [index, move] of moves.entries()) {
        this.#admit(move, index > 0 && (this.game.phase === "tile" || this.toMove !== mover));
        playNumbered(this.game, move);
      }
    } catch (error) {
      this.#rewind(start);
      throw error;
    }
    if (moves.length > 0) this.#tile = undefined;
    this.#draw();
    return this.game.history.slice(start);
  }

  /** Changes nothing if the game is over, or the player has left already. */
  forfeit(player: number, reason: Forfeit["reason"]): void {
    if (this.over || this.#hasLeft(player)) return;
    this.#forfeits = [...this.#forfeits, { player, at: this.game.history.length, reason }];
  }

  /** Goes back until `length` moves are left. The same tiles come again. */
  undoTo(length: number): void {
    const draws = this.game.history.slice(length).flatMap(({ move }) => ("tile" in move ? [move.tile] : []));
    this.#undoneDraws = [...draws, ...(this.#tile ? [this.#tile] : []), ...this.#undoneDraws];
    this.#rewind(length);
    this.#forfeits = this.#forfeits.filter(({ at }) => at <= length);
    this.#tile = undefined;
    this.#draw();
  }

  /** The length to undo to, to take back the last turn of such a player. A dragon's step, once made, stands. */
  undoPoint(mayUndo: (player: number) => boolean): number | undefined {
    const { history } = this.game;
    const at = history.findLastIndex(
      ({ move, player }) => move.kind === "dragon" || (move.kind === "place" && mayUndo(player)),
    );
    return history[at]?.move.kind === "place" ? at : undefined;
  }

  ranking(): Standing[] {
    return rankPlayers(this.game.scores, this.#forfeits);
  }

  toRecord(): GameRecord {
    return {
      ...this.#setup,
      moves: this.game.history.map(({ move }) => makeMove(move)),
      ...(this.tile !== undefined && { tile: this.tile }),
      ...(this.#forfeits.length > 0 && { forfeits: [...this.#forfeits] }),
    };
  }

  #hasLeft(player: number): boolean {
    return this.#forfeits.some((forfeit) => forfeit.player === player);
  }

  /** The checks that the engine cannot make. */
  #admit(move: Move, pastTurn: boolean): void {
    const which = { move: this.game.history.length + 1, text: excerpt(makeMove(move)) };
    if (this.over) throw new RecordError({ code: "illegal-move", ...which, refusal: { code: "game-over" } });
    if (pastTurn) throw new RecordError({ code: "past-turn", ...which });
    const holdsAnother = this.game.phase === "tile" && "tile" in move && move.tile !== (this.#tile ?? move.tile);
    if (holdsAnother) throw new RecordError({ code: "not-in-hand", ...which });
  }

  #rewind(length: number): void {
    while (this.game.history.length > Math.max(length, 0)) this.game.undo();
  }

  /** Draws until a tile fits, discarding those that do not. */
  #draw(): void {
    while (this.#dealer && this.game.phase === "tile" && !this.over) {
      const again = this.#tile ?? this.#undoneDraws.shift();
      this.#tile = again !== undefined && this.game.drawable.has(again) ? again : this.#dealer(this.game);
      const [first] = this.game.legalMoves(this.#tile);
      if (first.kind !== "discard") return;
      this.game.play(first);
      this.#tile = undefined;
    }
  }
}
