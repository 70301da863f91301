// Shows, sounds and announces the moves that are new on this screen.
import { type RefObject, useEffect, useEffectEvent, useRef, useState } from "react";
import { makeMove } from "../../record/notation.ts";
import type { Game } from "../../rules/game.ts";
import type { Move } from "../../rules/types.ts";
import type { BoardHandle } from "../board/props.ts";
import { announce } from "../ui/notices.tsx";
import { flyPoints } from "./flyPoints.ts";
import { type LogEntry, logOf } from "./log.ts";
import type { Narrator } from "./narrator.ts";
import { soundOf } from "./parts.ts";
import type { SeatView } from "./session.ts";
import { playSound, type Sound } from "./sounds.ts";

const NEWS_MS = 5000;
/** More moves than this at once are a jump, as after a long time offline, and only the last are told. */
const MOST_MOVES_TOLD = 14;

function soundOfMove(move: Move): Sound | undefined {
  if (move.kind === "place") return "tile";
  return soundOf(move.kind) ?? ("x" in move ? "figure" : undefined);
}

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

    const sounds = new Set(moves.flatMap(({ move }) => soundOfMove(move) ?? []));
    if (events.some(({ kind }) => kind === "scoring")) sounds.add("points");
    sounds.forEach(playSound);

    // What a player must now choose from comes before what has happened.
    const latest = moves
      .filter(({ turn }) => turn === moves.at(-1)?.turn)
      .flatMap(({ move }) => ("x" in move ? [move] : []));
    if (!document.querySelector("[data-choice]")) board.current?.reveal(latest.slice(-2));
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
