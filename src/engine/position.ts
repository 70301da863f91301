// The whole state of a game, and the trail that lets any move be taken back. The rules that change it are in turn.ts.
import { Board } from "./board.ts";
import { Features } from "./features.ts";
import { AWAY, Figures, HOME } from "./figures.ts";
import type { Hooks, Reporter } from "./hooks.ts";
import {
  assertFits,
  type Cell,
  type FigureId,
  type KindId,
  kindOfShape,
  type SegmentId,
  type Shape,
  shapeOf,
  type TileId,
} from "./ids.ts";
import { DISCARD, PLACE, subjectOf, typeOf } from "./moves.ts";
import { Pile } from "./pile.ts";
import type { RuleSet } from "./rule-set.ts";
import type { Shapes } from "./shapes.ts";
import { MOST_PENDING, packStep, phaseOfStep, playerOfStep, TILE_PHASE, USUAL_TURN } from "./steps.ts";
import { MAX_PLAYERS } from "./types.ts";

// The first slots are the scores, then come the pending steps, and then what the expansions asked for.
const FIRST_PENDING_SLOT = MAX_PLAYERS;
export const FIRST_EXPANSION_SLOT = FIRST_PENDING_SLOT + MOST_PENDING;

// An entry of the trail is two integers: what changed, tagged in its low bits, and what it was before.
const SLOT_SET = 0;
const FIGURE_MOVED = 1;
const TILE_LAID = 2;
const MOVE_BEGUN = 3;
const TRAIL_A_TILE = 12;

export class Position {
  readonly ruleSet: RuleSet;
  readonly hooks: Hooks;
  readonly isHooked: boolean;
  readonly shapes: Shapes;
  readonly players: number;

  readonly board: Board;
  readonly features: Features;
  readonly figures: Figures;
  readonly pile: Pile;
  /** Read these freely, and write them through `set`. */
  readonly slots: Int32Array;
  readonly scores: Int32Array;

  stage = TILE_PHASE;
  pendingCount = 0;
  turnPlayer = 0;
  turnKind = USUAL_TURN;
  turnNumber = 1;
  moveCount = 0;

  reporter: Reporter | null = null;
  /** By player: what is added to their score in deciding who wins. Only a search sets or reads it. */
  readonly handicaps = new Float64Array(MAX_PLAYERS);

  private trail: Int32Array;
  private trailLength = 0;

  constructor(ruleSet: RuleSet) {
    this.ruleSet = ruleSet;
    this.hooks = ruleSet.hooks;
    this.isHooked = ruleSet.isHooked;
    this.shapes = ruleSet.shapes;
    this.players = ruleSet.players;
    this.board = new Board(ruleSet.shapes, ruleSet.mostTiles);
    this.features = new Features(this.board, ruleSet.shapes, ruleSet.mostTiles);
    this.figures = new Figures(this.features, ruleSet.ownedFigures, ruleSet.followers);
    this.pile = new Pile(ruleSet.tiles, ruleSet.setAside);
    this.slots = new Int32Array(ruleSet.firstSlots.length);
    this.scores = this.slots.subarray(0, MAX_PLAYERS);
    this.trail = new Int32Array(ruleSet.mostTiles * TRAIL_A_TILE);
    this.restart();
  }

  get lastTile(): TileId {
    return this.board.tileCount - 1;
  }

  get lastKind(): KindId {
    return this.board.kindOf(this.lastTile);
  }

  /** The pending step that is being asked. There must be one. */
  get step(): number {
    return this.slots[FIRST_PENDING_SLOT + this.pendingCount - 1];
  }

  get phase(): number {
    return this.pendingCount === 0 ? this.stage : phaseOfStep(this.step);
  }

  get toMove(): number {
    return this.pendingCount === 0 ? this.turnPlayer : playerOfStep(this.step);
  }

  playerAfter(player: number): number {
    return player + 1 === this.players ? 0 : player + 1;
  }

