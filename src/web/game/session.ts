// All that the game screen knows of a game, be it local, online or a lesson.
import type { ReactNode } from "react";
import { LEVELS, type Level } from "../../ai/levels.ts";
import type { GameRecord } from "../../record/record.ts";
import type { Game } from "../../rules/game.ts";
import type { Move } from "../../rules/types.ts";
import { COLOUR_NAMES, type ColourName } from "../board/palette.ts";
import type { Aids } from "../saved/aids.ts";

export interface SeatView {
  name: string;
  colour: ColourName;
  /** For a computer. */
  level?: Level;
  /** Its moves are made on this screen. */
  mine: boolean;
  /** It has forfeited. */
  left?: boolean;
  /** Shown on the scoreboard, such as a clock. */
  extra?: ReactNode;
}

export interface Session {
  /** A new object after each change. Moves that are new in its history are animated and announced. */
  game: Game;
  /** The tile in hand, in step 1. */
  tile?: string;
  seats: readonly SeatView[];
  /** Ended by forfeits, although tiles are left. */
  over?: boolean;
  /** A placement with its step 2, a step 2 alone, or a step of the dragon. Nothing is offered until it settles. */
  submit(moves: Move[]): void | Promise<void>;
  /** Takes back the last confirmed turn. */
  undo?: () => void;
  /** One that is left out is on. */
  aids?: Partial<Aids>;
  /** Narrows the legal moves down to those that are offered. */
  allows?: (move: Move) => boolean;
}

/** What a tool beside the board, such as the hint, is given. */
export interface ToolProps {
  session: Session;
  myTurn: boolean;
  /** Puts a turn on the board, unconfirmed. */
  propose(moves: Move[]): void;
}

/** A record's seats, with the people as this screen's own. A colour that is unknown or taken gives way to a free one. */
export function seatsOf(record: GameRecord): SeatView[] {
  const wishes = record.players.map((_, player) => record.seats?.[player]?.colour?.trim().toLowerCase());
  const free = COLOUR_NAMES.filter((colour) => !wishes.includes(colour));
  return record.players.map((name, player) => {
    const wish = COLOUR_NAMES.find((colour) => wishes.indexOf(colour) === player);
    const level = LEVELS.find((known) => known === record.seats?.[player]?.level?.trim().toLowerCase());
    const left = record.forfeits?.some((forfeit) => forfeit.player === player) ?? false;
    return { name, colour: wish ?? (free.shift() as ColourName), level, left, mine: !level && !left };
  });
}

export function namesOf(seats: readonly SeatView[]): string[] {
  return seats.map(({ name }) => name);
}
