import type { Game } from "../../rules/game.ts";
import type { GameEvent } from "../../rules/types.ts";
import { isFinalCause } from "./parts.ts";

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

/** Where among a move's events the final scoring begins, or else their number. All from there on belong to it. */
export function finalScoringAt(events: readonly GameEvent[]): number {
  const at = events.findIndex(({ kind, cause }) => kind === "scoring" && isFinalCause(cause));
  return at < 0 ? events.length : at;
}

function playersOf(event: GameEvent): number[] {
  if (event.kind === "scoring") return event.players;
  return [event.kind === "eviction" ? event.figure.player : event.player];
}

export function logOf(game: Game): LogEntry[] {
  return game.history.flatMap(({ move: made, player, events }, move) => {
    const entries: LogEntry[] =
      made.kind === "discard" ? [{ id: `${move}`, move, players: [player], discard: made.tile }] : [];
    const final = finalScoringAt(events);
    for (const [index, event] of events.entries()) {
      entries.push({ id: `${move}.${index}`, move, players: playersOf(event), event, final: index >= final });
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

/** "+3", or for a payment "−3". */
export function signed(points: number): string {
  return points < 0 ? `−${-points}` : `+${points}`;
}
