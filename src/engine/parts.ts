// What an expansion is made of, as far as the engine is concerned.
import type { SegmentId } from "./ids.ts";
import type { Position } from "./position.ts";
import type { Feature } from "./reports.ts";
import type { RuleSet } from "./rule-set.ts";
import type { Sum } from "./sum.ts";
import type { Segment, TileData, TileKind } from "./tiles.ts";
import type { Expansion, FigureKind, Move, MoveForm, Phase, Refusal, RefusalCode, Square } from "./types.ts";
import type { Rules } from "./vocabulary.ts";

/** The engine's number for a move, or why it is illegal. */
export type Verdict = number | RefusalCode | Refusal;

export interface SegmentType {
  name: Segment["kind"];
  /** Where it comes in the final scoring. */
  rank: number;
  /** The refusal for a meeple, if it takes none. */
  notForMeeples?: RefusalCode;
  /** It takes a follower on any tile, and its own expansion lists those moves. */
  isRemote?: true;
  isFinished(position: Position, segment: SegmentId): boolean;
  /** Whether it is finished to the eye, if that is more than `isFinished`. */
  looksFinished?(position: Position, segment: SegmentId): boolean;
  /** Adds the terms that it pays as it stands. A segment without this is no feature, and is never scored. */
  addWorth?(position: Position, segment: SegmentId, sum: Sum): void;
  /** What it needs, and what counts towards it, where that is more than its own open sides. */
  describe?(position: Position, segment: SegmentId): Partial<Feature>;
}

export interface FigureType {
  name: FigureKind;
  count: number;
  /** A follower holds features. Any other figure is placed by a move of its expansion's own. */
  follower?: {
    goesOn(type: SegmentType): boolean;
    /** The refusal for any other segment. */
    misplaced: RefusalCode;
    votes(position: Position, segment: SegmentId): number;
  };
  /** Nothing takes it off the table. */
  isFixed?: true;
}

/** A kind of pending step. Each method finds the step itself in `position.step`. */
export interface StepType {
  name: Phase;
  /** The refusal for a move that is no answer to it. */
  expected: RefusalCode;
  /** The move that declines, which must be listed first. A step with nothing else to offer is not asked. */
  decline?: Move;
  /** It comes before the turn's tile. */
  opensTurn?: true;
  list(position: Position, moves: Int32Array): number;
  stepsLeft?(position: Position): number;
  focus?(position: Position): Square;
}

export interface MoveType<Spelled extends Move = Move> {
  name: Spelled["kind"];
  phase: number;
  /** The same decision is asked again after it. */
  repeats?: true;
  judge(position: Position, move: Spelled): Verdict;
  /** `step` is the pending step that it answers, if any. */
  play(position: Position, move: number, step: number): void;
  /** All of its plain spelling but the kind. */
  spell(position: Position, move: number): Omit<Spelled, "kind">;
  reach?(position: Position, move: number): Square[];
}

/** One option of the rules. The first value is the default. */
export type RuleOption = {
  [Name in keyof Rules]-?: {
    name: Name;
    values: readonly NonNullable<Rules[Name]>[];
    /** The first release wrote it into every record. */
    alwaysWritten?: true;
    /** Another option without which it changes nothing. */
    needs?: "farmers";
  };
}[keyof Rules];

/** `Handle` is what `install` hands on to other layers, such as the computer. */
export interface ExpansionRules<Handle = unknown> {
  id: Expansion;
  /** Where its tiles come in the pile, which fixes the draws of seeded games. Without one it comes last. */
  pileRank?: number;
  tiles?: readonly TileData[];
  /** Turns each kind of tile in the game into those that stand in its place. */
  varyTile?(tile: TileKind): TileKind[];
  /** The kinds of segment that its tiles bring. */
  segments?: readonly SegmentType[];
  figures?: readonly FigureKind[];
  /** Its moves, by how they are spelled. */
  moves?: Partial<Record<Move["kind"], MoveForm>>;
  /** The refusal for one of them in a game without it, if not `figure-not-in-game`. */
  absent?: Partial<Record<Move["kind"], RefusalCode>>;
  options?: readonly RuleOption[];
  /** Why a move is illegal, in English. */
  refusals?: Partial<Record<RefusalCode, string>>;
  install(ruleSet: RuleSet): Handle;
}
