// A quick guess at how good a placement is, made without laying the tile. It picks the few that are worth evaluating.
// The network learns it from the evaluation's own choices.
import { subjectOf, targetOf } from "../../engine/moves.ts";
import { HUNCH, MOVERS } from "../evaluation/network.ts";
import type { RowWriter } from "../evaluation/rows/writer.ts";
import { approaches } from "../evaluation/survey.ts";
import { putExposure } from "./exposure.ts";
import { CLOISTERS, MOVER_OUT, MOVER_SHORT, SQUARE } from "./inputs.ts";
import { join } from "./joins.ts";
import { lookBeside } from "./neighbours.ts";
import { Outlook } from "./outlook.ts";
import { putSegments } from "./segments.ts";
import { Ways } from "./ways.ts";

export class Hunches {
  private readonly outlook: Outlook;
  private readonly ways: Ways;
  private readonly rows: RowWriter;

  constructor(rows: RowWriter) {
    this.rows = rows;
    this.outlook = new Outlook(rows);
    this.ways = new Ways(rows);
  }

  /** Call when a tile is due, and the board is surveyed. */
  takeOutlook(): void {
    this.outlook.take();
    this.ways.take(this.outlook);
  }

  /** Writes a placement's row, and gives its guess in points. Only differences mean anything. The outlook must be taken. */
  of(move: number): number {
    const { rows, outlook } = this;
    const { network, odds, position } = rows;
    const { board } = position;
    const shape = subjectOf(move);
    const slot = board.slotAt(targetOf(move));
    const meeples = rows.freeMeeples(position.turnPlayer);
    const fill = odds.ever[odds.fitting(board.frontierNeeds[slot])];
    rows.begin(HUNCH, MOVERS);
    network.put(meeples === 0 ? MOVER_OUT : MOVER_SHORT, 1 / Math.max(1, meeples));
    network.put(SQUARE, 1 - fill);
    network.put(SQUARE + 1, approaches(board, slot) * 0.5);
    if (outlook.cloisterChances[slot] !== 0 || outlook.cloisters[slot] !== 0) {
      network.put(CLOISTERS, outlook.cloisters[slot]);
      network.put(CLOISTERS + 1, outlook.cloisterChances[slot]);
      network.put(CLOISTERS + 2, outlook.cloisterChances[slot] * (1 / fill - 1));
    }
    join(rows, outlook, shape, slot);
    for (let side = 0; side < 4; side++) lookBeside(rows, outlook, this.ways, shape, slot, side);
    this.ways.putFilled(slot);
    putExposure(rows, outlook, shape, slot);
    putSegments(rows, outlook, shape, slot);
    network.endRow();
    return network.valueOfRow();
  }
}