  restart(start: Shape = shapeOf(this.ruleSet.setAside[0], 0)): void {
    this.board.clear();
    this.figures.clear();
    this.pile.refill();
    this.slots.set(this.ruleSet.firstSlots);
    this.features.attach(this.board.lay(start, 0));
    this.stage = TILE_PHASE;
    this.turnKind = USUAL_TURN;
    this.turnNumber = 1;
    this.pendingCount = this.turnPlayer = this.moveCount = this.trailLength = 0;
  }

  /** Marks the point to which `undo` returns. */
  beginMove(move: number): void {
    this.moveCount++;
    const turn = this.turnPlayer | (this.turnKind << 3) | (this.turnNumber << 5);
    this.note(MOVE_BEGUN, this.stage | (this.pendingCount << 3) | (turn << 7), move);
  }

  set(slot: number, value: number): void {
    this.note(SLOT_SET, slot, this.slots[slot]);
    this.slots[slot] = value;
  }

  add(slot: number, amount: number): void {
    this.set(slot, this.slots[slot] + amount);
  }

  addPoints(player: number, points: number): void {
    this.add(player, points);
  }

  pushStep(phase: number, player: number, argument: number): void {
    assertFits("pending steps", this.pendingCount + 1, MOST_PENDING);
    this.set(FIRST_PENDING_SLOT + this.pendingCount++, packStep(phase, player, argument));
  }

  layTile(shape: Shape, cell: Cell): void {
    this.note(TILE_LAID, 0, 0);
    this.features.attach(this.board.lay(shape, cell));
  }

  putFigure(figure: FigureId, segment: SegmentId): void {
    this.note(FIGURE_MOVED, figure, this.figures.segmentOf[figure]);
    this.figures.move(figure, segment);
  }

  sendHome(figure: FigureId): void {
    this.takeOff(figure, HOME);
  }

  /** Takes a figure off the table, but not back to its owner. */
  sendAway(figure: FigureId): void {
    this.takeOff(figure, AWAY);
  }

  undo(): void {
    const { trail } = this;
    this.moveCount--;
    for (;;) {
      this.trailLength -= 2;
      const change = trail[this.trailLength] & 3;
      const what = trail[this.trailLength] >> 2;
      const before = trail[this.trailLength + 1];
      if (change === MOVE_BEGUN) {
        this.reopenMove(what, before);
        return;
      }
      if (change === SLOT_SET) this.slots[what] = before;
      else if (change === FIGURE_MOVED) this.figures.move(what, before);
      else {
        this.features.detach();
        this.board.lift();
      }
    }
  }

  /** Takes moves back until `moveCount` are left. */
  undoTo(moveCount: number): void {
    while (this.moveCount > moveCount) this.undo();
  }

  private reopenMove(state: number, move: number): void {
    this.stage = state & 7;
    this.pendingCount = (state >> 3) & MOST_PENDING;
    this.turnPlayer = (state >> 7) & 7;
    this.turnKind = (state >> 10) & 3;
    this.turnNumber = state >> 12;
    if (typeOf(move) === PLACE || typeOf(move) === DISCARD) this.pile.putBack(kindOfShape(subjectOf(move)));
  }

  private takeOff(figure: FigureId, to: number): void {
    const from = this.figures.segmentOf[figure];
    this.putFigure(figure, to);
    const { figureLeft } = this.hooks;
    for (let at = 0; at < figureLeft.length && from >= 0; at++) figureLeft[at](this, figure, from);
  }

  private note(change: number, what: number, before: number): void {
    const at = this.trailLength;
    if (at === this.trail.length) this.growTrail();
    this.trail[at] = change | (what << 2);
    this.trail[at + 1] = before;
    this.trailLength = at + 2;
  }

  private growTrail(): void {
    const longer = new Int32Array(this.trail.length * 2);
    longer.set(this.trail);
    this.trail = longer;
  }
}
