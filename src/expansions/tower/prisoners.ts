// Captures, exchanges and ransoms.
import type { Board } from "../../engine/board.ts";
import { MOST_FIGURES } from "../../engine/figures.ts";
import {
  countBits,
  type FigureId,
  figureOf,
  indexOfFigure,
  lowestBit,
  ownerOf,
  type TileId,
  tileOf,
} from "../../engine/ids.ts";
import { PASS, packMove, subjectOf, targetOf } from "../../engine/moves.ts";
import type { Position } from "../../engine/position.ts";
import { findFollower } from "../../engine/referee.ts";
import type { Item } from "../../engine/reports.ts";
import type { RuleSet } from "../../engine/rule-set.ts";
import { spellSegment } from "../../engine/spelling.ts";
import { argumentOfStep, EXTRA_TURN, FIGURE_PHASE } from "../../engine/steps.ts";
import { type FigureKind, MAX_PLAYERS, type Place } from "../../engine/types.ts";

const RANSOM = 3;

export interface Prisoners {
  /** Its argument is the tower's tile. */
  capturePhase: number;
  /** The figures of an owner that a captor holds, a bit each. */
  heldBy(position: Position, captor: number, owner: number): number;
}

export function isInRange(board: Board, tower: TileId, height: number, tile: TileId): boolean {
  const isInLine = board.xOf(tower) === board.xOf(tile) || board.yOf(tower) === board.yOf(tile);
  return isInLine && board.stepsBetween(tower, tile) <= height;
}

const moves = new Int32Array(MOST_FIGURES);

