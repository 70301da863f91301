// Everything that rows are written from and to, and the inputs that they all have.
// Points go in as eighths, so that inputs stay near 1.
import { countBits, type SegmentId } from "../../../engine/ids.ts";
import type { Position } from "../../../engine/position.ts";
import { FIRST_EDITION_POINTS_A_CITY, POINTS_A_CITY } from "../../../engine/segments.ts";
import { FIELD } from "../../../engine/shapes.ts";
import type { Senses } from "../../senses.ts";
import { chancesOfDrawing } from "../draw-odds.ts";
import { BIAS, BYSTANDERS, detail, END_NEAR, featureInput, RIVAL_OUT, RIVAL_SHORT, TIME_LEFT } from "../inputs.ts";
import { type Network, RIVALS } from "../network.ts";
import { Rates } from "../rates.ts";
import { Stakes } from "../stakes.ts";
import { Survey } from "../survey.ts";
import { TileOdds } from "../tile-odds.ts";
import { Wants } from "../wants.ts";

const WORTH = featureInput("worth");
const WORTH_BY_TIME = featureInput("worth by time");
const RIVAL_FAR = detail("rival far");
const RIVAL_NEXT = detail("rival next");
const BYSTANDERS_OUT = detail("bystanders out of meeples");

export const EIGHTH = 0.125;

/** What a player can still hope to draw. */
export interface Luck {
  draws: number;
  /** By a number of tiles: the chance of one of them, and the same once a draw has gone on something else. */
  ever: Float64Array;
  afterOne: Float64Array;
}

export class RowWriter {
  readonly position: Position;
  readonly network: Network;
  readonly senses: Senses;
  readonly odds: TileOdds;
  readonly survey: Survey;
  readonly stakes: Stakes;
  readonly wants: Wants;
  readonly rates: Rates;
  readonly pointsACity: number;

  /** About 1 at the start and 0 at the end; and the reverse, rising late. */
  timeLeft = 0.5;
  endNear = 0.5;
  /** From 1 down to 0, falling late: how likely a piece in hand is still to find a use. */
  usable = 0.5;
  /** -1 while rows are written that take earlier ones out of the sums. */
  sign = 1;
  /** Whether rows tell of the players besides the mover and the rival. */
  knowsBystanders = false;
  /** Whether they have the details that only the weights for plain games of two read. */
  knowsTactics = false;

  /** The followers that can go wherever a meeple can, and how many of them the rival has free. */
  private readonly meepleBits: number;
  private rivalsMeeples = 0;
  /** The share of the others who have none. */
  private bystandersOut = 0.5;
  /** By the turns that a player has to wait. */
  private readonly lucks: Luck[];

  constructor(position: Position, network: Network, senses: Senses) {
    this.position = position;
    this.network = network;
    this.senses = senses;
    this.odds = new TileOdds(position);
    this.survey = new Survey(position, this.odds);
    this.stakes = new Stakes(position);
    this.wants = new Wants(position, this.survey, senses);
    this.rates = new Rates(position);
    const { ever } = this.odds;
    this.lucks = Array.from({ length: position.players }, () => ({ draws: 0, ever, afterOne: ever }));
    const { followerKinds, segmentTypes } = position.ruleSet;
    this.meepleBits = followerKinds.reduce(
      (all, { bits, follower }) => (follower?.goesOn(segmentTypes[FIELD]) ? all | bits : all),
      0,
    );
    this.pointsACity =
      position.ruleSet.rules.fieldScoring === "first-edition" ? FIRST_EDITION_POINTS_A_CITY : POINTS_A_CITY;
  }

  updateTime(): void {
    const { players, pile } = this.position;
    const rounds = pile.toCome / players;
    this.timeLeft = rounds / (18 + rounds / 2);
    this.endNear = 3 / (3 + rounds);
    this.usable = rounds / (6 + rounds);
    for (let wait = 0; wait < players; wait++) {
      const luck = this.lucks[wait];
      luck.draws = Math.max(0, Math.ceil((pile.toCome - wait) / players));
      luck.ever = chancesOfDrawing(pile.size, luck.draws);
      luck.afterOne = chancesOfDrawing(pile.size - 1, luck.draws - 1);
    }
  }

  luckOf(player: number): Luck {
    const { players } = this.position;
    return this.lucks[(player - this.stakes.mover - 1 + players) % players];
  }

  /** Of the features of a pool. One that is tied is seen as the mover's. */
  holderOf(pool: number): number {
    return pool === RIVALS ? this.stakes.rival : this.stakes.mover;
  }

  challengerOf(pool: number): number {
    return pool === RIVALS ? this.stakes.mover : this.stakes.rival;
  }

  freeMeeples(player: number): number {
    return countBits(this.position.figures.free[player] & this.meepleBits);
  }

  /** The fields beside a city that the mover would score, less those that the rival would. */
  farmersBeside(city: SegmentId): number {
    const { stakes, survey } = this;
    let farmed = 0;
    for (let at = 0; at < stakes.count; at++) {
      const field = stakes.roots[at];
      if (survey.isBeside(field, city)) farmed += stakes.outcome(stakes.votes[field]);
    }
    return farmed;
  }

  /** Starts afresh, on the rows of the mover against one rival. */
  face(rival: number): void {
    this.stakes.rival = rival;
    this.rivalsMeeples = this.freeMeeples(rival);
    this.network.clearRows();
    const { players } = this.position;
    this.knowsBystanders = players > 2 && this.network.readsDetails;
    this.knowsTactics = players === 2 && this.network.readsDetails;
    if (!this.knowsBystanders) return;
    this.bystandersOut = 0;
    for (let other = 0; other < players; other++)
      if (other !== rival && other !== this.stakes.mover && this.freeMeeples(other) === 0)
        this.bystandersOut += 1 / (players - 2);
  }

  begin(type: number, pool: number): void {
    const { network } = this;
    network.beginRow(type, pool, this.sign);
    network.put(BIAS, 1);
    network.put(TIME_LEFT, this.timeLeft);
    network.put(END_NEAR, this.endNear);
    if (this.rivalsMeeples === 0) network.put(RIVAL_OUT, 1);
    else network.put(RIVAL_SHORT, 1 / this.rivalsMeeples);
    if (this.position.players > 2) network.put(BYSTANDERS, 2 - 4 / this.position.players);
    if (!this.knowsBystanders) return;
    const wait = this.stakes.rivalsWait;
    if (wait === 0) network.put(RIVAL_NEXT, 1);
    else if (wait > 1) network.put(RIVAL_FAR, 1 - 1 / wait);
    if (this.bystandersOut > 0) network.put(BYSTANDERS_OUT, this.bystandersOut);
  }

  putWorth(worth: number): void {
    this.network.put(WORTH, worth);
    this.network.put(WORTH_BY_TIME, worth * this.timeLeft);
  }
}
