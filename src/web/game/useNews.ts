// Shows, sounds and announces the moves that are new on this screen.
import { type RefObject, useEffect, useEffectEvent, useRef, useState } from "react";
import { makeMove } from "../../record/notation.ts";
import type { Game } from "../../rules/game.ts";
import type { Move, PlayedMove, Square } from "../../rules/types.ts";
import type { BoardHandle, Offers } from "../board/props.ts";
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

/** Where the last turn was played, but never at the cost of what the player must now choose from. */
function worthShowing(moves: readonly PlayedMove[], { choices = [], squares = [] }: Offers): Square[] {
  const onBoard = moves.filter(({ move }) => "x" in move);
  const latest = onBoard.filter(({ turn }) => turn === onBoard.at(-1)?.turn).map(({ move }) => move as Square);
  if (choices.length > 0 || latest.length === 0) return [];
  const distance = ({ x, y }: Square): number => Math.hypot(x - latest[0].x, y - latest[0].y);
  return [...latest.slice(-2), ...squares.toSorted((a, b) => distance(a) - distance(b)).slice(0, 1)];
}

/** The scorings, evictions and discards of the last few seconds. */
export function useNews(
  game: Game,
  seats: readonly SeatView[],
  say: Narrator,
  board: RefObject<BoardHandle | null>,
  offers: Offers,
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

    board.current?.reveal(worthShowing(moves, offers));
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
