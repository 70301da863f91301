// Estimates how a game will end, from a position in which a turn has just been made: the scores if it ended now,
// plus what the expansions guess and the network expects to come.
import { HOME } from "../../engine/figures.ts";
import type { FigureId, SegmentId } from "../../engine/ids.ts";
import type { Position } from "../../engine/position.ts";
import { CITY, FIELD, ROAD } from "../../engine/shapes.ts";
import { GAME_OVER } from "../../engine/steps.ts";
import { isFinished } from "../../engine/sum.ts";
import { MAX_PLAYERS } from "../../engine/types.ts";
import { leadOf } from "../chances.ts";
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

/** An evaluation's answer, kept. */
export interface Judgement {
  margins: number[];
  swing: number;
}

/** A farmer is seldom worth a thought with fewer cities than this in sight, of which those a join away count half. */
const FEWEST_CITIES = 1;

export class Evaluator {
  /** The answer: by player, their expected final score less that of the last to move. */
  readonly margins = new Float64Array(MAX_PLAYERS);
  /** How far the margins may still swing: the mean over the rivals. */
  swing = 0.5;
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
    this.swing = 0;
    for (let player = 0; player < position.players; player++) {
      margins[player] = position.scores[player] - position.scores[mover];
      if (player === mover || isOver) continue;
      margins[player] = -(this.describe(player) + network.value(player));
      this.swing += network.swing() / (position.players - 1);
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
    for (let at = 0; at < survey.count; at++) if (stakes.votes[survey.roots[at]] === 0) this.addFree(survey.roots[at]);
    this.leads[rival] = lead;
    return lead + this.head.add();
  }

  /** Whether `evaluateWithFollower` can judge a follower on a segment: one that is the first on its feature, and stays. */
  isPlainClaim(segment: SegmentId): boolean {
    const { position } = this;
    const root = position.features.root[segment];
    if (position.stage === GAME_OVER || this.rows.stakes.votes[root] !== 0 || isFinished(position, segment))
      return false;
    // A spot that is offered all over the board is one that acts on other features.
    return !position.ruleSet.segmentTypes[position.features.kindOf(root)].isRemote;
  }

  /** Of a plain claim: whether it is on a field with hardly a city, and no farmer to join. */
  isIdleClaim(segment: SegmentId): boolean {
    const { survey, stakes } = this.rows;
    const { features } = this.position;
    const { links } = survey;
    const root = features.root[segment];
    if (features.kindOf(root) !== FIELD) return false;
    survey.meet(root);
    let beyond = 0;
    for (let link = links.first[root]; link !== END_OF_LIST; link = links.next[link]) {
      if (stakes.votes[links.target[link]] !== 0) return false;
      beyond = Math.max(beyond, survey.citiesOnlyBeside(links.target[link], root));
    }
    return survey.citiesOnlyBeside(root, END_OF_LIST) + beyond / 2 < FEWEST_CITIES;
  }

  /** Fills `margins` as if the mover had also made a plain claim. It amends the last `evaluate`, which is much quicker. */
  evaluateWithFollower(figure: FigureId, segment: SegmentId): void {
    const { position, rows } = this;
    const { stakes, wants, network } = rows;
    const root = position.features.root[segment];
    const claimer = 1 << (stakes.mover * 4);
    const affected = this.affectedBy(root);
    this.evaluations++;
    this.swing = 0;
    for (let rival = 0; rival < position.players; rival++) {
      if (rival === stakes.mover) continue;
      rows.face(rival);
      rows.sign = -1;
      this.addFree(root);
      if (rows.knowsTactics) this.addFreeCitiesBeside(root);
      let lead = this.leads[rival] - this.addAll(affected, stakes.count);
      rows.sign = 1;
      position.figures.move(figure, segment);
      stakes.add(figure);
      wants.add(root, claimer);
      if (rows.knowsTactics) this.addFreeCitiesBeside(root);
      lead += this.addAll(affected, stakes.count - 1) + this.addHeld(root) + this.head.add();
      this.margins[rival] = -(lead + network.amendedValue(rival));
      this.swing += network.swing() / (position.players - 1);
      wants.add(root, -claimer);
      stakes.dropLast();
      position.figures.move(figure, HOME);
    }
  }

  keepIn(judgement: Judgement): void {
    for (let player = 0; player < this.position.players; player++) judgement.margins[player] = this.margins[player];
    judgement.swing = this.swing;
  }

  /** Fills `margins` without evaluating. */
  recall({ margins, swing }: Judgement): void {
    for (let player = 0; player < margins.length; player++) this.margins[player] = margins[player];
    this.swing = swing;
  }

  /** A player's mean lead over the others, by `margins`. */
  leadOf(player: number): number {
    return leadOf(this.position, this.margins, player);
  }

  /** The held features whose rows a follower on a free one would change, a bit each by their places among the stakes. */
  private affectedBy(root: SegmentId): number {
    const { survey, stakes, wants } = this.rows;
    survey.meet(root);
    let affected = wants.sharers(root) | this.heldWithin(root, 2);
    for (let at = this.position.features.kindOf(root) === FIELD ? stakes.count - 1 : -1; at >= 0; at--)
      if (survey.isBeside(root, stakes.roots[at])) affected |= 1 << at;
    return affected;
  }

  private heldWithin(root: SegmentId, joins: number): number {
    const { links } = this.rows.survey;
    const { votes, place } = this.rows.stakes;
    let held = 0;
    for (let link = links.first[root]; link !== END_OF_LIST; link = links.next[link]) {
      const target = links.target[link];
      if (votes[target] !== 0) held |= 1 << place[target];
      else if (joins > 1) held |= this.heldWithin(target, joins - 1);
    }
    return held;
  }

  /** Adds the rows of those of the first `count` stakes that have their bit, and gives the mover's margin on them. */
  private addAll(bits: number, count: number): number {
    let lead = 0;
    for (let at = 0; at < count && bits !== 0; at++)
      if (bits & (1 << at)) lead += this.addHeld(this.rows.stakes.roots[at]);
    return lead;
  }

  /** Their details tell who farms them. */
  private addFreeCitiesBeside(root: SegmentId): void {
    const { survey, stakes } = this.rows;
    for (let at = this.position.features.kindOf(root) === FIELD ? survey.count - 1 : -1; at >= 0; at--)
      if (stakes.votes[survey.roots[at]] === 0 && survey.isBeside(root, survey.roots[at]))
        this.addFree(survey.roots[at]);
  }

  /** Adds the row of a feature with no follower, if it can still be claimed. */
  private addFree(root: SegmentId): void {
    const { features } = this.position;
    if (features.isClosed(root)) return;
    const kind = features.kindOf(root);
    if (kind === FIELD) addFreeField(this.rows, root);
    else addFreeRoadOrCity(this.rows, root, kind);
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
