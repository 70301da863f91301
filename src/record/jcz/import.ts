// Turns a JCloisterZone saved game into a record. Such a file leaves out discards, so we work them out by playing it.
import { Game } from "../../rules/game.ts";
import { tileKind } from "../../rules/tiles.ts";
import { RecordError } from "../error.ts";
import { tilesPlayed } from "../hands.ts";
import { makeMove } from "../notation.ts";
import { type GameRecord, gameOptions } from "../record.ts";
import { type JczFile, parseJczFile } from "./file.ts";
import { type Action, actionsOf } from "./messages.ts";
import { tileOf } from "./names.ts";
import { inOurPile, playActions, type Suspects } from "./playback.ts";
import { recordOfSetup } from "./setup.ts";
import { parseVersion4 } from "./version-4.ts";

/** The copies that are never laid: discarded, or still in the pile. */
function neverLaid(record: GameRecord, actions: readonly Action[]): string[] {
  const pile = new Map(new Game(gameOptions(record)).pile);
  for (const action of actions) {
    if (action.kind !== "place") continue;
    const tile = inOurPile(pile, action.tile);
    const left = pile.get(tile) ?? 0;
    if (left > 1) pile.set(tile, left - 1);
    else pile.delete(tile);
  }
  return [...pile].flatMap(([tile, copies]) => Array<string>(copies).fill(tile));
}

function notYetDiscarded(game: Game, copies: readonly string[]): string[] {
  const discarded = game.history.flatMap(({ move }) => (move.kind === "discard" ? move.tile : []));
  const copiesOf = (tile: string, among: readonly string[]): number => among.filter((other) => other === tile).length;
  return [...new Set(copies)].filter((tile) => copiesOf(tile, copies) > copiesOf(tile, discarded));
}

function attempt(record: GameRecord, actions: readonly Action[], suspects: Suspects): Game | RecordError {
  try {
    return playActions(record, actions, suspects);
  } catch (error) {
    if (error instanceof RecordError) return error;
    throw error;
  }
}

function playFile(file: JczFile, record: GameRecord): Game {
  const actions = actionsOf(file);
  const unseen = neverLaid(record, actions);
  const drawOrder = file.gameAnnotations?.drawOrder ?? [];
  const lastDraw = file.gameAnnotations?.endTurn ?? (drawOrder.at(-1) === "#END" ? drawOrder.length - 1 : undefined);

  // Certain discards: the tile that the file says comes next, and tiles of the opening still missing when it is over.
  const hasLake = actions.some((action) => action.kind === "place" && action.tile === "lake");
  const missed = hasLake ? unseen.filter((tile) => tileKind(tile).set === tileKind("lake").set) : [];
  const game = attempt(record, actions, (position) => {
    if (tilesPlayed(position) === lastDraw) return [];
    const next = tileOf(drawOrder[tilesPlayed(position)] ?? "");
    return next ? [next] : notYetDiscarded(position, missed);
  });
  if (game instanceof Game) {
    if (!game.decision?.opensTurn) return game;
    if (lastDraw !== undefined && tilesPlayed(game) >= lastDraw) game.play({ kind: "end" });
    if (lastDraw !== undefined || drawOrder.length > tilesPlayed(game)) return game;
  }
  // If every tile that is left fitted nowhere at some time, we take it that each was discarded.
  const finished = attempt(record, actions, (position) => notYetDiscarded(position, unseen));
  if (finished instanceof Game && finished.tilesLeft === 0) return finished;
  if (game instanceof RecordError) throw game;
  return game;
}

/** Throws a `RecordError`. */
export function importJcz(data: Record<string, unknown>): GameRecord {
  const file = "slots" in data && !("players" in data) ? parseVersion4(data) : parseJczFile(data);
  const record = recordOfSetup(file);
  return { ...record, moves: playFile(file, record).history.map(({ move }) => makeMove(move)) };
}
