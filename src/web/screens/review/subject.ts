// The game under review, as steps: 0 is the start, then one for each turn, and last where the record stops.
import type { GameRecord } from "../../../record/record.ts";
import { replay } from "../../../record/replay.ts";
import { type PlayedTurn, turnsOf } from "../../../review/turns.ts";
import type { Game } from "../../../rules/game.ts";
import type { Cast } from "../../../text/review/verdicts.ts";
import { namesOf, type SeatView, seatsOf } from "../../game/session.ts";

export interface Subject {
  id: string;
  record: GameRecord;
  /** Where the record stops. */
  game: Game;
  seats: SeatView[];
  turns: PlayedTurn[];
  lastStep: number;
}

/** Throws a `RecordError` at an illegal move. */
export function subjectOf(id: string, record: GameRecord): Subject {
  const game = replay(record);
  const turns = turnsOf(game);
  return { id, record, game, seats: seatsOf(record), turns, lastStep: turns.length + 1 };
}

/** The number of moves played at a step. */
export function lengthAt({ record, turns }: Subject, step: number): number {
  return step === 0 ? 0 : (turns[step - 1]?.end ?? record.moves.length);
}

/** The players who are people, or all of them if none is. */
export function peopleOf(seats: readonly SeatView[]): number[] {
  const people = [...seats.keys()].filter((player) => !seats[player].level);
  return people.length > 0 ? people : [...seats.keys()];
}

/** The only person at the table is taken to be the reader. */
export function castOf(seats: readonly SeatView[], mover: number): Cast {
  return { names: namesOf(seats), mover, isReader: `${peopleOf(seats)}` === `${mover}` };
}
