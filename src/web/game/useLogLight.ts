import { type RefObject, useState } from "react";
import type { Game } from "../../rules/game.ts";
import type { BoardHandle } from "../board/props.ts";
import type { LogEntry } from "./log.ts";
import { placeOfEvent } from "./scene.ts";

/** The entry of the log that was picked to be lit again. It stays so until the next move. */
export function useLogLight(
  game: Game,
  board: RefObject<BoardHandle | null>,
): [LogEntry | undefined, (entry: LogEntry | undefined) => void] {
  const [picked, setPicked] = useState<{ entry: LogEntry; at: number }>();
  const pick = (entry: LogEntry | undefined): void => {
    setPicked(entry && { entry, at: game.history.length });
    const place = entry?.event && placeOfEvent(entry.event);
    if (place) board.current?.reveal(place);
  };
  return [picked?.at === game.history.length ? picked.entry : undefined, pick];
}
