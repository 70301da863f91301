// The reader's finished games, wherever they were played.
import { useMemo } from "react";
import type { GameView } from "../../../protocol/games.ts";
import type { PastGame as OnServer } from "../../../protocol/players.ts";
import { RecordError } from "../../../record/error.ts";
import type { GameRecord } from "../../../record/record.ts";
import { isOver, replay } from "../../../record/replay.ts";
import { seatsOf } from "../../game/session.ts";
import { gamePath, get } from "../../net/api.ts";
import { type SavedGame, savedGames } from "../../saved/games.ts";
import { useEntries } from "../../storage.ts";
import { type HeldSeat, heldSeats } from "../online/seats.ts";
import { localSource, onlineAddress, type Source, sheetSource } from "../review/sources.ts";
import { savedSheets } from "../scorekeeper/sheets.ts";

export const VENUES = ["here", "online", "table", "imported"] as const;
export type Venue = (typeof VENUES)[number];

export interface PastGame {
  /** Of its review. */
  address: string;
  venue: Venue;
  playedAt: number;
  players: string[];
  /** Those who are no computer. */
  people: number[];
  reader?: number;
  /** So many moves came with the position that it was started from. */
  inherited: number;
  /** An online game's is on the server. */
  record: GameRecord | (() => Promise<GameRecord>);
}

function isFinished(record: GameRecord): boolean {
  try {
    return isOver(replay(record), record.forfeits);
  } catch (error) {
    // The list of games tells of one that is damaged.
    if (error instanceof RecordError) return false;
    throw error;
  }
}

function pastGame({ record, address, reader }: Source, venue: Venue, playedAt: number, inherited = 0): PastGame[] {
  const people = seatsOf(record).flatMap(({ level }, player) => (level ? [] : [player]));
  const game = { address, venue, playedAt, players: record.players, people, reader, inherited, record };
  return isFinished(record) ? [game] : [];
}

function fromSaved(id: string, saved: SavedGame): PastGame[] {
  const { record, times, playedAt } = saved;
  const inherited = times.made === undefined ? 0 : Math.max(0, times.moves.findIndex(Boolean));
  const date = Date.parse(record.origin?.date ?? "") || playedAt;
  return pastGame(localSource(id, saved), record.origin ? "imported" : "here", date, inherited);
}

function online(id: string, reader: number, seats: readonly { name: string }[], playedAt: number): PastGame {
  const players = seats.map(({ name }) => name);
  const record = (): Promise<GameRecord> => get<GameView>(gamePath(id)).then((view) => view.record);
  return {
    address: onlineAddress(id),
    venue: "online",
    playedAt,
    players,
    people: [reader],
    reader,
    inherited: 0,
    record,
  };
}

function fromSeat(id: string, { seat, seen, changedAt }: HeldSeat): PastGame[] {
  return seen?.standing === "over" ? [online(id, seat, seen.players, changedAt)] : [];
}

const known = new WeakMap<object, PastGame[]>();

/** A stored value stays the same object until it changes, so each game is replayed once. */
function gamesOf<Value extends object>(
  entries: readonly { id: string; value: Value }[],
  read: (id: string, value: Value) => PastGame[],
): PastGame[] {
  return entries.flatMap(({ id, value }) => {
    const games = known.get(value) ?? read(id, value);
    known.set(value, games);
    return games;
  });
}

/** The oldest first. */
export function usePastGames(history: readonly OnServer[] | undefined): PastGame[] {
  const [saved, sheets, seats] = [useEntries(savedGames), useEntries(savedSheets), useEntries(heldSeats)];
  return useMemo(() => {
    const atTable = gamesOf(sheets, (id, sheet) => pastGame(sheetSource(id, sheet), "table", sheet.playedAt));
    const elsewhere = history?.map((game) => online(game.id, game.seat, game.seats, game.at)) ?? [];
    const games = [...gamesOf(saved, fromSaved), ...atTable, ...gamesOf(seats, fromSeat), ...elsewhere];
    return [...new Map(games.map((game) => [game.address, game])).values()].sort(
      (one, other) => one.playedAt - other.playedAt,
    );
  }, [saved, sheets, seats, history]);
}

/** The people of the games that do not say who the reader was, the most frequent first. */
export function namesIn(games: readonly PastGame[]): string[] {
  const namesOf = ({ people, players }: PastGame): string[] => people.map((player) => players[player]);
  const counts = new Map(
    games.flatMap((game) => (game.reader === undefined ? namesOf(game) : [])).map((name) => [name, 0]),
  );
  for (const name of games.flatMap(namesOf)) if (counts.has(name)) counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts].sort(([, one], [, other]) => other - one).map(([name]) => name);
}

export function seatIn({ reader, people, players }: PastGame, name: string | undefined): number | undefined {
  return reader ?? people.find((player) => players[player] === name);
}
