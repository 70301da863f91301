// Inputs on how likely a feature is to be finished, and how soon, from the squares that it still needs.
import { featureInput } from "../inputs.ts";
import type { Luck, RowWriter } from "./writer.ts";

const GAPS = featureInput("gaps");
const LAST_GAP = featureInput("last gap");
const FINISH = featureInput("finish");
const FINISH_WORTH = featureInput("finish worth");
const FINISH_NEXT = featureInput("finish next");
const FINISH_NEXT_WORTH = featureInput("finish next worth");
const FINISH_DIRECT = featureInput("finish direct");
const FINISH_DIRECT_WORTH = featureInput("finish direct worth");
const GROW_NEXT = featureInput("grow next");
const GROWTH = featureInput("growth");
const SCARCITY = featureInput("scarcity");
const NO_CLOSER = featureInput("no closer");
const WAIT = featureInput("wait");
const WAIT_BY_TIME = featureInput("wait by time");
const DEAD = featureInput("dead");
const DEAD_BY_TIME = featureInput("dead by time");

/** Of the feature being described. */
const gaps = {
  count: 0,
  /** The tiles that fit: the hardest gap, and all of them together. The same for the tiles that close a gap. */
  fewest: 0,
  fitters: 0,
  fewestClosers: 0,
  closers: 0,
  wait: 0.5,
  /** The chance that the holder draws a closer for each. */
  direct: 0.5,
  holder: undefined as Luck | undefined,
};

/** Begins a feature. A free one has no holder. */
export function clearGaps(holder?: Luck): void {
  gaps.count = gaps.fitters = gaps.closers = gaps.wait = 0;
  gaps.fewest = gaps.fewestClosers = 255;
  gaps.direct = 1;
  gaps.holder = holder;
}

export function gapCount(): number {
  return gaps.count;
}

export function addGap({ odds }: RowWriter, fitters: number, closers: number): void {
  if (gaps.holder) gaps.direct *= (gaps.count === 0 ? gaps.holder.ever : gaps.holder.afterOne)[closers];
  gaps.count++;
  gaps.fewest = Math.min(gaps.fewest, fitters);
  gaps.fewestClosers = Math.min(gaps.fewestClosers, closers);
  gaps.fitters += fitters;
  gaps.closers += closers;
  gaps.wait += odds.wait(closers);
}

/** A square that no tile borders yet could take any tile, though not the next. */
export function addDistantGap(): void {
  gaps.count++;
}

export function addSurveyedGap(rows: RowWriter, gap: number): void {
  const { odds, survey, position } = rows;
  addGap(rows, odds.fitting(position.board.frontierNeeds[survey.gapSlot[gap]]), survey.gapClosers[gap]);
}

export function putProspects(rows: RowWriter, worth: number, finish: number): void {
  const { network, odds } = rows;
  rows.putWorth(worth);
  network.put(GAPS, gaps.count * 0.33);
  network.put(GROW_NEXT, gaps.fitters * odds.next);
  if (finish === 0) {
    network.put(DEAD, 1);
    network.put(DEAD_BY_TIME, rows.timeLeft);
    return;
  }
  network.put(FINISH, finish);
  network.put(FINISH_WORTH, finish * worth);
  network.put(SCARCITY, 2 / (1 + gaps.fewest * odds.drawn));
  network.put(WAIT, gaps.wait);
  if (gaps.fewestClosers === 0) network.put(NO_CLOSER, 1);
  if (gaps.holder) {
    network.put(WAIT_BY_TIME, gaps.wait * rows.timeLeft);
    network.put(FINISH_DIRECT, gaps.direct);
    network.put(FINISH_DIRECT_WORTH, gaps.direct * worth);
    if (gaps.fitters > gaps.closers) network.put(GROWTH, Math.min(3, 2 * (gaps.fitters - gaps.closers) * odds.next));
  }
  if (gaps.count !== 1) return;
  network.put(LAST_GAP, 1);
  network.put(FINISH_NEXT, 2 * gaps.closers * odds.next);
  network.put(FINISH_NEXT_WORTH, 2 * gaps.closers * odds.next * worth);
}