export function installPrisoners(ruleSet: RuleSet, heights: number): Prisoners {
  const { hooks, players } = ruleSet;
  const cells = ruleSet.addSlots(MAX_PLAYERS * MAX_PLAYERS);
  const ransomedInTurn = ruleSet.addSlots(1, -1);
  const cellOf = (captor: number, owner: number): number => cells + captor * MAX_PLAYERS + owner;
  const heldBy: Prisoners["heldBy"] = ({ slots }, captor, owner) => slots[cellOf(captor, owner)];

  function release(position: Position, captor: number, figure: FigureId): void {
    position.add(cellOf(captor, ownerOf(figure)), -(1 << indexOfFigure(figure)));
    position.sendHome(figure);
  }

  /** One move for each kind of the turn player's followers that a captor holds. */
  function listKindsHeld(position: Position, type: number, captor: number, list: Int32Array, start: number): number {
    const held = heldBy(position, captor, position.turnPlayer);
    let count = start;
    for (let at = 0; at < ruleSet.followerKinds.length && held !== 0; at++) {
      const ofKind = held & ruleSet.followerKinds[at].bits;
      if (ofKind !== 0) list[count++] = packMove(type, figureOf(position.turnPlayer, lowestBit(ofKind)), captor);
    }
    return count;
  }

  function findHeld(position: Position, type: number, captor: number, kind: FigureKind): number | "no-such-prisoner" {
    const count = captor >= 0 && captor < players ? listKindsHeld(position, type, captor, moves, 0) : 0;
    return (
      moves.subarray(0, count).find((move) => ruleSet.kindOfFigure(subjectOf(move)).name === kind) ?? "no-such-prisoner"
    );
  }

  /** The figure just captured, and one of the captor's own, both go home. */
  function swap(position: Position, captured: FigureId, returned: FigureId): void {
    for (const [figure, other] of [
      [returned, ownerOf(captured)],
      [captured, ownerOf(returned)],
    ]) {
      position.reporter?.noticed({
        cause: "exchange",
        player: ownerOf(figure),
        item: ruleSet.kindOfFigure(figure).name,
        other,
      });
      release(position, other, figure);
    }
  }

  // An exchange's argument is the figure just captured.
  const exchangePhase = ruleSet.addStep({
    name: "exchange",
    expected: "expected-exchange",
    list: (position, list) => listKindsHeld(position, exchange, ownerOf(argumentOfStep(position.step)), list, 0),
  });
  const exchange: number = ruleSet.addMove<{ kind: "exchange"; figure: FigureKind }>({
    name: "exchange",
    phase: exchangePhase,
    judge: (position, { figure }) => findHeld(position, exchange, ownerOf(argumentOfStep(position.step)), figure),
    spell: (_, move) => ({ figure: ruleSet.kindOfFigure(subjectOf(move)).name }),
    play: (position, move, step) => swap(position, argumentOfStep(step), subjectOf(move)),
  });

  function canReach({ board, slots, step }: Position, tile: TileId): boolean {
    return isInRange(board, argumentOfStep(step), slots[heights + argumentOfStep(step)], tile);
  }

  const capturePhase = ruleSet.addStep({
    name: "capture",
    expected: "expected-capture",
    decline: { kind: "pass" },
    focus: ({ board, step }) => board.squareOfTile(argumentOfStep(step)),
    list(position, list) {
      const { figures } = position;
      list[0] = PASS;
      let count = 1;
      for (let player = 0; player < players; player++) {
        for (let rest = figures.placedFollowers(player); rest !== 0; rest &= rest - 1) {
          const segment = figures.segmentOf[figureOf(player, lowestBit(rest))];
          if (canReach(position, tileOf(segment))) list[count++] = packMove(capture, 0, segment);
        }
      }
      return count;
    },
  });
  const capture: number = ruleSet.addMove<{ kind: "capture" } & Place>({
    name: "capture",
    phase: capturePhase,
    spell: spellSegment,
    judge(position, place) {
      const segment = findFollower(position, place);
      if (segment === undefined) return "no-figure-there";
      return canReach(position, tileOf(segment)) ? packMove(capture, 0, segment) : "out-of-range";
    },
    play(position, move) {
      const captor = position.turnPlayer;
      const figure = position.figures.occupant[targetOf(move)];
      const isOwn = ownerOf(figure) === captor;
      position.reporter?.evicted("capture", figure, isOwn ? undefined : captor);
      if (isOwn) return position.sendHome(figure);
      position.sendAway(figure);
      position.add(cellOf(captor, ownerOf(figure)), 1 << indexOfFigure(figure));
      const kindsHeld = listKindsHeld(position, exchange, ownerOf(figure), moves, 0);
      if (kindsHeld === 1) swap(position, figure, subjectOf(moves[0]));
      if (kindsHeld > 1) position.pushStep(exchangePhase, captor, figure);
    },
  });

  /** A turn and its extra turn count as one. */
  function refuseRansom({
    scores,
    slots,
    turnKind,
    turnNumber,
    turnPlayer,
  }: Position): "ransom-paid" | "ransom-too-dear" | undefined {
    if (slots[ransomedInTurn] >= turnNumber - Number(turnKind === EXTRA_TURN)) return "ransom-paid";
    return scores[turnPlayer] < RANSOM ? "ransom-too-dear" : undefined;
  }

  const ransom: number = ruleSet.addMove<{ kind: "ransom"; player: number; figure: FigureKind }>({
    name: "ransom",
    phase: FIGURE_PHASE,
    repeats: true,
    judge: (position, { player, figure }) => refuseRansom(position) ?? findHeld(position, ransom, player, figure),
    spell: (_, move) => ({ player: targetOf(move), figure: ruleSet.kindOfFigure(subjectOf(move)).name }),
    play(position, move) {
      for (const [cause, player, rate] of [
        ["ransom-paid", position.turnPlayer, -RANSOM],
        ["ransom-taken", targetOf(move), RANSOM],
      ] as const) {
        position.reporter?.awarded(cause, "ransom", 1 << player, { unit: "ransom", count: 1, rate, reasons: [] });
        position.addPoints(player, rate);
      }
      position.set(ransomedInTurn, position.turnNumber);
      release(position, targetOf(move), subjectOf(move));
    },
  });
  hooks.listActions.push((position, list, start) => {
    let count = start;
    for (let captor = refuseRansom(position) ? players : 0; captor < players; captor++)
      count = listKindsHeld(position, ransom, captor, list, count);
    return count;
  });

  hooks.inventory.push((position, captor) =>
    [...Array(players).keys()]
      .flatMap((owner) =>
        ruleSet.followerKinds.map(
          ({ name, bits }): Item => ({
            kind: name,
            count: countBits(heldBy(position, captor, owner) & bits),
            role: "prisoner",
            owner,
          }),
        ),
      )
      .filter(({ count }) => count > 0),
  );
  return { capturePhase, heldBy };
}
