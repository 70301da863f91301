// The friendly face of the engine: plain data in and out, and every move checked.
import { describeFeature, describeFeatures, isFeature } from "../engine/describe.ts";
import { playAndReport } from "../engine/events.ts";
import { anyHolds } from "../engine/hooks.ts";
import type { KindId } from "../engine/ids.ts";
import { canDraw, listFollowUps, listTileMoves } from "../engine/legal.ts";
import { END, MAX_LEGAL_MOVES, PLACE, subjectOf, targetOf, typeOf } from "../engine/moves.ts";
import type { Position } from "../engine/position.ts";
import { judge, refuseDraw } from "../engine/referee.ts";
import {
  type Choice,
  type Decision,
  type Feature,
  type Item,
  type Piece,
  type PlayedMove,
  TURN_KINDS,
} from "../engine/reports.ts";
import { findSegment, placedTile, unpackMove } from "../engine/spelling.ts";
import { play } from "../engine/turn.ts";
import { canBeFilled, choiceOf, decisionOf, figuresOnTable, inventoryOf, phaseName, piecesOf } from "../engine/view.ts";
import { refusalMessage } from "./messages.ts";
import { newPosition } from "./options.ts";
import { type Dragon, dragonAmong, type Fairy, fairyAmong, type Supply, supplyOf } from "./released.ts";
import {
  EXPANSIONS,
  type Expansion,
  type GameOptions,
  type Move,
  type Phase,
  type Place,
  type PlacedFigure,
  type PlacedTile,
  type Refusal,
  type Rules,
  type Square,
} from "./types.ts";

const buffer = new Int32Array(MAX_LEGAL_MOVES);

export class IllegalMoveError extends Error {
  override readonly name = "IllegalMoveError";
  readonly move: Move;
  readonly refusal: Refusal;

  constructor(move: Move, refusal: Refusal) {
    super(`The move is illegal. ${refusalMessage(refusal)}`);
    this.move = move;
    this.refusal = refusal;
  }
}

/** A game in progress. It never draws: the caller names each tile, from among `drawable`. */
export class Game {
  readonly players: number;
  readonly expansions: readonly Expansion[];
  readonly rules: Readonly<Required<Rules>>;
  readonly #start: GameOptions["start"];
  readonly #position: Position;
  readonly #packedMoves: number[] = [];
  #history: readonly PlayedMove[] = [];
  #tiles: readonly PlacedTile[] = [];

