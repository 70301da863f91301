// Estimates how a game will end, from a position in which a turn has just been made: the scores if it ended now,
// plus what the expansions guess and the network expects to come.
import { HOME } from "../../engine/figures.ts";
import type { FigureId, SegmentId } from "../../engine/ids.ts";
import type { Position } from "../../engine/position.ts";
import { CITY, FIELD, ROAD } from "../../engine/shapes.ts";
import { GAME_OVER } from "../../engine/steps.ts";
import { isFinished } from "../../engine/sum.ts";
import { MAX_PLAYERS } from "../../engine/types.ts";
import { EXPANSION_SENSES } from "../expansions.ts";
import { Hunches } from "../hunches/hunches.ts";
import { type BuildingRow, type ExpansionSense, Senses } from "../senses.ts";
import { lastMover } from "../turn-order.ts";
import { MOVERS, NEITHERS, type Network, RIVALS } from "./network.ts";
import { addFreeField, addHeldField } from "./rows/fields.ts";
import { addFreeRoadOrCity, addHeldCloister, addHeldForGood, addHeldRoadOrCity } from "./rows/finishable.ts";
import { Head } from "./rows/head.ts";
import { RowWriter } from "./rows/writer.ts";
import { END_OF_LIST } from "./survey.ts";

export class Evaluator {
  /** The answer: by player, their expected final score less that of the last to move. */
  readonly margins = new Float64Array(MAX_PLAYERS);
  readonly position: Position;
  readonly senses: Senses;
  readonly rows: RowWriter;
  readonly hunches: Hunches;
  evaluations = 0;

  private readonly head: Head;
  private readonly buildingRows: BuildingRow[];
  /** By rival: the mover's lead by scores and held features, as of the last `evaluate`. */
  private readonly leads = new Float64Array(MAX_PLAYERS);

  constructor(position: Position, network: Network, known: readonly ExpansionSense[] = EXPANSION_SENSES) {
    this.position = position;
    this.senses = new Senses(position, known);
    this.rows = new RowWriter(position, network, this.senses);
    this.head = new Head(this.rows);
    this.hunches = new Hunches(this.rows);
    this.buildingRows = this.senses.buildings.map(
      (building, kind) => building?.row ?? (this.senses.isCloister[kind] ? addHeldCloister : addHeldForGood),
    );
  }

  /** Call when more has changed than the figures, or where the last tile lies. */
  prepare(): void {
    this.rows.odds.update();
    this.rows.updateTime();
    this.rows.survey.settle(this.position.lastTile);
    this.head.countPile();
    for (const countPile of this.senses.countPile) countPile();
  }

  /** Call when the last tile has moved. */
  surveyBoard(): void {
    this.rows.survey.take();
  }

  /** Fills `margins`. */
  evaluate(): void {
    const { position, margins } = this;
    const { stakes, network } = this.rows;
    const mover = lastMover(position);
    const isOver = position.stage === GAME_OVER;
    stakes.mover = mover;
    stakes.collect();
    if (!isOver) {
      this.rows.wants.collect(stakes);
      this.head.countAwards();
    }
    this.evaluations++;
    for (let player = 0; player < position.players; player++) {
      margins[player] =
        player === mover || isOver
          ? position.scores[player] - position.scores[mover]
          : -(this.describe(player) + network.value(player));
    }
  }

  /** All three of the above. */
  evaluateAfresh(): void {
    this.prepare();
    this.surveyBoard();
    this.evaluate();
  }

  /** Writes the rows for the mover against one rival, and gives the lead that the network's estimate is added to. */
  describe(rival: number): number {
    const { stakes, survey } = this.rows;
    let lead = this.position.scores[stakes.mover] - this.position.scores[rival];
    this.rows.face(rival);
    for (let at = 0; at < stakes.count; at++) survey.meet(stakes.roots[at]);
    for (let at = 0; at < stakes.count; at++) lead += this.addHeld(stakes.roots[at]);
    for (let at = 0; at < survey.count; at++)
      if (stakes.votes[survey.roots[at]] === 0) this.addFree(survey.roots[at], 1);
    this.leads[rival] = lead;
    return lead + this.head.add();
  }

  /** Whether a follower on a segment would change no row but that feature's, as of the last `evaluate`. */
  isIsolated(segment: SegmentId): boolean {
    const { survey, stakes } = this.rows;
    const { position } = this;
    const { features } = position;
    const root = features.root[segment];
    if (position.stage === GAME_OVER || stakes.votes[root] !== 0 || isFinished(position, segment)) return false;
    // A spot that is offered all over the board is one that acts on other features.
    if (position.ruleSet.segmentTypes[position.features.kindOf(root)].isRemote) return false;
    survey.meet(root);
    for (let at = features.kindOf(root) === FIELD ? stakes.count - 1 : -1; at >= 0; at--)
      if (survey.isBeside(root, stakes.roots[at])) return false;
    return !this.isLinkedToHeld(root, 2) && !this.rows.wants.isShared(root);
  }

  /** Fills `margins` as if the mover had also put a follower on an isolated segment. Much quicker than `evaluate`. */
  evaluateWithFollower(figure: FigureId, segment: SegmentId): void {
    const { position } = this;
    const { stakes, network } = this.rows;
    const root = position.features.root[segment];
    position.figures.move(figure, segment);
    stakes.add(figure);
    this.evaluations++;
    for (let rival = 0; rival < position.players; rival++) {
      if (rival === stakes.mover) continue;
      this.rows.face(rival);
      this.addFree(root, -1);
      const lead = this.leads[rival] + this.addHeld(root) + this.head.add();
      this.margins[rival] = -(lead + network.amendedValue(rival));
    }
    stakes.dropLast();
    position.figures.move(figure, HOME);
  }

  /** A player's mean lead over the others, by `margins`. */
  leadOf(player: number): number {
    const { players } = this.position;
    let sum = 0;
    for (let other = 0; other < players; other++) sum += this.margins[player] - this.margins[other];
    return sum / (players - 1);
  }

  private isLinkedToHeld(root: number, joins: number): boolean {
    const { survey, stakes } = this.rows;
    for (let link = survey.firstLink[root]; link !== END_OF_LIST; link = survey.nextLink[link]) {
      const target = survey.linkTarget[link];
      if (stakes.votes[target] !== 0 || (joins > 1 && this.isLinkedToHeld(target, joins - 1))) return true;
    }
    return false;
  }

  /** Adds the row of a feature with no follower, if it can still be claimed. */
  private addFree(root: SegmentId, sign: number): void {
    const { features } = this.position;
    if (features.isClosed(root)) return;
    const kind = features.kindOf(root);
    if (kind === FIELD) addFreeField(this.rows, root, sign);
    else addFreeRoadOrCity(this.rows, root, kind, sign);
  }

  /** Adds the row of a feature with followers, and gives the mover's margin on it. */
  private addHeld(root: SegmentId): number {
    const { rows } = this;
    const votes = rows.stakes.votes[root];
    const kind = this.position.features.kindOf(root);
    if (rows.stakes.leadersVotes(votes) === 0) return 0;
    const outcome = rows.stakes.outcome(votes);
    const pool = outcome === 0 ? NEITHERS : outcome > 0 ? MOVERS : RIVALS;
    if (kind === FIELD) return outcome * addHeldField(rows, root, pool);
    if (kind === CITY || kind === ROAD) return outcome * addHeldRoadOrCity(rows, root, kind, pool);
    return outcome * this.buildingRows[kind](rows, root, pool);
  }
}
