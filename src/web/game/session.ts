// All that the game screen knows of a game, be it local, online or a lesson.
import type { ReactNode } from "react";
import { LEVELS, type Level } from "../../ai/levels.ts";
import type { Forfeit, GameRecord } from "../../record/record.ts";
import type { Game } from "../../rules/game.ts";
import type { Move } from "../../rules/types.ts";
import { COLOUR_NAMES, type ColourName } from "../board/palette.ts";
import { localName } from "../names.ts";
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
  /** When and why it did, and how many had left before. */
  forfeit?: Forfeit & { order: number };
  /** Shown on the scoreboard, such as a clock. */
  extra?: ReactNode;
}

export interface Session {
  /** Tells this game's unconfirmed turn from those of other games. The address does, if it is left out. */
  id?: string;
  /** A new object after each change. Moves that are new in its history are animated and announced. */
  game: Game;
  /** The tile that was drawn for this turn. */
  tile?: string;
  /** With a house rule that deals tiles ahead: by player, the hands that this screen may see. */
  hands?: readonly (readonly string[] | undefined)[];
  /** In a short game: how many tiles will still be laid, those in hand too. */
  toPlay?: number;
  seats: readonly SeatView[];
  /** Ended by forfeits, although tiles are left. */
  over?: boolean;
  /** It ended before it began, so nobody has won or lost. */
  calledOff?: boolean;
  /** What becomes of a tie between two. It is shared if this is left out. */
  ties?: "shared" | "starter-loses";
  /** The computer is not thinking, as it waits to be asked or could not be loaded. */
  stalled?: boolean;
  /** What one player decides in a row, such as a tile and a figure. Nothing is offered until it settles. */
  submit(moves: Move[]): void | Promise<void>;
  /** Takes back the last confirmed turn. */
  undo?: () => void;
  /** Plays again what `undo` took back. */
  redo?: () => void;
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
  const { forfeits = [] } = record;
  const wishes = record.players.map((_, player) => record.seats?.[player]?.colour?.trim().toLowerCase());
  const free = COLOUR_NAMES.filter((colour) => !wishes.includes(colour));
  return record.players.map((name, player) => {
    const wish = COLOUR_NAMES.find((colour) => wishes.indexOf(colour) === player);
    const level = LEVELS.find((known) => known === record.seats?.[player]?.level?.trim().toLowerCase());
    const order = forfeits.findIndex((forfeit) => forfeit.player === player);
    const left = order >= 0;
    const forfeit = left ? { ...forfeits[order], order } : undefined;
    const colour = wish ?? (free.shift() as ColourName);
    return { name: localName(name, { colour, level }), colour, level, left, forfeit, mine: !level && !left };
  });
}

export function idOf({ id }: Pick<Session, "id">): string {
  return id ?? location.hash;
}

export function namesOf(seats: readonly SeatView[]): string[] {
  return seats.map(({ name }) => name);
}
