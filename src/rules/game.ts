// The friendly face of the engine: plain data in and out, and every move checked.
import { describeFeature, describeFeatures } from "./describe.ts";
import { playAndReport } from "./events.ts";
import { dragonTile, FLIGHT_LENGTH } from "./expansions/princess-and-dragon.ts";
import { isRiverTile } from "./expansions/river.ts";
import { ABBOT, countBits, LARGE, MEEPLES, NOBODY } from "./figures.ts";
import { canDraw, listFollowUps, listTileMoves } from "./legal.ts";
import { refusalMessage } from "./messages.ts";
import { END, MAX_LEGAL_MOVES, PLACE, subjectOf, targetOf, typeOf } from "./moves.ts";
import { checkOptions } from "./options.ts";
import { NOWHERE, Position } from "./position.ts";
import { drawBar, judge } from "./refusals.ts";
import { FITS, NEEDS_COUNT, RIVER, SIDE_DIGIT } from "./shapes.ts";
import { findSegment, placedFigure, placedTile, squareOfTile, unpackMove } from "./spelling.ts";
import { kindIndex, TILE_KINDS } from "./tiles.ts";
import { play } from "./turn.ts";
import {
  DEFAULT_RULES,
  type Dragon,
  EXPANSIONS,
  type Expansion,
  type Fairy,
  type Feature,
  type FigureKind,
  type GameOptions,
  type Move,
  type Phase,
  type Place,
  type PlacedFigure,
  type PlacedTile,
  type PlayedMove,
  type Refusal,
  type Rules,
  type Square,
} from "./types.ts";

const PHASES: readonly Phase[] = ["tile", "figure", "dragon", "over"];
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
  readonly rules: Readonly<Rules>;
  readonly #position: Position;
  readonly #packedMoves: number[] = [];
  #history: readonly PlayedMove[] = [];
  #tiles: readonly PlacedTile[];

  constructor({ players, expansions = [], rules = {} }: GameOptions) {
    checkOptions({ players, expansions, rules });
    this.players = players;
    this.expansions = EXPANSIONS.filter((expansion) => expansions.includes(expansion));
    this.rules = {
      farmers: rules.farmers ?? DEFAULT_RULES.farmers,
      dragonMoves: rules.dragonMoves ?? DEFAULT_RULES.dragonMoves,
    };
    this.#position = new Position(this.options);
    this.#tiles = [placedTile(this.#position, this.#position.board.shapeOf[0], 0)];
  }

  get options(): Required<GameOptions> {
    return { players: this.players, expansions: this.expansions, rules: this.rules };
  }

  get phase(): Phase {
    return PHASES[this.#position.phase];
  }

  /** Who makes the next move. During the dragon's flight that need not be `turnPlayer`. */
  get toMove(): number {
    return this.#position.toMove;
  }

  get turnPlayer(): number {
    return this.#position.turnPlayer;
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
    const position = this.#position;
    const figures = position.figures.occupant.filter((figure) => figure !== NOBODY);
    return Array.from(figures, (figure) => placedFigure(position, figure));
  }

  get dragon(): Dragon | undefined {
    const position = this.#position;
    if (dragonTile(position) === NOWHERE) return undefined;
    const square = squareOfTile(position, dragonTile(position));
    if (this.phase !== "dragon") return square;
    const { dragonPath, dragonPathLength, flightSteps } = position;
    const path = dragonPath.subarray(dragonPathLength - 1 - flightSteps, dragonPathLength);
    const visited = Array.from(path, (tile) => squareOfTile(position, tile));
    return { ...square, flight: { visited, stepsLeft: FLIGHT_LENGTH - flightSteps } };
  }

  get fairy(): Fairy | undefined {
    const position = this.#position;
    if (position.fairyTile === NOWHERE) return undefined;
    const square = squareOfTile(position, position.fairyTile);
    return position.fairyFigure === NOBODY
      ? square
      : { ...square, beside: placedFigure(position, position.fairyFigure) };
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
    const { pile } = this.#position;
    const left = pile.kinds.filter((kind) => pile.count[kind] > 0);
    return this.#frontier((needs) => {
      const wet = SIDE_DIGIT.some((digit) => Math.floor(needs / digit) % 5 === RIVER + 1);
      return !left.some((kind) => isRiverTile(kind) === wet && FITS[kind * NEEDS_COUNT + needs] !== 0);
    });
  }

  /** A player's figures at home. */
  supply(player: number): Record<FigureKind, number> {
    const free = this.#position.figures.free[player];
    return { meeple: countBits(free & MEEPLES), large: (free >> LARGE) & 1, abbot: (free >> ABBOT) & 1 };
  }

  /** In step 1, those with `tile`: none if it cannot be drawn, its discard if it fits nowhere. `end` is not listed. */
  legalMoves(tile?: string): Move[] {
    const position = this.#position;
    let count = 0;
    if (this.phase === "figure" || this.phase === "dragon") count = listFollowUps(position, buffer);
    else if (this.phase === "tile" && tile !== undefined && !drawBar(position, tile)) {
      count = listTileMoves(position, kindIndex(tile), buffer);
    }
    return Array.from(buffer.subarray(0, count), (move) => unpackMove(position, move));
  }

  /** Every way in which a tile that may be drawn now fits a square. */
  fitsAt(square: Square): PlacedTile[] {
    const position = this.#position;
    const cell = position.board.findCell(square);
    return [...this.drawable.keys()].flatMap((tile) => {
      const moves = [...buffer.subarray(0, listTileMoves(position, kindIndex(tile), buffer))];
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
    const played = { move: unpackMove(position, packed), player: this.toMove, events: playAndReport(position, packed) };
    this.#packedMoves.push(packed);
    this.#history = [...this.#history, played];
    if (typeOf(packed) === PLACE)
      this.#tiles = [...this.#tiles, placedTile(position, subjectOf(packed), targetOf(packed))];
    return played;
  }

  /** Takes back the last move, if there is one, and gives it. */
  undo(): PlayedMove | undefined {
    const played = this.#history.at(-1);
    if (!played) return undefined;
    this.#position.undo();
    this.#packedMoves.pop();
    this.#history = this.#history.slice(0, -1);
    if (played.move.kind === "place") this.#tiles = this.#tiles.slice(0, -1);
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
    return segment < 0 ? undefined : describeFeature(this.#position, segment);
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

  #countKinds(wanted: (kind: number) => boolean): Map<string, number> {
    const { kinds, count } = this.#position.pile;
    return new Map(Array.from(kinds.filter(wanted), (kind) => [TILE_KINDS[kind].id, count[kind]]));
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
