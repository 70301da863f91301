// Everything that rows are written from and to, and the inputs that they all have.
// Inputs are numbered within a type of row. Points go in as eighths, so that inputs stay near 1.
import type { Position } from "../../../rules/position.ts";
import type { Network } from "../network.ts";
import { Outlook } from "../outlook.ts";
import { Stakes } from "../stakes.ts";
import { Survey } from "../survey.ts";

const BIAS = 0;
const TIME_LEFT = 1;
const END_NEAR = 2;
const BYSTANDERS = 3;
const WORTH = 4;
const WORTH_BY_TIME = 5;

export const EIGHTH = 0.125;

export class Sheet {
  readonly position: Position;
  readonly network: Network;
  readonly outlook: Outlook;
  readonly survey: Survey;
  readonly stakes: Stakes;

  /** About 1 at the start and 0 at the end; and the reverse, rising late. */
  timeLeft = 0.5;
  endNear = 0.5;
  /** For the benchmark that shows what knowing the cathedrals is worth. */
  blindToCathedrals = false;

  constructor(position: Position, network: Network) {
    this.position = position;
    this.network = network;
    this.outlook = new Outlook(position);
    this.survey = new Survey(position, this.outlook);
    this.stakes = new Stakes(position);
  }

  updateTime(): void {
    const rounds = this.position.pile.size / this.position.players;
    this.timeLeft = rounds / (18 + rounds / 2);
    this.endNear = 3 / (3 + rounds);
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
