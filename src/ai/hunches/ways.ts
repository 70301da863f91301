// The joins that matter to someone, square by square, and what a tile on or beside their square does to them.
import { mostOpenSquares } from "../../engine/board.ts";
import { END_OF_LIST } from "../evaluation/links.ts";
import type { RowWriter } from "../evaluation/rows/writer.ts";
import { FOR_MINE, FOR_THEIRS, GAIN, LOSS, WAYS_A_KIND, WAYS_CHANGED, WAYS_FILLED } from "./inputs.ts";
import type { Outlook } from "./outlook.ts";

export class Ways {
  private readonly rows: RowWriter;
  /** By slot, as a linked list of the survey's ways. Each has its place in a table of inputs, and its points in eighths. */
  private readonly first: Int16Array;
  private readonly next: Int16Array;
  private readonly input: Uint8Array;
  private readonly points: Float64Array;

  constructor(rows: RowWriter) {
    const { length } = rows.survey.links.waySlot;
    this.rows = rows;
    this.first = new Int16Array(mostOpenSquares(rows.position.ruleSet.mostTiles));
    this.next = new Int16Array(length);
    this.input = new Uint8Array(length);
    this.points = new Float64Array(length);
  }

  take(outlook: Outlook): void {
    const { survey, stakes, position } = this.rows;
    const { links } = survey;
    this.first.fill(END_OF_LIST, 0, position.board.frontierCount);
    for (let way = 0; way < links.wayCount; way++) {
      const one = links.wayRoot[way];
      const other = links.wayOtherRoot[way];
      const votes = stakes.votes[one];
      const otherVotes = stakes.votes[other];
      if (votes + otherVotes === 0) continue;
      const swing = outlook.swingOf(votes, outlook.worth[one], otherVotes, outlook.worth[other]);
      let group = swing > 0 ? GAIN : LOSS;
      this.points[way] = Math.abs(swing);
      if (votes === 0 || otherVotes === 0) {
        group = outlook.signOf(votes + otherVotes) > 0 ? FOR_MINE : FOR_THEIRS;
        this.points[way] = (outlook.worth[one] + outlook.worth[other]) / 2;
      }
      if (this.points[way] === 0) continue;
      this.input[way] = (position.features.kindOf(one) * WAYS_A_KIND + group) * 2;
      this.next[way] = this.first[links.waySlot[way]];
      this.first[links.waySlot[way]] = way;
    }
  }

  putFilled(slot: number): void {
    this.put(WAYS_FILLED, slot, this.rows.position.board.frontierNeeds[slot], 1);
  }

  /** The square is left with other needs. */
  putChanged(slot: number, needs: number): void {
    this.put(WAYS_CHANGED, slot, this.rows.position.board.frontierNeeds[slot], -1);
    this.put(WAYS_CHANGED, slot, needs, 1);
  }

  private put(first: number, slot: number, needs: number, sign: number): void {
    const { network, odds, survey } = this.rows;
    for (let way = this.first[slot]; way !== END_OF_LIST; way = this.next[way]) {
      const joiners = odds.joining(needs, survey.links.wayPort[way], survey.links.wayOtherPort[way]);
      if (joiners === 0) continue;
      const likely = sign * odds.ever[joiners] * this.points[way];
      network.put(first + this.input[way], likely);
      network.put(first + this.input[way] + 1, (likely * joiners) / odds.fitting(needs));
    }
  }
}
