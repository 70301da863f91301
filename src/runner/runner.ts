// Runs a game: it deals, discards, and knows who sits where and who has left. It does no I/O.
import type { Level } from "../ai/levels.ts";
import { tilesToPlay } from "../record/hands.ts";
import { makeMove, parseMove } from "../record/notation.ts";
import { type Forfeit, type GameRecord, type House, newRecord, type Seat } from "../record/record.ts";
import { isOver, playNumbered, replay } from "../record/replay.ts";
import type { Game } from "../rules/game.ts";
import type { Move, PlayedMove } from "../rules/types.ts";
import { admit, isHeld, legalWith } from "./admission.ts";
import type { Dealer } from "./dealer.ts";
import { Dealing } from "./dealing.ts";
import { rankPlayers, type Standing } from "./ranking.ts";
import { levelAt } from "./seats.ts";
import type { Secrets } from "./secrets.ts";
import { isCutShort, settle } from "./settle.ts";
import { beginsStep, betweenTurns, type MayUndo, startOfStep } from "./steps.ts";
import { type RunnerView, viewOf } from "./view.ts";

export class GameRunner {
  /** For reading. Moves go through the runner. */
  readonly game: Game;
  readonly players: string[];
  readonly seats: Seat[];
  readonly house: House;
  #setup: GameRecord;
  readonly #dealing: Dealing;
  readonly #deals: boolean;
  #forfeits: readonly Forfeit[];
  #undone: readonly string[];

  /** Carries on from a record, or throws a `RecordError`. Without a dealer it never draws, discards or ends. */
  constructor(record: GameRecord, dealer?: Dealer, secrets: Partial<Secrets> = {}) {
    this.game = replay(record);
    this.players = record.players;
    this.seats = record.seats ?? record.players.map(() => ({}));
    this.house = record.house ?? {};
    this.#setup = { ...newRecord(record), ...(record.origin && { origin: record.origin }) };
    this.#dealing = new Dealing(this.game, record, dealer, secrets);
    this.#deals = dealer !== undefined;
    this.#forfeits = record.forfeits ?? [];
    this.#undone = secrets.undone ?? [];
    this.#settle();
  }

  /** The tile to be placed, which everybody sees. With a hand of three there is none. */
  get tile(): string | undefined {
    return this.over ? undefined : this.#dealing.openTile;
  }

