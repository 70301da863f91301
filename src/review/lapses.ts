// Judges one player's turns for the page of their progress. The verdicts are those of the closer look.
import { tilesToPlay } from "../record/hands.ts";
import type { GameRecord } from "../record/record.ts";
import { replay } from "../record/replay.ts";
import { judgeTurn } from "./judge.ts";
import { isError } from "./marks.ts";
import { type JudgedTurn, stageOf } from "./progress.ts";
import { compareTurns } from "./reasons.ts";
import { ownTurns } from "./summary.ts";
import { themeOf } from "./themes.ts";
import { gameAfter, type PlayedTurn, turnsOf } from "./turns.ts";

export function turnsBy(record: GameRecord, player: number): PlayedTurn[] {
  return ownTurns(record, turnsOf(replay(record)), player);
}

export function judgeForProgress(record: GameRecord, turn: PlayedTurn): JudgedTurn {
  const game = gameAfter(record, turn.move - 1);
  const [total, left] = [gameAfter(record, 0), game].map((position) => tilesToPlay(position, record.house));
  const { mark, loss, best } = judgeTurn(record, turn);
  const theme = isError(mark) ? themeOf(compareTurns(game, turn.moves, best, left)) : undefined;
  return { number: turn.number, part: turn.part, stage: stageOf(total - left, total), loss, mark, theme };
}
