// What each segment of a tile would become on a square, from the features that meet it there.
import { kindOfShape, lowestBit, NOWHERE, SEGMENTS_A_TILE, type SegmentId, type Shape } from "../../engine/ids.ts";
import { FIELD, segmentEntry } from "../../engine/shapes.ts";
import { openEdgesIn } from "../../engine/tally.ts";
import { EIGHTH, type RowWriter } from "../evaluation/rows/writer.ts";
import { PORTS, segmentAtPort } from "../evaluation/tile-odds.ts";
import { COMPANION, FARMED, FORMER, SERVES } from "./inputs.ts";
import type { Outlook } from "./outlook.ts";

/** By segment of the tile: what it would be joined to. */
export const joined = {
  votes: new Int32Array(SEGMENTS_A_TILE),
  marks: new Int32Array(SEGMENTS_A_TILE),
  openEdges: new Int32Array(SEGMENTS_A_TILE),
  patron: new Int32Array(SEGMENTS_A_TILE),
  farmed: new Int32Array(SEGMENTS_A_TILE),
  owner: new Int32Array(SEGMENTS_A_TILE),
  worth: new Float64Array(SEGMENTS_A_TILE),
  /** The worth of the parts that are held now, and what those add to the lead. */
  held: new Float64Array(SEGMENTS_A_TILE),
  lead: new Float64Array(SEGMENTS_A_TILE),
  finish: new Float64Array(SEGMENTS_A_TILE),
  /** How much longer its gaps will stay open than before. Of a field: how many more outlets it has. */
  wait: new Float64Array(SEGMENTS_A_TILE),
  /** The root of one of the parts that are held now. */
  met: new Int16Array(SEGMENTS_A_TILE),
  crowding: new Float64Array(SEGMENTS_A_TILE),
};
const rootsMet = new Int16Array(PORTS);

/** Fills `joined`, but for what the open edges add, and puts the inputs on what was there before. */
export function join(rows: RowWriter, outlook: Outlook, shape: Shape, slot: number): void {
  const { shapes, ruleSet } = rows.position;
  const count = shapes.segmentCount[kindOfShape(shape)];
  for (let index = 0; index < count; index++) {
    const entry = segmentEntry(kindOfShape(shape), index);
    const own = shapes.segmentKind[entry] === FIELD ? Math.sign(shapes.segmentCities[entry]) : 1;
    joined.votes[index] = joined.patron[index] = joined.farmed[index] = 0;
    joined.held[index] = joined.lead[index] = joined.crowding[index] = joined.wait[index] = 0;
    joined.met[index] = NOWHERE;
    joined.marks[index] = shapes.segmentMarks[entry];
    joined.worth[index] = (own + ruleSet.pennants.countIn(joined.marks[index])) * EIGHTH;
    joined.openEdges[index] = openEdgesIn(shapes.segmentTally[entry]);
    joined.finish[index] = 1;
  }
  let met = 0;
  for (let rest = outlook.ports[slot]; rest !== 0; rest &= rest - 1) {
    const port = lowestBit(rest);
    const root = outlook.portRoot[slot * PORTS + port];
    const index = segmentAtPort(shapes, shape, port);
    joined.openEdges[index] -= 2;
    let at = 0;
    while (at < met && rootsMet[at] !== root) at++;
    if (at < met) continue;
    rootsMet[met++] = root;
    absorb(rows, outlook, index, root, slot, port);
  }
  for (let index = 0; index < count; index++) joined.owner[index] = outlook.ownerOf(joined.votes[index]);
}

function absorb(rows: RowWriter, outlook: Outlook, index: number, root: SegmentId, slot: number, port: number): void {
  const { network, odds, stakes, survey, position } = rows;
  const { features, board } = position;
  const kind = features.kindOf(root);
  const votes = stakes.votes[root];
  const worth = outlook.worth[root];
  const finish = survey.finishChance[root];
  joined.votes[index] += votes;
  joined.marks[index] |= features.marks[root];
  joined.openEdges[index] += openEdgesIn(features.tally[root]);
  joined.patron[index] += outlook.patron[root];
  if (outlook.patron[root] !== 0) network.put(SERVES + 4, outlook.patron[root] * finish);
  if (outlook.farmed[root] !== 0) network.put(FARMED + 1, outlook.farmed[root] * finish);
  joined.worth[index] += worth;
  if (kind !== FIELD) joined.finish[index] *= finish / (odds.closingChance(board.frontierNeeds[slot], port) || 1);
  if (kind === FIELD) joined.wait[index]--;
  else joined.wait[index] -= odds.wait(odds.closing(board.frontierNeeds[slot], port));
  joined.farmed[index] += outlook.farmed[root];
  if (votes === 0) return;
  const sign = outlook.signOf(votes);
  joined.met[index] = root;
  joined.held[index] += worth;
  joined.lead[index] += sign * worth;
  if (outlook.companions.includes(root)) network.put(COMPANION + kind, 1);
  if (sign === 0) return;
  const former = FORMER + (kind * 2 + Number(sign < 0)) * 2;
  network.put(former, finish);
  network.put(former + 1, finish * worth);
}
