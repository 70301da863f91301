// What the computer needs to know of an expansion, beyond what the rules tell it. All of it is optional.
import type { IdArray, SegmentId } from "../engine/ids.ts";
import type { Position } from "../engine/position.ts";
import { LIKE_A_MONASTERY } from "../engine/segments.ts";
import type { Expansion, FeatureKind, Move, Phase } from "../engine/types.ts";
import type { RowWriter } from "./evaluation/rows/writer.ts";

/** Writes a held building's row, and gives what it pays if the game ends now. */
export type BuildingRow = (rows: RowWriter, root: SegmentId, pool: number) => number;

/** One that is finished by other features, and not by the squares around it. */
export interface Building {
  row: BuildingRow;
  /** Writes the roots of those features, four at most, and gives their number. */
  parts(root: SegmentId, roots: IdArray<SegmentId>): number;
}

/** How to answer a pending step without evaluating anything. */
export interface Reflex {
  phase: Phase;
  answer(position: Position): number;
  /** A run of steps that can change the whole board. It is too dear to solve, and a new follower may not outlast it. */
  isDear?: true;
}

export interface Sense {
  /** Called when the tiles left may have changed. */
  countPile?(): void;
  /** A first guess at what a player's pieces will still bring them. The network learns what is wrong with it. */
  expected?(rows: RowWriter, player: number): number;
  /** May add inputs to a held feature's row. Gives a first guess at what the holder gains or loses besides. */
  holding?(rows: RowWriter, root: SegmentId, worth: number): number;
  /** May add details to the row of a road, held or free, in a plain game of two. Who holds what must not matter. */
  road?(rows: RowWriter, root: SegmentId, worth: number): void;
  buildings?: Partial<Record<FeatureKind, Building>>;
  /** Moves that hardly depend on where the tile lies, and are tried only with its best placements. */
  remoteMoves?: readonly Move["kind"][];
  /** Steps that belong to the mover's own plan, so that each answer is evaluated. */
  plannedSteps?: readonly Phase[];
  reflexes?: readonly Reflex[];
}

export interface ExpansionSense {
  id: Expansion;
  /** It changes so much that the weights trained on expansions play it better than those with more training in all. */
  upsetsPlay?: true;
  /** A game with it still counts as plain, as the weights for plain games of two were trained with it. */
  isPlain?: true;
  /** Gives nothing in a game without the expansion. */
  attach(position: Position): Sense | undefined;
}

/** The senses of one game, laid out by the engine's numbers. */
export class Senses {
  readonly expected: { id: Expansion; of: NonNullable<Sense["expected"]> }[];
  readonly countPile: NonNullable<Sense["countPile"]>[];
  readonly holding: NonNullable<Sense["holding"]>[];
  readonly road: NonNullable<Sense["road"]>[];
  readonly buildings: (Building | undefined)[];
  readonly isCloister: boolean[];
  readonly isRemote: boolean[];
  readonly isPlanned: boolean[];
  readonly reflexes: (Reflex | undefined)[];

  constructor(position: Position, known: readonly ExpansionSense[]) {
    const { segmentTypes, moveTypes, stepTypes } = position.ruleSet;
    const senses = known.map(({ id, attach }) => ({ id, ...attach(position) }));
    const buildings: Record<string, Building> = Object.assign({}, ...senses.map((sense) => sense.buildings));
    this.expected = senses.flatMap(({ id, expected }) => (expected ? [{ id, of: expected }] : []));
    this.countPile = senses.flatMap(({ countPile }) => countPile ?? []);
    this.holding = senses.flatMap(({ holding }) => holding ?? []);
    this.road = senses.flatMap(({ road }) => road ?? []);
    this.buildings = segmentTypes.map(({ name }) => buildings[name]);
    this.isCloister = segmentTypes.map(({ isFinished }) => isFinished === LIKE_A_MONASTERY.isFinished);
    this.isRemote = Array.from(moveTypes, (type) =>
      senses.some(({ remoteMoves }) => remoteMoves?.includes(type?.name)),
    );
    this.isPlanned = Array.from(stepTypes, (type) =>
      senses.some(({ plannedSteps }) => plannedSteps?.includes(type?.name)),
    );
    this.reflexes = Array.from(stepTypes, (type) =>
      senses.flatMap(({ reflexes = [] }) => reflexes).find(({ phase }) => phase === type?.name),
    );
  }
}
