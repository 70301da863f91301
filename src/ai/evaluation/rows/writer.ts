// Everything that rows are written from and to, and the inputs that they all have.
// Points go in as eighths, so that inputs stay near 1.
import type { Position } from "../../../engine/position.ts";
import { FIRST_EDITION_POINTS_A_CITY, POINTS_A_CITY } from "../../../engine/segments.ts";
import type { Senses } from "../../senses.ts";
import { BIAS, BYSTANDERS, END_NEAR, featureInput, TIME_LEFT } from "../inputs.ts";
import type { Network } from "../network.ts";
import { Rates } from "../rates.ts";
import { Stakes } from "../stakes.ts";
import { Survey } from "../survey.ts";
import { TileOdds } from "../tile-odds.ts";

const WORTH = featureInput("worth");
const WORTH_BY_TIME = featureInput("worth by time");

export const EIGHTH = 0.125;

export class RowWriter {
  readonly position: Position;
  readonly network: Network;
  readonly senses: Senses;
  readonly odds: TileOdds;
  readonly survey: Survey;
  readonly stakes: Stakes;
  readonly rates: Rates;
  readonly pointsACity: number;

  /** About 1 at the start and 0 at the end; and the reverse, rising late. */
  timeLeft = 0.5;
  endNear = 0.5;
  /** From 1 down to 0, falling late: how likely a piece in hand is still to find a use. */
  usable = 0.5;

  constructor(position: Position, network: Network, senses: Senses) {
    this.position = position;
    this.network = network;
    this.senses = senses;
    this.odds = new TileOdds(position);
    this.survey = new Survey(position, this.odds);
    this.stakes = new Stakes(position);
    this.rates = new Rates(position);
    this.pointsACity =
      position.ruleSet.rules.fieldScoring === "first-edition" ? FIRST_EDITION_POINTS_A_CITY : POINTS_A_CITY;
  }

  updateTime(): void {
    const rounds = this.position.pile.size / this.position.players;
    this.timeLeft = rounds / (18 + rounds / 2);
    this.endNear = 3 / (3 + rounds);
    this.usable = rounds / (6 + rounds);
  }

  begin(type: number, pool: number, sign: number): void {
    const { network } = this;
    network.beginRow(type, pool, sign);
    network.put(BIAS, 1);
    network.put(TIME_LEFT, this.timeLeft);
    network.put(END_NEAR, this.endNear);
    if (this.position.players > 2) network.put(BYSTANDERS, 2 - 4 / this.position.players);
  }

  putWorth(worth: number): void {
    this.network.put(WORTH, worth);
    this.network.put(WORTH_BY_TIME, worth * this.timeLeft);
  }
}
