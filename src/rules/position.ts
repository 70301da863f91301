// The whole state of a game, and the trail that lets any move be taken back. The rules that change it are in turn.ts.
import { Board, MAX_TILES } from "./board.ts";
import { Features } from "./features.ts";
import { ABBOT, Figures, HOME, LARGE, MEEPLES } from "./figures.ts";
import { DISCARD, PLACE, subjectOf, typeOf } from "./moves.ts";
import { Pile } from "./pile.ts";
import { kindIndex } from "./tiles.ts";
import { DEFAULT_RULES, type Eviction, type Expansion, type GameOptions, MAX_PLAYERS } from "./types.ts";

export const TILE_PHASE = 0;
export const FIGURE_PHASE = 1;
export const DRAGON_PHASE = 2;
export const GAME_OVER = 3;

export const NOWHERE = -1;

const MAX_DRAGON_PATH = 80;
const MAX_MOVES = 2 * MAX_TILES + MAX_DRAGON_PATH;
const MAX_CHANGES = 8 * MAX_TILES;
const FRAME = 4;
const SCORE_CHANGE = 128;

/** Told of every scoring and eviction while the figures are still in place. Search has none. */
export interface Reporter {
  scored(cause: "finished" | "final" | "recall", segment: number, players: number, points: number): void;
  fairyPaid(cause: "fairy-turn" | "fairy-bonus", figure: number, points: number): void;
  evicted(cause: Eviction["cause"], figure: number): void;
}

export class Position {
  readonly players: number;
  readonly farmers: boolean;
  readonly hasRiver: boolean;
  readonly hasDragon: boolean;
  readonly dragonBeforeScoring: boolean;

  readonly board = new Board();
  readonly features = new Features(this.board);
  readonly figures: Figures;
  readonly pile: Pile;
  readonly scores = new Int32Array(MAX_PLAYERS);

  phase = TILE_PHASE;
  turnPlayer = 0;

  /** Every tile that the dragon has been on, in order, and how many steps of it are the present flight's. */
  readonly dragonPath = new Uint8Array(MAX_DRAGON_PATH);
  dragonPathLength = 0;
  flightSteps = 0;
  fairyTile = NOWHERE;
  /** The figure that the fairy is beside, or `NOBODY`. */
  fairyFigure = -1;

  reporter: Reporter | null = null;

  moveCount = 0;
  private readonly frames = new Int32Array(MAX_MOVES * FRAME);
  private readonly changes = new Int32Array(MAX_CHANGES);
  private changeCount = 0;
  private readonly startKind: number;

  constructor({ players, expansions = [], rules = {} }: GameOptions) {
    const has = (expansion: Expansion): boolean => expansions.includes(expansion);
    this.players = players;
    this.farmers = rules.farmers ?? DEFAULT_RULES.farmers;
    this.dragonBeforeScoring = (rules.dragonMoves ?? DEFAULT_RULES.dragonMoves) === "before-scoring";
    this.hasRiver = has("river");
    this.hasDragon = has("princess-and-dragon");
    const owned = MEEPLES | (has("inns-and-cathedrals") ? 1 << LARGE : 0) | (has("abbot") ? 1 << ABBOT : 0);
    this.figures = new Figures(this.features, owned);
    const setAside = (this.hasRiver ? ["source", "D"] : ["D"]).map(kindIndex);
    this.pile = new Pile(expansions, setAside);
    this.startKind = setAside[0];
    this.restart();
  }

  get lastTile(): number {
    return this.board.tileCount - 1;
  }

  get lastKind(): number {
    return this.board.shapeOf[this.lastTile] >> 2;
  }

  get toMove(): number {
    return (this.turnPlayer + this.flightSteps) % this.players;
  }

  restart(): void {
    this.board.clear();
    this.figures.clear();
    this.pile.refill();
    this.scores.fill(0);
    this.features.attach(this.board.lay(this.startKind * 4, 0));
    this.phase = TILE_PHASE;
    this.turnPlayer = this.dragonPathLength = this.flightSteps = this.moveCount = this.changeCount = 0;
    this.fairyTile = this.fairyFigure = -1;
  }

  /** Marks the point to which `undo` returns. */
  beginMove(move: number): void {
    const { frames } = this;
    const at = this.moveCount++ * FRAME;
    frames[at] = move;
    frames[at + 1] = this.phase | (this.turnPlayer << 2) | (this.changeCount << 5);
    if (!this.hasDragon) return;
    frames[at + 2] = this.flightSteps | (this.dragonPathLength << 3);
    frames[at + 3] = (this.fairyTile + 1) | (this.fairyFigure << 8);
  }

  layTile(shape: number, cell: number): void {
    this.pile.take(shape >> 2);
    this.features.attach(this.board.lay(shape, cell));
  }

  addPoints(player: number, points: number): void {
    this.scores[player] += points;
    this.changes[this.changeCount++] = SCORE_CHANGE | player | (points << 8);
  }

  putFigure(figure: number, segment: number): void {
    this.changes[this.changeCount++] = figure | (HOME << 8);
    this.figures.put(figure, segment);
  }

  sendHome(figure: number): void {
    this.changes[this.changeCount++] = figure | (this.figures.segmentOf[figure] << 8);
    this.figures.remove(figure);
    if (figure === this.fairyFigure) this.fairyFigure = -1;
  }

  undo(): void {
    const { frames } = this;
    const at = --this.moveCount * FRAME;
    const move = frames[at];
    this.phase = frames[at + 1] & 3;
    this.turnPlayer = (frames[at + 1] >> 2) & 7;
    while (this.changeCount > frames[at + 1] >> 5) this.revert(this.changes[--this.changeCount]);
    if (this.hasDragon) {
      this.flightSteps = frames[at + 2] & 7;
      this.dragonPathLength = frames[at + 2] >> 3;
      this.fairyTile = (frames[at + 3] & 255) - 1;
      this.fairyFigure = frames[at + 3] >> 8;
    }
    const type = typeOf(move);
    if (type === PLACE) {
      this.features.detach();
      this.board.lift();
    }
    if (type === PLACE || type === DISCARD) this.pile.putBack(subjectOf(move) >> 2);
  }

  private revert(change: number): void {
    const who = change & 127;
    const value = change >> 8;
    if (change & SCORE_CHANGE) this.scores[who] -= value;
    else if (value === HOME) this.figures.remove(who);
    else this.figures.put(who, value);
  }
}
