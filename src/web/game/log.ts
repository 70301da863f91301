import type { Game } from "../../rules/game.ts";
import type { GameEvent } from "../../rules/types.ts";

/** Something worth noting: an event, or else a discard. */
export interface LogEntry {
  id: string;
  /** Its move's index in the history. */
  move: number;
  players: number[];
  event?: GameEvent;
  discard?: string;
  /** It belongs to the final scoring. */
  final?: boolean;
}

export function logOf(game: Game): LogEntry[] {
  return game.history.flatMap(({ move: made, player, events }, move) => {
    const entries: LogEntry[] =
      made.kind === "discard" ? [{ id: `${move}`, move, players: [player], discard: made.tile }] : [];
    let final = false;
    for (const [index, event] of events.entries()) {
      // The fairy's bonus for a feature of the final scoring follows that feature.
      final ||= event.cause === "final";
      const players = event.kind === "scoring" ? event.players : [event.figure.player];
      entries.push({ id: `${move}.${index}`, move, players, event, final });
    }
    return entries;
  });
}

/** The scores as they were before these entries. */
export function scoresBefore(game: Game, entries: readonly LogEntry[]): number[] {
  const { scores } = game;
  for (const { event } of entries) {
    if (event?.kind === "scoring") for (const player of event.players) scores[player] -= event.points;
  }
  return scores;
}
