// The game under review, as steps: 0 is the start, then one for each decision, and last where the record stops.
import { tilesToPlay } from "../../../record/hands.ts";
import { replay } from "../../../record/replay.ts";
import { gameAfter, labelOf, type PlayedTurn, turnsOf } from "../../../review/turns.ts";
import type { Game } from "../../../rules/game.ts";
import type { Translate } from "../../../text/i18n.ts";
import { type Cast, decisionName } from "../../../text/review/verdicts.ts";
import { namesOf, type SeatView, seatsOf } from "../../game/session.ts";
import type { Source } from "./sources.ts";
import { strings } from "./strings.ts";
import type { Played } from "./useComparison.ts";

export interface Subject extends Source {
  /** Where the record stops. */
  game: Game;
  /** `mine` marks the reader's, if it is known which that is. */
  seats: SeatView[];
  turns: PlayedTurn[];
  /** Of `turns`. */
  labels: string[];
  lastStep: number;
}

/** Throws a `RecordError` at an illegal move. */
export function subjectOf(source: Source): Subject {
  const game = replay(source.record);
  const turns = turnsOf(game);
  const seats = seatsOf(source.record).map((seat, player) => ({ ...seat, mine: player === source.reader }));
  return { ...source, game, seats, turns, labels: turns.map(labelOf), lastStep: turns.length + 1 };
}

/** The number of moves played at a step. */
export function lengthAt({ record, turns }: Subject, step: number): number {
  return step === 0 ? 0 : (turns[step - 1]?.end ?? record.moves.length);
}

/** A step's moves, or others in their place. */
export function playedAt({ record }: Subject, { move, moves }: Pick<PlayedTurn, "move" | "moves">): Played {
  const before = gameAfter(record, move - 1);
  return { before, moves, toPlay: tilesToPlay(before, record.house) };
}

/** "Turn 12, Anna", with the kind of turn or decision unless that is the usual one. */
export function stepName({ seats }: Subject, words: Translate, turn: PlayedTurn, { before }: Played): string {
  const isExtra = before.turnKind === "extra" && turn.part === 0;
  const name = strings.t(isExtra ? "steps.extra" : "steps.turn", { turn: turn.number, name: seats[turn.player].name });
  return turn.phase === "tile" ? name : `${name}: ${decisionName(words, turn.phase)}`;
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
