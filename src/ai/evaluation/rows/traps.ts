// Inputs on the squares that a held feature needs: what the next tile could do to them, and who else wants them filled.
import { opposite, type SegmentId } from "../../../engine/ids.ts";
import { FIELD, ROAD, SIDE_DIGIT } from "../../../engine/shapes.ts";
import { featureInput } from "../inputs.ts";
import { RIVALS } from "../network.ts";
import { votesIn } from "../stakes.ts";
import { END_OF_LIST } from "../survey.ts";
import type { RowWriter } from "./writer.ts";

const TRAP = featureInput("trap");
const TRAP_WORTH = featureInput("trap worth");
const ALL_TRAPS = featureInput("all traps");
const KILL = featureInput("kill");
const KILL_BY_TIME = featureInput("kill by time");
const SLOW_KILL = featureInput("slow kill");
const HELPED = featureInput("helped");
const HELPED_NEED = featureInput("helped need");
const SHARED_WITH_OWN = featureInput("shared with own");
const INTRUSION = featureInput("intrusion");
const INTRUSION_WORTH = featureInput("intrusion worth");
const BEST_INTRUSION_WORTH = featureInput("best intrusion worth");

/** Of the square last looked at: how much of the chance of filling it the next tile could take away, and all of it. */
const threat = { risk: 0.5, kill: 0.5, isKillable: false };

function lookAtSquare({ odds, position: { board } }: RowWriter, slot: number): void {
  const needs = board.frontierNeeds[slot];
  const now = odds.ever[odds.fitting(needs)];
  let risk = 0;
  let killers = 0;
  threat.isKillable = false;
  for (let side = 0; side < 4; side++) {
    const cell = board.cellBeside(board.frontierCell[slot], side);
    if (board.tileAt(cell) >= 0) continue;
    const beside = board.slotAt(cell);
    for (let edge = FIELD + 1; edge <= ROAD + 1; edge++) {
      const fitters = odds.fitting(needs + edge * SIDE_DIGIT[side]);
      if (fitters === 0) threat.isKillable = true;
      if (beside < 0) continue;
      const blockers = odds.fitting(board.frontierNeeds[beside] + edge * SIDE_DIGIT[opposite(side)]);
      risk += (now - odds.ever[fitters]) * blockers;
      if (fitters === 0) killers += blockers;
    }
  }
  threat.risk = Math.min(1.5, risk * odds.next);
  threat.kill = Math.min(1, killers * odds.next);
}

export function putThreats(rows: RowWriter, root: SegmentId, pool: number, worth: number, finish: number): void {
  const { network, odds, stakes, wants } = rows;
  const own = stakes.holders(stakes.votes[root]);
  const holder = pool === RIVALS ? stakes.rival : stakes.mover;
  const other = stakes.rival + stakes.mover - holder;
  let worst = 0;
  let all = 0;
  let kill = 0;
  let killable = 0;
  let helped = 0;
  let helpedNeed = 0;
  let shared = 0;
  for (let at = wants.listSquares(root) - 1; at >= 0; at--) {
    const slot = wants.squares[at];
    const wanted = wants.wanted[slot];
    if (votesIn(wanted, holder) > 1) shared++;
    if (votesIn(wanted, other) > votesIn(own, other)) {
      helped++;
      helpedNeed += 1 - odds.ever[odds.fitting(rows.position.board.frontierNeeds[slot])];
    }
    lookAtSquare(rows, slot);
    worst = Math.max(worst, threat.risk);
    all += threat.risk;
    kill = Math.max(kill, threat.kill);
    if (threat.isKillable) killable++;
  }
  network.put(TRAP, worst);
  network.put(TRAP_WORTH, worst * worth);
  if (all > worst) network.put(ALL_TRAPS, all - worst);
  if (killable > 0) network.put(SLOW_KILL, killable * finish * 0.5);
  if (kill > 0) {
    network.put(KILL, kill * finish);
    network.put(KILL_BY_TIME, kill * finish * rows.timeLeft);
  }
  if (shared > 0) network.put(SHARED_WITH_OWN, shared * 0.5);
  if (helped > 0) {
    network.put(HELPED, helped * 0.5);
    network.put(HELPED_NEED, 2 * helpedNeed);
  }
}

/** How likely the next tile is to start a road or city beside one of this one's gaps, and then to be joined to it. */
export function putIntrusions(rows: RowWriter, root: SegmentId, kind: number, worth: number): void {
  const { network, odds, survey } = rows;
  const { board } = rows.position;
  let all = 0;
  let best = 0;
  for (let gap = survey.firstGap[root]; gap !== END_OF_LIST; gap = survey.nextGap[gap]) {
    const slot = survey.gapSlot[gap];
    for (let side = 0; side < 4; side++) {
      const beside = board.slotAt(board.cellBeside(board.frontierCell[slot], side));
      if (beside < 0) continue;
      const starters = odds.fitting(board.frontierNeeds[beside] + (kind + 1) * SIDE_DIGIT[opposite(side)]);
      const needs = board.frontierNeeds[slot] + (kind + 1) * SIDE_DIGIT[side];
      const chance = starters * odds.next * odds.ever[odds.linking(needs, survey.gapPort[gap], side * 3)];
      all += chance;
      best = Math.max(best, chance);
    }
  }
  if (all === 0) return;
  network.put(INTRUSION, all);
  network.put(INTRUSION_WORTH, all * worth);
  network.put(BEST_INTRUSION_WORTH, 2 * best * worth);
}