  constructor({ players, expansions = [], rules = {}, start }: GameOptions) {
    this.#position = newPosition({ players, expansions, rules, start });
    this.#start = start;
    this.players = players;
    this.expansions = EXPANSIONS.filter((expansion) => expansions.includes(expansion));
    this.rules = { ...this.#position.ruleSet.rules };
    this.#followTiles();
  }

  get options(): GameOptions & Pick<Game, "expansions" | "rules"> {
    return {
      players: this.players,
      expansions: this.expansions,
      rules: this.rules,
      ...(this.#start && { start: this.#start }),
    };
  }

  get phase(): Phase {
    return phaseName(this.#position);
  }

  /** Who is to decide what, until the game is over. */
  get decision(): Decision | undefined {
    return decisionOf(this.#position);
  }

  /** Who makes the next move. In the middle of a turn that need not be `turnPlayer`. */
  get toMove(): number {
    return this.#position.toMove;
  }

  get turnPlayer(): number {
    return this.#position.turnPlayer;
  }

  /** From 1. An extra turn has a number of its own. */
  get turnNumber(): number {
    return this.#position.turnNumber;
  }

  get turnKind(): (typeof TURN_KINDS)[number] {
    return TURN_KINDS[this.#position.turnKind];
  }

  /** Whether the tiles still come in an order of their own, as they may at the start. */
  get inOpening(): boolean {
    return anyHolds(this.#position.hooks.isOpening, this.#position);
  }

  get scores(): number[] {
    return Array.from(this.#position.scores.subarray(0, this.players));
  }

  get history(): readonly PlayedMove[] {
    return this.#history;
  }

  /** In the order laid, the start tile first. */
  get tiles(): readonly PlacedTile[] {
    return this.#tiles;
  }

  /** Those on the table. They stay there for the final scoring. */
  get figures(): PlacedFigure[] {
    return figuresOnTable(this.#position);
  }

  /** Everything that stands on the tiles, whether a player owns it or not. */
  get pieces(): Piece[] {
    return piecesOf(this.#position);
  }

  get dragon(): Dragon | undefined {
    return dragonAmong(this.pieces);
  }

  get fairy(): Fairy | undefined {
    return fairyAmong(this.pieces, this.figures);
  }

  /** Not yet placed or discarded, so a tile in hand counts. */
  get tilesLeft(): number {
    return this.#position.pile.size;
  }

  /** The copies left of each kind of tile. */
  get pile(): Map<string, number> {
    return this.#countKinds((kind) => this.#position.pile.count[kind] > 0);
  }

  /** The part of the pile that the next draw comes from. */
  get drawable(): Map<string, number> {
    return this.#countKinds((kind) => this.phase !== "over" && canDraw(this.#position, kind));
  }

  /** The empty squares that share a side with a tile. */
  get openSquares(): Square[] {
    return this.#frontier(() => true);
  }

  /** The open squares that no tile left fits. */
  get deadSquares(): Square[] {
    return this.#frontier((needs) => !canBeFilled(this.#position, needs));
  }

  /** What a player has beside the board. Figures, tiles and tokens are listed even when none is there. */
  inventory(player: number): Item[] {
    return inventoryOf(this.#position, player);
  }

  /** A player's figures at home. */
  supply(player: number): Supply {
    return supplyOf(this.inventory(player).slice(0, this.#position.ruleSet.figureKinds.length));
  }

  /** When a tile is due, those with `tile`: none if it cannot be drawn, its discard if it fits nowhere. Never `end`. */
  legalMoves(tile?: string): Move[] {
    return this.#listMoves(tile).map((move) => unpackMove(this.#position, move));
  }

  /** The same moves, each with where it is offered. */
  choices(tile?: string): Choice[] {
    return this.#listMoves(tile).map((move) => choiceOf(this.#position, move));
  }

  /** Every way in which a tile that may be drawn now fits a square. */
  fitsAt(square: Square): PlacedTile[] {
    const position = this.#position;
    const cell = position.board.findCell(square);
    return [...this.drawable.keys()].flatMap((tile) => {
      const moves = [...buffer.subarray(0, listTileMoves(position, position.ruleSet.kindNamed(tile), buffer))];
      const here = moves.filter((move) => typeOf(move) === PLACE && targetOf(move) === cell);
      return here.map((move) => placedTile(position, subjectOf(move), cell));
    });
  }

  /** Why a move is illegal, if it is. */
  check(move: Move): Refusal | undefined {
    const verdict = judge(this.#position, move);
    return typeof verdict === "number" ? undefined : verdict;
  }

  /** Throws an `IllegalMoveError`, and changes nothing, if the move is illegal. */
  play(move: Move): PlayedMove {
    const position = this.#position;
    const packed = judge(position, move);
    if (typeof packed !== "number") throw new IllegalMoveError(move, packed);
    const { toMove: player, phase, turnNumber: turn } = this;
    const played = { move: unpackMove(position, packed), player, phase, turn, events: playAndReport(position, packed) };
    this.#packedMoves.push(packed);
    this.#history = [...this.#history, played];
    this.#followTiles();
    return played;
  }

  /** Takes back the last move, if there is one, and gives it. */
  undo(): PlayedMove | undefined {
    const played = this.#history.at(-1);
    if (!played) return undefined;
    this.#position.undo();
    this.#packedMoves.pop();
    this.#history = this.#history.slice(0, -1);
    this.#followTiles();
    return played;
  }

  clone(): Game {
    const copy = new Game(this.options);
    for (const move of this.#packedMoves) play(copy.#position, move);
    copy.#packedMoves.push(...this.#packedMoves);
    copy.#history = this.#history;
    copy.#tiles = this.#tiles;
    return copy;
  }

  featureAt(place: Place): Feature | undefined {
    const segment = findSegment(this.#position, place);
    return segment >= 0 && isFeature(this.#position, segment) ? describeFeature(this.#position, segment) : undefined;
  }

  features(): Feature[] {
    return describeFeatures(this.#position);
  }

  /** The scores if the final scoring came now. */
  scoresIfEnded(): number[] {
    if (this.phase === "over") return this.scores;
    play(this.#position, END);
    const { scores } = this;
    this.#position.undo();
    return scores;
  }

  #listMoves(tile: string | undefined): number[] {
    const position = this.#position;
    let count = 0;
    if (this.phase === "tile") {
      const canHold = tile !== undefined && !refuseDraw(position, tile);
      if (canHold) count = listTileMoves(position, position.ruleSet.kindNamed(tile), buffer);
    } else if (this.phase !== "over") count = listFollowUps(position, buffer);
    return [...buffer.subarray(0, count)];
  }

  /** The list is a new array only when the board has changed. */
  #followTiles(): void {
    const { board } = this.#position;
    if (this.#tiles.length === board.tileCount) return;
    const tiles = this.#tiles.slice(0, board.tileCount);
    for (let tile = tiles.length; tile < board.tileCount; tile++)
      tiles.push(placedTile(this.#position, board.shapeOf[tile], board.cellOf[tile]));
    this.#tiles = tiles;
  }

  #countKinds(wanted: (kind: KindId) => boolean): Map<string, number> {
    const { kinds, count } = this.#position.pile;
    return new Map(Array.from(kinds.filter(wanted), (kind) => [this.#position.ruleSet.tiles[kind].id, count[kind]]));
  }

  #frontier(wanted: (needs: number) => boolean): Square[] {
    const { board } = this.#position;
    const cells = board.frontierCell.subarray(0, board.frontierCount);
    return Array.from(
      cells.filter((_, slot) => wanted(board.frontierNeeds[slot])),
      (cell) => board.squareOf(cell),
    );
  }
}
