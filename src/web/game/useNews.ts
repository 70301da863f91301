// Shows, sounds and announces the moves that are new on this screen.
import { type RefObject, useEffect, useEffectEvent, useRef, useState } from "react";
import { makeMove } from "../../record/notation.ts";
import type { Game } from "../../rules/game.ts";
import type { PlayedMove } from "../../rules/types.ts";
import type { BoardHandle } from "../board/props.ts";
import { announce } from "../ui/notices.tsx";
import { flyPoints } from "./flyPoints.ts";
import { type LogEntry, logOf } from "./log.ts";
import type { Narrator } from "./narrator.ts";
import type { SeatView } from "./session.ts";
import { playSound, type Sound } from "./sounds.ts";

const NEWS_MS = 5000;
/** More moves than this at once are a jump, as after a long time offline, and only the last are told. */
const MOST_MOVES_TOLD = 14;

const SOUND_OF_MOVE: Partial<Record<PlayedMove["move"]["kind"], Sound>> = {
  place: "tile",
  meeple: "figure",
  large: "figure",
  abbot: "figure",
  fairy: "figure",
  dragon: "dragon",
};

function continues(before: Game, after: Game): boolean {
  const { history } = after;
  return before.history.every(({ move }, at) => at < history.length && makeMove(history[at].move) === makeMove(move));
}

/** The scorings, evictions and discards of the last few seconds. */
export function useNews(
  game: Game,
  seats: readonly SeatView[],
  say: Narrator,
  board: RefObject<BoardHandle | null>,
): LogEntry[] {
  const seen = useRef(game);
  const [news, setNews] = useState<LogEntry[]>([]);

  const tell = useEffectEvent((from: number) => {
    const moves = game.history.slice(from);
    if (moves.length === 0) return;
    const entries = logOf(game).filter(({ move, final }) => move >= from && !final);
    const events = entries.flatMap(({ event }) => event ?? []);
    setNews((old) => [...old, ...entries]);
    setTimeout(() => setNews((old) => old.filter((entry) => !entries.includes(entry))), NEWS_MS);
    announce(say.movesSince(game, from).join(" "));

    const sounds = new Set(moves.flatMap(({ move }) => SOUND_OF_MOVE[move.kind] ?? []));
    if (events.some(({ kind }) => kind === "scoring")) sounds.add("points");
    sounds.forEach(playSound);

    const latest = moves.map(({ move }) => move).findLast((move) => move.kind === "place" || move.kind === "dragon");
    if (latest) board.current?.reveal(latest);
    for (const event of events) if (board.current) flyPoints(event, seats, board.current);
  });

  useEffect(() => {
    const before = seen.current;
    seen.current = game;
    if (continues(before, game)) tell(Math.max(before.history.length, game.history.length - MOST_MOVES_TOLD));
    else setNews([]);
  }, [game]);

  return news;
}
