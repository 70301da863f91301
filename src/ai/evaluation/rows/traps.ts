// Inputs on the squares that a held feature needs: what the next tile could do to them, and who else wants them filled.
import { opposite, type SegmentId } from "../../../engine/ids.ts";
import { FIELD, ROAD, SIDE_DIGIT } from "../../../engine/shapes.ts";
import { featureInput } from "../inputs.ts";
import { votesIn } from "../stakes.ts";
import { ANY_TILE } from "../wants.ts";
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
const BEST_TRAP = featureInput("best trap");
const CLOSER_TRAP = featureInput("closer trap");
const DELAY = featureInput("delay");

/**
 * What the next tile could do beside the square last looked at: take away from the chance that it is filled, or all of
 * that chance. The rest are of all the feature's squares: the worst single move, and the same for closing it, and soon.
 */
const threat = { risk: 0.5, kill: 0.5, isKillable: false, best: 0.5, closers: 0.5, delay: 0.5 };

function lookAtSquare({ odds, position: { board } }: RowWriter, slot: number, port: number): void {
  const needs = board.frontierNeeds[slot];
  const now = odds.ever[odds.fitting(needs)];
  const closersNow = port === ANY_TILE ? odds.fitting(needs) : odds.closing(needs, port);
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
      const blockers = odds.next * odds.fitting(board.frontierNeeds[beside] + edge * SIDE_DIGIT[opposite(side)]);
      const closers = port === ANY_TILE ? fitters : odds.closing(needs + edge * SIDE_DIGIT[side], port);
      const harm = (now - odds.ever[fitters]) * blockers;
      risk += harm;
      if (fitters === 0) killers += blockers;
      threat.best = Math.max(threat.best, harm);
      threat.closers += (odds.ever[closersNow] - odds.ever[closers]) * blockers;
      threat.delay += (odds.wait(closers) - odds.wait(closersNow)) * blockers;
    }
  }
  threat.risk = Math.min(1.5, risk);
  threat.kill = Math.min(1, killers);
}

export function putThreats(rows: RowWriter, root: SegmentId, pool: number, worth: number, finish: number): void {
  const { network, odds, stakes, wants } = rows;
  const own = stakes.holders(stakes.votes[root]);
  const holder = rows.holderOf(pool);
  const other = rows.challengerOf(pool);
  let worst = 0;
  let all = 0;
  let kill = 0;
  let killable = 0;
  let helped = 0;
  let helpedNeed = 0;
  let shared = 0;
  threat.best = threat.closers = threat.delay = 0;
  for (let at = wants.listSquares(root) - 1; at >= 0; at--) {
    const slot = wants.squares[at];
    const wanted = wants.wanted[slot];
    if (votesIn(wanted, holder) > 1) shared++;
    if (votesIn(wanted, other) > votesIn(own, other)) {
      helped++;
      helpedNeed += 1 - odds.ever[odds.fitting(rows.position.board.frontierNeeds[slot])];
    }
    lookAtSquare(rows, slot, wants.ports[at]);
    worst = Math.max(worst, threat.risk);
    all += threat.risk;
    kill = Math.max(kill, threat.kill);
    if (threat.isKillable) killable++;
  }
  if (worst > 0) {
    network.put(TRAP, worst);
    network.put(TRAP_WORTH, worst * worth);
    network.put(BEST_TRAP, 2 * threat.best);
    network.put(CLOSER_TRAP, (2 * threat.closers) / (1 + Math.abs(threat.closers)));
    network.put(DELAY, (2 * threat.delay) / (1 + Math.abs(threat.delay)));
  }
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
