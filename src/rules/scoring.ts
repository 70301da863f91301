// Step 3 of a turn, and the final scoring.
import { cellsTouch } from "./board.ts";
import { payFairyBonus } from "./expansions/princess-and-dragon.ts";
import { MAX_SEGMENTS } from "./features.ts";
import { lowestBit, NOBODY } from "./figures.ts";
import type { Position } from "./position.ts";
import { CATHEDRAL } from "./shapes.ts";
import { figuresIn, openEdgesIn } from "./tally.ts";
import { isFinished, pointsOf } from "./worth.ts";

// By root: the last final scoring that paid it.
const paidAt = new Float64Array(MAX_SEGMENTS + 1);
const LAST_STAMP = MAX_SEGMENTS;

function pay(position: Position, segment: number, cause: "finished" | "final"): void {
  const holders = position.figures.holders(segment);
  const points = pointsOf(position.features, position.board, segment);
  position.reporter?.scored(cause, segment, holders, points);
  for (let rest = holders; rest !== 0; rest &= rest - 1) position.addPoints(lowestBit(rest), points);
  payFairyBonus(position, segment);
}

function payAndClear(position: Position, start: number): void {
  pay(position, start, "finished");
  let segment = start;
  do {
    const figure = position.figures.occupant[segment];
    if (figure !== NOBODY) position.sendHome(figure);
    segment = position.features.next[segment];
  } while (segment !== start);
}

/** Scores whatever the last tile finished, and sends its figures home. */
export function scoreFinished(position: Position): void {
  const { board, features, figures, lastTile } = position;
  for (let segment = lastTile * 16, end = features.endOfTile(lastTile); segment < end; segment++) {
    const tally = features.tallyOf(segment);
    if (openEdgesIn(tally) === 0 && figuresIn(tally) > 0 && features.isRoadOrCity(segment))
      payAndClear(position, segment);
  }
  for (let at = figures.siteCount - 1; at >= 0; at--) {
    const site = figures.sites[at];
    const inReach = cellsTouch(board.cellOf[site >> 4], board.cellOf[lastTile]) || features.kindOf(site) === CATHEDRAL;
    if (inReach && isFinished(features, board, site)) payAndClear(position, site);
  }
}

/** Scores every feature that has a figure. The figures stay, to show how the game ended. */
export function scoreFinal(position: Position): void {
  const { features, figures } = position;
  const stamp = ++paidAt[LAST_STAMP];
  for (let player = 0; player < position.players; player++) {
    for (let rest = figures.placed(player); rest !== 0; rest &= rest - 1) {
      const segment = figures.segmentOf[player * 16 + lowestBit(rest)];
      if (paidAt[features.root[segment]] !== stamp) pay(position, segment, "final");
      paidAt[features.root[segment]] = stamp;
    }
  }
}