  get tilesLeft(): number {
    return tilesToPlay(this.game, this.house);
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

  /** To be stored beside `toRecord()`, and handed to the constructor again. */
  get secrets(): Secrets {
    return { ...this.#dealing.secrets, undone: [...this.#undone] };
  }

  get canFinish(): boolean {
    return !this.over && betweenTurns(this.game);
  }

  get canRedo(): boolean {
    return this.#nextUndone() !== undefined;
  }

  /** Empty without a house rule for hands, and until they are dealt. */
  handOf(player: number): string[] {
    return this.over ? [] : this.#dealing.hands[player];
  }

  /** While a tile is to be placed, those with any tile that the mover holds. */
  legalMoves(): Move[] {
    return this.over ? [] : legalWith(this.game, this.#dealing.choices);
  }

  viewFor(seat?: number): RunnerView {
    const hands = this.#dealing.hasHands && !this.over ? this.#dealing.hands : undefined;
    return viewOf({ game: this.game, record: this.toRecord(), legal: this.legalMoves(), hands }, seat);
  }

  /** The level at which a computer plays this seat, if one does. */
  levelOf(player: number): Level | undefined {
    return levelAt(this.seats[player], this.#hasLeft(player));
  }

  /**
   * Plays all the moves or, with a `RecordError`, none. They may not run past a draw or a change of mover, so a
   * refusal tells nothing of the next tile. Gives them in their plain spelling, with any discards that followed.
   */
  play(moves: readonly Move[]): PlayedMove[] {
    const { game } = this;
    const { toMove, turnPlayer } = game;
    const start = game.history.length;
    let laid = !betweenTurns(game);
    try {
      for (const [index, move] of moves.entries()) {
        const draws = game.phase === "tile" || (laid && this.house.hand !== undefined && betweenTurns(game));
        const pastTurn = index > 0 && (draws || game.toMove !== toMove);
        admit(game, move, { over: this.over, pastTurn, held: this.#dealing.choices });
        playNumbered(game, move);
        laid ||= !betweenTurns(game);
      }
    } catch (error) {
      this.#rewind(start);
      throw error;
    }
    if (moves.length > 0) this.#dealing.played();
    if (laid && this.canFinish && !isCutShort(this.game, this.house)) this.#dealing.refill(turnPlayer);
    this.#settle();
    const played = game.history.slice(start);
    const repeats = played.every(({ move }, index) => makeMove(move) === this.#undone[index]);
    this.#undone = repeats ? this.#undone.slice(played.length) : [];
    return played;
  }

  /** Stops here, with the final scoring. It needs `canFinish`. */
  finish(): PlayedMove[] {
    return this.play([{ kind: "end" }]);
  }

  /** Changes nothing if the game is over, or the player has left already. */
  forfeit(player: number, reason: Forfeit["reason"]): void {
    if (this.over || this.#hasLeft(player)) return;
    this.#forfeits = [...this.#forfeits, { player, at: this.game.history.length, reason }];
  }

  /** The length to undo to, to take back the last step of such a player. */
  undoPoint(mayUndo: MayUndo): number | undefined {
    const isChosen = ({ kind }: Move): boolean =>
      kind !== "discard" && !(kind === "end" && isCutShort(this.game, this.house));
    const index = this.game.history.findLastIndex(({ move, player }) => isChosen(move) && mayUndo(player, move));
    return index < 0 ? undefined : startOfStep(this.game, index);
  }

  /** Goes back until `length` moves are left. The same tiles come again. */
  undoTo(length: number): void {
    const moves = [...this.toRecord().moves, ...this.#undone];
    // Other moves may follow, of which the site that the game came from knows nothing.
    this.#setup = newRecord(this.#setup);
    this.#dealing.rewindTo(length);
    this.#rewind(length);
    this.#dealing.rewound();
    this.#forfeits = this.#forfeits.filter(({ at }) => at <= length);
    this.#settle();
    this.#undone = moves.slice(this.game.history.length);
  }

  /** Plays again what one undo took back: up to the next step of such a player. */
  redo(mayUndo: MayUndo = () => true): void {
    for (let move = this.#nextUndone(); move; ) {
      this.play([move]);
      move = this.#nextUndone();
      if (move && beginsStep(this.game) && mayUndo(this.toMove, move)) return;
    }
  }

  ranking(): Standing[] {
    return rankPlayers(this.game.scores, this.#forfeits, this.house.ties);
  }

  /** Anybody may see it: what was dealt is in it only once the game is over. */
  toRecord(): GameRecord {
    return {
      ...this.#setup,
      moves: this.game.history.map(({ move }) => makeMove(move)),
      ...(this.tile !== undefined && { tile: this.tile }),
      ...(this.#forfeits.length > 0 && { forfeits: [...this.#forfeits] }),
      ...(this.over && this.#dealing.hasHands && { dealt: this.#dealing.secrets.dealt }),
    };
  }

  #hasLeft(player: number): boolean {
    return this.#forfeits.some((forfeit) => forfeit.player === player);
  }

  /** An imported game with hands has not said who held what, so its moves may be out of reach after an undo. */
  #nextUndone(): Move | undefined {
    const move = this.#undone.length > 0 && !this.over ? parseMove(this.#undone[0]) : undefined;
    return move && move.kind !== "discard" && isHeld(move, this.#dealing.choices) && !this.game.check(move)
      ? move
      : undefined;
  }

  #rewind(length: number): void {
    while (this.game.history.length > Math.max(length, 0)) this.game.undo();
  }

  #settle(): void {
    if (this.#deals && !this.over) settle(this.game, this.#dealing, this.house);
  }
}
