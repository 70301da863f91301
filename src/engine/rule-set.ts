// A game's options, compiled. It numbers only this game's tiles, figures, marks and moves, and throws if they do not fit.
import { gridSpan, mostOpenSquares } from "./board.ts";
import { Hooks } from "./hooks.ts";
import { assertFits, FIGURES_A_PLAYER, type FigureId, indexOfFigure, type KindId, SEGMENTS_A_TILE } from "./ids.ts";
import { FIRST_EXPANSION_MOVE, MAX_LEGAL_MOVES, MOVE_TYPES, SUBJECTS, TARGETS } from "./moves.ts";
import type { ExpansionRules, FigureType, MoveType, SegmentType, StepType } from "./parts.ts";
import { FIRST_EXPANSION_SLOT } from "./position.ts";
import { BASE_SEGMENTS } from "./segments.ts";
import { EXTRA_EDGE, FIELD, Shapes, segmentEntry } from "./shapes.ts";
import { FIRST_EXPANSION_PHASE, PHASES } from "./steps.ts";
import { Mark, MOST_FOLLOWERS, MOST_OPEN_EDGES, MOST_SEGMENTS } from "./tally.ts";
import { inPileOrder, tilesOf } from "./tile-sets.ts";
import type { Segment, TileKind } from "./tiles.ts";
import type { Move } from "./types.ts";
import type { Rules } from "./vocabulary.ts";

/** A kind of figure in this game. `bits` are its indexes among a player's figures. */
export interface FigureKindInGame extends FigureType {
  bits: number;
  /** By kind of tile: the segments that it may take as a follower, a bit each. */
  spots: Uint16Array;
}

/** Followers that go wherever the rules of a segment do not say otherwise. */
export function likeAMeeple(votes: number): NonNullable<FigureType["follower"]> {
  return { goesOn: (type) => !type.notForMeeples, misplaced: "no-such-spot", votes: () => votes };
}

export class RuleSet {
  readonly players: number;
  readonly rules: Readonly<Required<Rules>>;
  /** Every expansion that there is, for telling what is unknown from what is only not in this game. */
  readonly catalogue: readonly ExpansionRules[];
  readonly hooks = new Hooks();
  /** False where no hook has a say in the course of a turn, which then costs one test and not one for each. */
  readonly isHooked: boolean;

  readonly tiles: readonly TileKind[];
  readonly shapes: Shapes;
  /** The start tile, and then any that stay in the box. */
  setAside: KindId[];
  /** By kind of tile: 1 if more than its edges decides where it may go. */
  readonly restricted: Uint8Array;
  mostTiles: number;

  /** These three are indexed by the numbers of their kinds. */
  readonly segmentTypes: SegmentType[] = [...BASE_SEGMENTS];
  readonly moveTypes: MoveType[] = [];
  readonly stepTypes: StepType[] = [];
  readonly figureKinds: FigureKindInGame[] = [];
  readonly followerKinds: FigureKindInGame[] = [];
  /** One player's figures, and those of them that are followers, a bit each. */
  ownedFigures = 0;
  followers = 0;
  readonly meeples: FigureKindInGame;
  readonly pennants: Mark;
  /** What the slots hold as a game begins. */
  readonly firstSlots: number[] = Array(FIRST_EXPANSION_SLOT).fill(0);

  private readonly kindsById: ReadonlyMap<string, KindId>;
  private readonly kindsByIndex: FigureKindInGame[] = [];
  private readonly handles = new Map<ExpansionRules, unknown>();
  private markBits = 0;

  constructor(
    players: number,
    rules: Required<Rules>,
    chosen: readonly ExpansionRules[],
    catalogue: readonly ExpansionRules[],
  ) {
    this.players = players;
    this.rules = rules;
    this.catalogue = catalogue;
    this.tiles = tilesOf(chosen);
    this.kindsById = new Map(this.tiles.map((tile, kind) => [tile.id, kind]));
    this.mostTiles = this.tiles.reduce((sum, tile) => sum + tile.count, 0);
    this.restricted = new Uint8Array(this.tiles.length);
    this.setAside = [this.kindNamed("D")];
    for (const type of chosen.flatMap(({ segments = [] }) => segments)) this.addSegmentType(type);
    this.shapes = new Shapes(
      this.tiles,
      this.segmentTypes.map(({ name }) => name),
    );
    this.pennants = this.addMark((segment) => Number(segment.pennant ?? 0));
    this.meeples = this.addFigure({ name: "meeple", count: 7, follower: likeAMeeple(1) });
    for (const expansion of inPileOrder(chosen)) this.handles.set(expansion, expansion.install(this));
    this.isHooked = this.hooks.joinTheTurn;
    this.assertRoom();
  }

  /** A kind of tile's number, or -1 if it is not in this game. */
  kindNamed(id: string): KindId {
    return this.kindsById.get(id) ?? -1;
  }

