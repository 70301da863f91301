// What one of a tile's edges would do to the empty square beyond it: to its own feature, and to those that need the square.
import { type Cell, lowestBit, opposite, type SegmentId, type Shape } from "../../engine/ids.ts";
import { FIELD, ROAD, SIDE_DIGIT, sideEntry } from "../../engine/shapes.ts";
import type { RowWriter } from "../evaluation/rows/writer.ts";
import { PORTS, segmentAtPort } from "../evaluation/tile-odds.ts";
import { CLOISTERS, FARMED, HINDERS, HINDRANCES, NEAR_SWINGS, NEARS } from "./inputs.ts";
import { joined } from "./joins.ts";
import { FREE, OPEN, type Outlook } from "./outlook.ts";
import type { Ways } from "./ways.ts";

const [LOST, LOST_WORTH, KILLED, TOUCHED, DELAYED] = HINDRANCES.keys();

/** The edge being looked at, and the needs of the square beyond it without the tile and with it. */
const edge = { shape: 0 as Shape, side: 0, kind: 0, before: 0, after: 0 };

/** Adds to `joined` what the edge leaves its own segments to hope for. */
function leaveOpen({ odds, position: { board, shapes } }: RowWriter, cell: Cell): void {
  const { shape, side, kind, after } = edge;
  const facing = opposite(side) * 3;
  const fill = odds.ever[odds.fitting(after)];
  let crowding = 0;
  for (let other = 0; other < 4; other++)
    if (other !== opposite(side) && board.slotAt(board.cellBeside(cell, other)) >= 0) crowding++;
  for (let part = kind < ROAD ? 0 : 2; part >= 0; part--) {
    const index = segmentAtPort(shapes, shape, side * 3 + part);
    joined.crowding[index] += crowding * fill;
    if (kind === FIELD || part > 0) joined.wait[index] += fill;
    else if (kind <= ROAD) {
      joined.finish[index] *= odds.closingChance(after, facing);
      joined.wait[index] += odds.wait(odds.closing(after, facing));
    }
  }
}

/** Of a feature that meets the square at `port`. `sign` is what its points do to the lead. */
function putHindrance(rows: RowWriter, outlook: Outlook, root: SegmentId, port: number, sign: number): void {
  const { network, odds, survey } = rows;
  const { before, after } = edge;
  const kind = rows.position.features.kindOf(root);
  const worth = outlook.worth[root];
  const had = kind === FIELD ? odds.ever[odds.fitting(before)] : odds.closingChance(before, port);
  const has = kind === FIELD ? odds.ever[odds.fitting(after)] : odds.closingChance(after, port);
  const lost = 2 * survey.finishChance[root] * (1 - has / (had || 1));
  if (outlook.farmed[root] !== 0) network.put(FARMED + 2, outlook.farmed[root] * lost);
  if (sign === 0) return;
  const first = HINDERS + (kind * 2 + Number(sign < 0)) * HINDRANCES.length;
  network.put(first + LOST, lost);
  network.put(first + LOST_WORTH, lost * worth);
  network.put(first + TOUCHED, worth * survey.finishChance[root]);
  if (kind !== FIELD)
    network.put(first + DELAYED, 2 * (odds.wait(odds.closing(after, port)) - odds.wait(odds.closing(before, port))));
  if (has === 0) network.put(first + KILLED, lost);
}

/** How one more tile could join the edge's segments to that feature, which is held. */
function putNearing(rows: RowWriter, outlook: Outlook, root: SegmentId, port: number, sign: number): void {
  const { network, odds, stakes } = rows;
  const { features, shapes } = rows.position;
  const { shape, side, after } = edge;
  const kind = features.kindOf(root);
  const worth = outlook.worth[root];
  for (let part = edge.kind < ROAD ? 0 : 2; part >= 0; part--) {
    const joiners = odds.linking(after, port, opposite(side) * 3 + part);
    if (joiners === 0) continue;
    const chance = odds.ever[joiners];
    // Seen from the other square, the banks of a road change places.
    const index = segmentAtPort(shapes, shape, side * 3 + ((3 - part) % 3));
    const owner = joined.owner[index];
    if (owner === FREE || joined.met[index] === root) continue;
    const nears = NEARS + ((kind * FREE + owner) * 2 + Number(sign <= 0)) * 2;
    network.put(nears, chance * 0.5);
    network.put(nears + 1, chance * worth);
    const votes = owner === OPEN ? 1 << (stakes.mover * 4) : joined.votes[index];
    const swing = chance * outlook.swingOf(votes, joined.worth[index], stakes.votes[root], worth);
    if (swing === 0 || (owner === OPEN && swing < 0)) continue;
    const input = NEAR_SWINGS + (kind * 2 + Number(owner === OPEN)) * 2;
    network.put(input, swing);
    network.put(input + 1, (swing * joiners) / odds.fitting(after));
  }
}

export function lookBeside(
  rows: RowWriter,
  outlook: Outlook,
  ways: Ways,
  shape: Shape,
  slot: number,
  side: number,
): void {
  const { network, odds, stakes } = rows;
  const { board, shapes } = rows.position;
  const cell = board.cellBeside(board.frontierCell[slot], side);
  if (board.tileAt(cell) >= 0) return;
  const beside = board.slotAt(cell);
  edge.shape = shape;
  edge.side = side;
  edge.kind = shapes.sideKind[sideEntry(shape, side)];
  edge.before = beside < 0 ? 0 : board.frontierNeeds[beside];
  edge.after = edge.before + (edge.kind + 1) * SIDE_DIGIT[opposite(side)];
  leaveOpen(rows, cell);
  if (beside < 0) return;
  ways.putChanged(beside, edge.after);
  const cloisters = outlook.cloisterChances[beside];
  if (cloisters !== 0) {
    const fill = odds.ever[odds.fitting(edge.after)];
    network.put(CLOISTERS + 3, 2 * cloisters * (1 - fill / (odds.ever[odds.fitting(edge.before)] || 1)));
    if (fill === 0) network.put(CLOISTERS + 4, cloisters);
  }
  for (let rest = outlook.heldPorts[beside]; rest !== 0; rest &= rest - 1) {
    const port = lowestBit(rest);
    const root = outlook.portRoot[beside * PORTS + port];
    const sign = outlook.signOf(stakes.votes[root]) + outlook.patron[root];
    putHindrance(rows, outlook, root, port, sign);
    if (stakes.votes[root] !== 0) putNearing(rows, outlook, root, port, sign);
  }
}
