// The game under review, as steps: 0 is the start, then one for each turn, and last where the record stops.
import { replay } from "../../../record/replay.ts";
import { type PlayedTurn, turnsOf } from "../../../review/turns.ts";
import type { Game } from "../../../rules/game.ts";
import type { Cast } from "../../../text/review/verdicts.ts";
import { namesOf, type SeatView, seatsOf } from "../../game/session.ts";
import type { Source } from "./sources.ts";

export interface Subject extends Source {
  /** Where the record stops. */
  game: Game;
  /** `mine` marks the reader's, if it is known which that is. */
  seats: SeatView[];
  turns: PlayedTurn[];
  lastStep: number;
}

/** Throws a `RecordError` at an illegal move. */
export function subjectOf(source: Source): Subject {
  const game = replay(source.record);
  const turns = turnsOf(game);
  const seats = seatsOf(source.record).map((seat, player) => ({ ...seat, mine: player === source.reader }));
  return { ...source, game, seats, turns, lastStep: turns.length + 1 };
}

/** The number of moves played at a step. */
export function lengthAt({ record, turns }: Subject, step: number): number {
  return step === 0 ? 0 : (turns[step - 1]?.end ?? record.moves.length);
}

/** Who may be reading: the reader if known, or else the people, or all players if none is one. */
export function peopleOf(seats: readonly SeatView[]): number[] {
  const players = [...seats.keys()];
  const groups = [players.filter((at) => seats[at].mine), players.filter((at) => !seats[at].level)];
  return groups.find((group) => group.length > 0) ?? players;
}

export function castOf(seats: readonly SeatView[], mover: number): Cast {
  return { names: namesOf(seats), mover, isReader: seats[mover].mine && peopleOf(seats).length === 1 };
}
