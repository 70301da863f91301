// Turns a Board Game Arena log into a record. A log has no event for a pass, so we work those out by playing it.
import { Game } from "../../rules/game.ts";
import { MAX_PLAYERS, MIN_PLAYERS } from "../../rules/types.ts";
import { RecordError } from "../error.ts";
import { makeMove } from "../notation.ts";
import { type Forfeit, type GameRecord, newRecord, type Origin } from "../record.ts";
import { playNumbered } from "../replay.ts";
import { type LogEvent, type Result, readLog } from "./events.ts";

const SITE = "Board Game Arena";
const COLOURS = new Map(
  Object.entries({ ff0000: "red", "0000ff": "blue", "008000": "green", ffa500: "yellow", "000000": "black" }),
);

interface Player extends Partial<Result> {
  id: number;
  /** The last running total. */
  total?: number;
}

/** In turn order, which is that of their first appearance. */
function playersOf(events: readonly LogEvent[]): Player[] {
  const players = new Map<number, Player>();
  const note = (id: number, facts: Partial<Player>): unknown => players.set(id, { ...players.get(id), ...facts, id });
  for (const event of events) {
    if (event.kind === "move" || event.kind === "draw")
      note(event.id, "name" in event && event.name ? { name: event.name } : {});
    else if (event.kind === "points") note(event.id, { total: event.score });
    else if (event.kind === "result") for (const result of event.results) note(result.player, result);
  }
  if (players.size > MAX_PLAYERS) throw new RecordError({ code: "wrong-shape", field: "result", expected: "players" });
  const unseen = Array.from({ length: MIN_PLAYERS - players.size }, () => ({ id: Number.NaN }));
  return [...players.values(), ...unseen];
}

function playLog(events: readonly LogEvent[], players: readonly Player[]): Game {
  const game = new Game({ players: players.length });
  const passIfDue = (): unknown => game.phase === "figure" && game.play({ kind: "pass" });
  for (const event of events) {
    if (event.kind !== "move") continue;
    if (event.move.kind !== "meeple") passIfDue();
    if (game.phase !== "over" && players[game.toMove].id !== event.id) {
      throw new RecordError({ code: "bga-out-of-turn", move: game.history.length + 1, text: makeMove(event.move) });
    }
    playNumbered(game, event.move);
  }
  const last = events.findLast(({ kind }) => kind !== "result");
  const playedOut = game.tilesLeft === 0 && events.at(-1)?.kind === "result" && !players.some(({ concede }) => concede);
  if (playedOut || last?.kind !== "state" || !last.awaitsMeeple) passIfDue();
  return game;
}

/** The worst placed left first, and somebody stays. */
function forfeitsOf(players: readonly Player[], game: Game): Forfeit[] {
  const at = game.history.length;
  return [...players.entries()]
    .filter(([, { concede, zombie }]) => concede || (zombie && game.phase !== "over"))
    .sort(([, one], [, other]) => (other.rank ?? 0) - (one.rank ?? 0))
    .slice(0, players.length - 1)
    .map(([player, { concede }]) => ({ player, at, reason: concede ? "resigned" : "timeout" }));
}

/** Of the log's running totals and its result, one that is not ours if there is one. A game given up has no result in points. */
function loggedScores(players: readonly Player[], game: Game): number[] | undefined {
  const hasResult = game.phase === "over" && players.every(({ score }) => typeof score === "number");
  const counts = [
    ...(hasResult ? [players.map(({ score }) => score ?? 0)] : []),
    ...(players.some(({ total }) => total !== undefined) ? [players.map(({ total }) => total ?? 0)] : []),
  ];
  return counts.find((scores) => String(scores) !== String(game.scores)) ?? counts.at(0);
}

function originOf(time: number, players: readonly Player[], game: Game): Origin {
  const date = new Date(time * 1000);
  const scores = loggedScores(players, game);
  return {
    site: SITE,
    ...(date.getTime() > 0 && { date: date.toISOString() }),
    ...(scores && { count: { at: game.history.length, scores } }),
  };
}

function starterLostTie([starter, other, ...more]: readonly Player[], { phase, scores }: Game): boolean {
  return phase === "over" && more.length === 0 && scores[0] === scores[1] && Number(starter.rank) > Number(other.rank);
}

/** Throws a `RecordError`. */
export function importBga(packets: unknown[]): GameRecord {
  const { events, time } = readLog(packets);
  const last = events.findLast(({ kind }) => kind === "move" || kind === "draw");
  if (!last) throw new RecordError({ code: "bga-no-game" });
  const players = playersOf(events);
  const game = playLog(events, players);
  const forfeits = forfeitsOf(players, game);
  const colours = players.map(({ color }) => COLOURS.get(color?.toLowerCase() ?? ""));
  return {
    ...newRecord({
      players: players.map(({ name }, index) => name || `#${index + 1}`),
      seats: colours.map((colour) => (colour ? { colour } : {})),
      house: starterLostTie(players, game) ? { ties: "starter-loses" } : {},
    }),
    moves: game.history.map(({ move }) => makeMove(move)),
    ...(last.kind === "draw" && forfeits.length === 0 && game.drawable.has(last.tile) && { tile: last.tile }),
    ...(forfeits.length > 0 && { forfeits }),
    origin: originOf(time, players, game),
  };
}
