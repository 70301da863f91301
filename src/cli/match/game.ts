// One game of a match, refereed.
import { RecordError } from "../../record/error.ts";
import { makeMove } from "../../record/notation.ts";
import type { GameRecord } from "../../record/record.ts";
import { readMove } from "../../record/replay.ts";
import type { GameRunner } from "../../runner/runner.ts";
import { describeProblem } from "../../text/errors.ts";
import type { CliText } from "../language.ts";
import { type Contestant, Foul } from "./contestant.ts";

/** 0 is side A, and 1 side B. */
export type SideIndex = 0 | 1;

/** What the draws alone added to A's share and margin. */
export interface Luck {
  share: number;
  margin: number;
}

export interface GameResult {
  record: GameRecord;
  /** A's part of first place: 1 for a win, and a half for a draw of two. */
  share: number;
  /** A's score less the best of the others. A forfeited game has none. */
  margin?: number;
  luck?: Luck;
  forfeit?: { side: SideIndex; foul: Foul };
  /** For each side, the milliseconds of each of its turns and other decisions. */
  times: [number[], number[]];
}

function referee(t: CliText, table: GameRunner, text: string): void {
  try {
    const move = readMove(text, table.game.history.length + 1);
    if (move.kind === "end") throw new Foul("illegal-move", t("match.noEnd"));
    table.play([move]);
  } catch (error) {
    throw error instanceof RecordError ? new Foul("illegal-move", describeProblem(t, error.problem)) : error;
  }
}

async function playMove(t: CliText, table: GameRunner, contestant: Contestant, times: number[]): Promise<void> {
  const { tile, ...record } = table.toRecord();
  const question = { record, tile, legal: table.legalMoves().map(makeMove) };
  const isTimed = contestant.hasAnswered;
  const start = performance.now();
  const text = await contestant.ask(question);
  const elapsed = performance.now() - start;
  // The figure belongs to the turn that the tile began.
  if (table.game.phase === "figure" && times.length > 0) times[times.length - 1] += elapsed;
  else if (table.game.phase !== "figure" && isTimed) times.push(elapsed);
  referee(t, table, text);
}

/** Side A has `seatOfA`, and B every other. A foul ends the game, and its side forfeits all its seats. */
export async function playGame(
  t: CliText,
  table: GameRunner,
  contestants: readonly Contestant[],
  seatOfA: number,
): Promise<GameResult> {
  const sideAt = (seat: number): SideIndex => (seat === seatOfA ? 0 : 1);
  const times: GameResult["times"] = [[], []];
  while (!table.over) {
    const side = sideAt(table.toMove);
    try {
      await playMove(t, table, contestants[side], times[side]);
    } catch (foul) {
      if (!(foul instanceof Foul)) throw foul;
      for (const seat of table.players.keys()) {
        if (sideAt(seat) === side) table.forfeit(seat, foul.code === "hung" ? "timeout" : "resigned");
      }
      return { record: table.toRecord(), share: side === 0 ? 0 : 1, forfeit: { side, foul }, times };
    }
  }
  const { scores } = table.game;
  const margin = scores[seatOfA] - Math.max(...scores.filter((_, seat) => seat !== seatOfA));
  const share = margin < 0 ? 0 : 1 / scores.filter((score) => score === scores[seatOfA]).length;
  return { record: table.toRecord(), share, margin, times };
}
