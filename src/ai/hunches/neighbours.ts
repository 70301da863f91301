// What one of a tile's edges would do to the empty square beyond it: to its own feature, and to those that need the square.
import { lowestBit, opposite, type Shape } from "../../engine/ids.ts";
import { CITY, FIELD, ROAD, SIDE_DIGIT, sideEntry } from "../../engine/shapes.ts";
import type { RowWriter } from "../evaluation/rows/writer.ts";
import { PORTS, segmentAtPort } from "../evaluation/tile-odds.ts";
import { CLOISTERS, FARMED, HINDERS, NEARS } from "./inputs.ts";
import { joined } from "./joins.ts";
import { FREE, type Outlook } from "./outlook.ts";

export function lookBeside(rows: RowWriter, outlook: Outlook, shape: Shape, slot: number, side: number): void {
  const { network, odds, stakes, survey, position } = rows;
  const { board, shapes, features } = position;
  const cell = board.cellBeside(board.frontierCell[slot], side);
  if (board.tileAt(cell) >= 0) return;
  const beside = board.slotAt(cell);
  const edge = shapes.sideKind[sideEntry(shape, side)];
  const before = beside < 0 ? 0 : board.frontierNeeds[beside];
  const needs = before + (edge + 1) * SIDE_DIGIT[opposite(side)];
  const facing = opposite(side) * 3;
  if (edge === CITY || edge === ROAD) {
    const index = segmentAtPort(shapes, shape, side * 3);
    joined.finish[index] *= odds.closingChance(needs, facing);
    for (let other = 0; other < 4; other++) {
      const isOpen = other !== opposite(side) && board.slotAt(board.cellBeside(cell, other)) >= 0;
      if (isOpen) joined.crowding[index]++;
    }
  }
  if (beside < 0) return;
  const fill = odds.ever[odds.fitting(needs)];
  const cloisters = outlook.cloisterChances[beside];
  if (cloisters !== 0) {
    network.put(CLOISTERS + 3, 2 * cloisters * (1 - fill / (odds.ever[odds.fitting(before)] || 1)));
    if (fill === 0) network.put(CLOISTERS + 4, cloisters);
  }
  for (let rest = outlook.heldPorts[beside]; rest !== 0; rest &= rest - 1) {
    const port = lowestBit(rest);
    const root = outlook.portRoot[beside * PORTS + port];
    const kind = features.kindOf(root);
    const sign = outlook.signOf(stakes.votes[root]) + outlook.patron[root];
    const group = kind * 2 + Number(sign <= 0);
    const worth = outlook.worth[root];
    const had = kind === FIELD ? odds.ever[odds.fitting(before)] : odds.closingChance(before, port);
    const has = kind === FIELD ? fill : odds.closingChance(needs, port);
    const lost = 2 * survey.finishChance[root] * (1 - has / (had || 1));
    if (outlook.farmed[root] !== 0) network.put(FARMED + 2, outlook.farmed[root] * lost);
    if (sign !== 0) {
      network.put(HINDERS + group * 4, lost);
      network.put(HINDERS + group * 4 + 1, lost * worth);
      network.put(HINDERS + group * 4 + 3, worth * survey.finishChance[root]);
      if (has === 0) network.put(HINDERS + group * 4 + 2, lost);
    }
    if (stakes.votes[root] === 0) continue;
    // Seen from the other square, the banks of a road change places.
    for (let part = edge < ROAD ? 0 : 2; part >= 0; part--) {
      const chance = odds.ever[odds.linking(needs, port, facing + part)];
      const owner = chance === 0 ? FREE : joined.owner[segmentAtPort(shapes, shape, side * 3 + ((3 - part) % 3))];
      if (owner === FREE) continue;
      const nears = NEARS + ((kind * FREE + owner) * 2 + Number(sign <= 0)) * 2;
      network.put(nears, chance * 0.5);
      network.put(nears + 1, chance * worth);
    }
  }
}
