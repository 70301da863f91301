// Where expansions join in. Each hook is a list, empty in a game that has no use for it.
import type { Cell, FigureId, KindId, SegmentId, Shape, TileId } from "./ids.ts";
import type { Position } from "./position.ts";
import type { Category, Eviction, Feature, Item, Notice, Piece, Term } from "./reports.ts";
import type { Sum } from "./sum.ts";
import type { RefusalCode } from "./types.ts";
import type { Names } from "./vocabulary.ts";

/** Gives the code of the rule that forbids something, if one does. */
type Check<Subject extends unknown[]> = (position: Position, ...subject: Subject) => RefusalCode | undefined;
type Listener<Subject extends unknown[] = []> = (position: Position, ...subject: Subject) => void;
/** Gives the new rate, and tells the sum why it changed. */
export type RateChange = (position: Position, segment: SegmentId, rate: number, sum: Sum) => number;

export class Hooks {
  // What is legal.
  readonly refuseDraw: Check<[KindId]>[] = [];
  /** Asked only of the kinds of tile that the rule set has as `restricted`. */
  readonly refusePlacement: Check<[Shape, Cell]>[] = [];
  /** Whether a tile, or one segment, can take no figure. */
  readonly refuseTile: Check<[TileId]>[] = [];
  readonly refuseSegment: Check<[SegmentId]>[] = [];
  /** Whether a follower may now go on unfinished features of any tile. */
  readonly opensBoard: ((position: Position) => boolean)[] = [];
  /** Adds to the moves that may follow a tile, and gives their new number. */
  readonly listActions: ((position: Position, moves: Int32Array, count: number) => number)[] = [];
  /** Whether the tiles still come in an order of their own. */
  readonly isOpening: ((position: Position) => boolean)[] = [];

  // The course of a turn, in order.
  readonly turnBegins: Listener[] = [];
  readonly tileLaid: Listener[] = [];
  readonly beforeScoring: Listener[] = [];
  /** The last tile has finished a road or city, held or not. Its figures are still there. */
  readonly featureFinished: Listener<[SegmentId]>[] = [];
  /** A feature has been paid for. Its figures are still there. */
  readonly featureScored: Listener<[SegmentId]>[] = [];
  /** The finished features have all been scored. */
  readonly scoring: Listener[] = [];
  /** Any steps pushed while scoring have been answered. */
  readonly afterScoring: Listener[] = [];
  readonly earnsExtraTurn: ((position: Position) => boolean)[] = [];
  /** No tile is left to draw. Gives the player who has a turn all the same, or `NOBODY`. */
  readonly lastTurn: ((position: Position) => number)[] = [];
  readonly finalScoring: Listener[] = [];
  /** A figure has left a segment, for whatever reason. */
  readonly figureLeft: Listener<[FigureId, SegmentId]>[] = [];

  // What features are worth.
  readonly roadRate: RateChange[] = [];
  readonly cityRate: RateChange[] = [];
  /** May depend on `sum.player`. */
  readonly fieldRate: RateChange[] = [];
  /** How many tiles a road counts besides its own. */
  readonly extraRoadTiles: ((position: Position, road: SegmentId) => number)[] = [];

  // What the API shows.
  readonly describe: Listener<[SegmentId, Feature]>[] = [];
  /** Adds to, or changes, the pieces on the table. */
  readonly pieces: Listener<[Piece[]]>[] = [];
  readonly inventory: ((position: Position, player: number) => Item[])[] = [];

  get joinTheTurn(): boolean {
    const checks = [this.refuseDraw, this.refuseTile, this.refuseSegment, this.opensBoard];
    const listeners = [this.turnBegins, this.tileLaid, this.beforeScoring, this.scoring, this.afterScoring];
    return [...checks, ...listeners, this.earnsExtraTurn, this.lastTurn].some((hooks) => hooks.length > 0);
  }
}

/** The first refusal that a list of checks has for something. */
export function firstRefusal<Subject extends number>(
  checks: readonly Check<[Subject]>[],
  position: Position,
  subject: Subject,
): RefusalCode | undefined {
  for (let at = 0; at < checks.length; at++) {
    const code = checks[at](position, subject);
    if (code) return code;
  }
  return undefined;
}

export function tell(listeners: readonly Listener[], position: Position): void {
  for (let at = 0; at < listeners.length; at++) listeners[at](position);
}

export function anyHolds(tests: readonly ((position: Position) => boolean)[], position: Position): boolean {
  for (let at = 0; at < tests.length; at++) if (tests[at](position)) return true;
  return false;
}

/** Told of everything that happens, while the figures are still in place. Search has none. */
export interface Reporter {
  /** `players` has a bit for each. */
  featureScored(cause: Names<"featureScoring">, segment: SegmentId, players: number, terms?: Term[]): void;
  figureScored(cause: Names<"figureScoring">, category: Category, figure: FigureId, term: Term): void;
  awarded(cause: Names<"award">, category: Category, players: number, term: Term, counted?: SegmentId[]): void;
  evicted(cause: Eviction["cause"], figure: FigureId, captor?: number): void;
  noticed(notice: Omit<Notice, "kind">): void;
}
