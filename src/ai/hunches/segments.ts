// The inputs on a tile's own segments, as they would be once joined.
import { kindOfShape, type Shape } from "../../engine/ids.ts";
import { FIELD, MONASTERY, ROAD, segmentEntry } from "../../engine/shapes.ts";
import type { RowWriter } from "../evaluation/rows/writer.ts";
import {
  ADDED,
  BUILDS,
  CLAIMS,
  CLOSED,
  CLOSED_WORTH,
  COUNT,
  CROWDED,
  DEAD,
  FARMED,
  FINISH,
  FINISH_WORTH,
  GAPS,
  JOINED,
  JOINS,
  KINDS,
  MARKED,
  SERVES,
  SWINGS,
  WAIT,
  WORTH,
} from "./inputs.ts";
import { joined } from "./joins.ts";
import { FREE, MINE, OPEN, type Outlook, OWNERS, THEIRS } from "./outlook.ts";

const bestClaims = new Float64Array(KINDS.length);

export function putSegments(rows: RowWriter, outlook: Outlook, shape: Shape, slot: number): void {
  const { network, position } = rows;
  const { shapes, ruleSet } = position;
  const tileKind = kindOfShape(shape);
  let roads = 0;
  let roadsFinish = 1;
  let building = 0;
  bestClaims.fill(0);
  for (let index = shapes.segmentCount[tileKind] - 1; index >= 0; index--) {
    const kind = shapes.segmentKind[segmentEntry(tileKind, index)];
    if (kind >= MONASTERY) building = kind;
    if (kind > ROAD) continue;
    const owner = joined.owner[index];
    const worth = joined.worth[index];
    const gaps = joined.openEdges[index];
    const finish = gaps <= 0 ? 1 : Math.min(1, joined.finish[index]);
    const first = JOINS + (kind * OWNERS.length + owner) * JOINED.length;
    network.put(first + COUNT, 0.5);
    network.put(first + WORTH, worth);
    if (owner < OPEN) {
      const sign = Number(owner === MINE) - Number(owner === THEIRS);
      const swing = sign * joined.held[index] - joined.lead[index];
      network.put(first + ADDED, 2 * (worth - joined.held[index]));
      network.put(SWINGS + kind * 2 + 1, rows.stakes.lead(joined.votes[index]) - sign);
      if (Math.abs(swing) > 0.01) network.put(SWINGS + kind * 2, swing);
    }
    if (owner === OPEN) bestClaims[kind] = Math.max(bestClaims[kind], kind === FIELD ? worth : worth * (1 + finish));
    if (kind === FIELD && owner < OPEN) {
      network.put(first + WAIT, 0.5 * joined.wait[index] * worth);
      network.put(first + CROWDED, 0.5 * joined.crowding[index] * worth);
    }
    if (kind === FIELD) continue;
    if (finish === 0) network.put(first + DEAD, 1);
    else if (joined.crowding[index] > 0) network.put(first + CROWDED, joined.crowding[index] * (0.25 + worth));
    if (kind === ROAD) {
      roads += worth;
      roadsFinish *= finish;
    }
    if (joined.marks[index] >> ruleSet.pennants.end !== 0) network.put(first + MARKED, worth);
    if (gaps > 0) network.put(first + GAPS, gaps * 0.33);
    if (owner < FREE) network.put(first + WAIT, 2 * joined.wait[index]);
    network.put(first + (gaps > 0 ? FINISH : CLOSED), finish);
    network.put(first + (gaps > 0 ? FINISH_WORTH : CLOSED_WORTH), finish * worth);
    if (joined.farmed[index] !== 0) network.put(FARMED, joined.farmed[index] * finish);
    const patron = joined.patron[index];
    if (patron === 0) continue;
    network.put(SERVES, patron);
    network.put(SERVES + 1, patron * worth);
    network.put(SERVES + 2, patron * finish);
    network.put(SERVES + 3, patron * gaps * 0.5);
    network.put(SERVES + 5, patron * joined.wait[index] * 2);
    if (gaps <= 0) network.put(SERVES + 6, patron);
  }
  for (let kind = 0; kind < KINDS.length; kind++)
    if (bestClaims[kind] > 0) network.put(CLAIMS + kind, bestClaims[kind]);
  if (building !== 0 && outlook.canClaim) putBuilding(rows, building, slot, roads, roadsFinish);
}

function putBuilding(rows: RowWriter, kind: number, slot: number, roads: number, roadsFinish: number): void {
  const { network, odds, senses, position } = rows;
  const { board } = position;
  const first = BUILDS + (senses.isCloister[kind] ? 0 : 4);
  let neighbours = 0;
  let finish = 1;
  for (let index = 0; index < 8; index++) {
    const cell = board.cellAround(board.frontierCell[slot], index);
    if (board.tileAt(cell) >= 0) neighbours++;
    else if (board.slotAt(cell) >= 0) finish *= odds.ever[odds.fitting(board.frontierNeeds[board.slotAt(cell)])];
  }
  network.put(first, 1);
  network.put(first + 1, neighbours * 0.25);
  network.put(first + 2, senses.isCloister[kind] ? finish : roadsFinish);
  network.put(first + 3, 2 * roads);
}