  /** By kind of tile: 1 for those that pass a test. */
  kindsWhere(test: (tile: TileKind) => boolean): Uint8Array {
    return Uint8Array.from(this.tiles, (tile) => Number(test(tile)));
  }

  kindOfFigure(figure: FigureId): FigureKindInGame {
    return this.kindsByIndex[indexOfFigure(figure)];
  }

  has(expansion: ExpansionRules): boolean {
    return this.handles.has(expansion);
  }

  /** What an expansion's `install` gave, if it is in this game. */
  handleOf<Handle>(expansion: ExpansionRules<Handle>): Handle | undefined {
    return this.handles.get(expansion) as Handle | undefined;
  }

  /** Reserves slots that `undo` restores, and gives the first. */
  addSlots(count: number, value = 0): number {
    return this.firstSlots.push(...Array<number>(count).fill(value)) - count;
  }

  /** Has every feature keep count of a mark. */
  addMark(countOn: (segment: Segment, tile: TileKind) => number): Mark {
    const onTile = (tile: TileKind): number => tile.segments.reduce((sum, segment) => sum + countOn(segment, tile), 0);
    const mark = new Mark(
      this.markBits,
      this.tiles.reduce((sum, tile) => sum + tile.count * onTile(tile), 0),
    );
    this.markBits = mark.end;
    for (const [kind, tile] of this.tiles.entries()) {
      for (const [index, segment] of tile.segments.entries()) {
        this.shapes.segmentMarks[segmentEntry(kind, index)] += countOn(segment, tile) << mark.shift;
      }
    }
    return mark;
  }

  addFigure(type: FigureType): FigureKindInGame {
    const first = this.kindsByIndex.length;
    assertFits("figures a player", first + type.count, FIGURES_A_PLAYER);
    const { name, count, follower, isFixed } = type;
    const kind = { name, count, follower, isFixed, bits: ((1 << count) - 1) << first, spots: this.spotsFor(type) };
    this.kindsByIndex.push(...Array<FigureKindInGame>(count).fill(kind));
    this.figureKinds.push(kind);
    this.ownedFigures |= kind.bits;
    if (follower) {
      this.followerKinds.push(kind);
      this.followers |= kind.bits;
    }
    return kind;
  }

  /** Gives the number of the step's phase. */
  addStep(type: StepType): number {
    const phase = Math.max(FIRST_EXPANSION_PHASE, this.stepTypes.length);
    assertFits("phases", phase + 1, PHASES);
    this.stepTypes[phase] = type;
    return phase;
  }

  /** Gives the number of the move's type. */
  addMove<Spelled extends Move>(type: MoveType<Spelled>): number {
    const number = Math.max(FIRST_EXPANSION_MOVE, this.moveTypes.length);
    assertFits("types of move", number + 1, MOVE_TYPES);
    this.moveTypes[number] = type as unknown as MoveType;
    return number;
  }

  private addSegmentType(type: SegmentType): void {
    const isEdge = this.tiles.some((tile) =>
      tile.segments.some(({ kind, edges }) => kind === type.name && edges.length > 0),
    );
    if (isEdge)
      assertFits("further kinds of edge", this.segmentTypes[EXTRA_EDGE] === BASE_SEGMENTS[EXTRA_EDGE] ? 1 : 2, 1);
    this.segmentTypes[isEdge ? EXTRA_EDGE : this.segmentTypes.length] = type;
  }

  private spotsFor({ follower }: FigureType): Uint16Array {
    const takes = this.segmentTypes.map(
      (type, kind) => follower?.goesOn(type) && !type.isRemote && (kind !== FIELD || this.rules.farmers),
    );
    return Uint16Array.from(this.tiles, (tile, kind) =>
      tile.segments.reduce(
        (spots, _, index) => (takes[this.shapes.segmentKind[segmentEntry(kind, index)]] ? spots | (1 << index) : spots),
        0,
      ),
    );
  }

  private assertRoom(): void {
    const { mostTiles, tiles, players } = this;
    const segments = tiles.reduce((sum, tile) => sum + (tile.count || 1) * tile.segments.length, players);
    assertFits("shapes", tiles.length * 4, SUBJECTS);
    assertFits("cells", gridSpan(mostTiles) ** 2 / 2, TARGETS);
    assertFits("segments", mostTiles * SEGMENTS_A_TILE, MOST_SEGMENTS);
    assertFits("open edges", 2 * mostOpenSquares(mostTiles), MOST_OPEN_EDGES);
    assertFits("followers", players * FIGURES_A_PLAYER, MOST_FOLLOWERS);
    // Each type of move can be made at most once on each segment, or for each figure.
    const actions = segments * this.followerKinds.length + this.moveTypes.length * players * FIGURES_A_PLAYER;
    assertFits("legal moves", Math.max(4 * mostOpenSquares(mostTiles), actions), MAX_LEGAL_MOVES);
  }
}
