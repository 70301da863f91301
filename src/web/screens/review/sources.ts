// Where a reviewed game lives. The review reads the original and leads back to it, so a game is never copied.
import type { GameView } from "../../../protocol/games.ts";
import type { GameRecord } from "../../../record/record.ts";
import { seatsOf } from "../../game/session.ts";
import type { SavedGame } from "../../saved/games.ts";
import { heldSeats } from "../online/seats.ts";
import { recordOfSheet, type SavedSheet } from "../scorekeeper/sheets.ts";

export interface Source {
  record: GameRecord;
  /** The address of its review. */
  address: string;
  /** The address of the game itself. */
  home: string;
  /** The seat that the reader played, if that is known. */
  reader?: number;
}

export function localSource(id: string, { record }: SavedGame): Source {
  // The only person at the table is taken to be the reader.
  const people = seatsOf(record).flatMap(({ level }, player) => (level ? [] : [player]));
  return { record, address: `/review/${id}`, home: `/play/${id}`, reader: people.length === 1 ? people[0] : undefined };
}

export function sheetSource(id: string, sheet: SavedSheet): Source {
  const record = recordOfSheet(sheet);
  return { record, address: `/review/scorekeeper/${id}`, home: `/scorekeeper/${id}` };
}

export const onlineAddress = (id: string): string => `/review/online/${id}`;

export function onlineSource({ id, record }: Pick<GameView, "id" | "record">): Source {
  return { record, address: onlineAddress(id), home: `/online/${id}`, reader: heldSeats.read(id)?.seat };
}
