// Turns a JCloisterZone saved game into a record. Such a file leaves out discards and forced passes, so we work
// them out by playing it.
import { Game } from "../../rules/game.ts";
import { tileKind } from "../../rules/tiles.ts";
import type { Move } from "../../rules/types.ts";
import { RecordError } from "../error.ts";
import { makeMove } from "../notation.ts";
import { type GameRecord, gameOptions } from "../record.ts";
import { playNumbered } from "../replay.ts";
import { type JczFile, parseJczFile } from "./file.ts";
import { type Action, actionsOf, TILE_IDS } from "./messages.ts";
import { recordOfSetup } from "./setup.ts";

/** Which tiles may have been drawn, and discarded, at this point of a game. */
type Suspects = (game: Game) => string[];

/** Gardens may be shown without the abbot, or the abbot play without them. Either way they score nothing. */
function inOurPile(pile: ReadonlyMap<string, number>, tile: string): string {
  const twin = tile.endsWith("g") ? tile.slice(0, -1) : `${tile}g`;
  return !pile.has(tile) && pile.has(twin) ? twin : tile;
}

function discardSuspects(game: Game, suspects: Suspects): void {
  while (game.phase === "tile") {
    const { pile } = game;
    const discard = suspects(game)
      .map((tile): Move => ({ kind: "discard", tile: inOurPile(pile, tile) }))
      .find((move) => !game.check(move));
    if (!discard) return;
    game.play(discard);
  }
}

function playActions(record: GameRecord, actions: readonly Action[], suspects: Suspects): Game {
  const game = new Game(gameOptions(record));
  for (const action of actions) {
    const closesStep = action.kind === "commit" || action.kind === "place" || action.kind === "dragon";
    if (closesStep && game.phase === "figure") game.play({ kind: "pass" });
    if (action.kind === "place") {
      discardSuspects(game, suspects);
      playNumbered(game, { ...action, tile: inOurPile(game.pile, action.tile) });
    } else if (action.kind !== "commit") playNumbered(game, action);
  }
  discardSuspects(game, suspects);
  return game;
}

function draws(game: Game): number {
  return game.history.filter(({ move }) => "tile" in move).length;
}

/** The copies that are never laid: discarded, or still in the pile. */
function neverLaid(record: GameRecord, actions: readonly Action[]): string[] {
  const { pile } = new Game(gameOptions(record));
  for (const action of actions) {
    if (action.kind !== "place") continue;
    const tile = inOurPile(pile, action.tile);
    const left = pile.get(tile) ?? 0;
    if (left === 0 && tile === "D" && record.expansions.includes("river")) {
      throw new RecordError({ code: "jcz-extra-tile" });
    }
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

function playFile({ replay, gameAnnotations }: JczFile, record: GameRecord): Game {
  const actions = actionsOf(replay);
  const unseen = neverLaid(record, actions);
  const drawOrder = gameAnnotations?.drawOrder ?? [];

  // Certain discards: the tile that the file says comes next, and river tiles still missing when the lake is laid.
  const hasLake = actions.some((action) => action.kind === "place" && action.tile === "lake");
  const missedRiver = hasLake ? unseen.filter((tile) => tileKind(tile).set === "river") : [];
  const game = playActions(record, actions, (position) => {
    const next = TILE_IDS.get(drawOrder[draws(position)]);
    return next ? [next] : notYetDiscarded(position, missedRiver);
  });
  if (game.phase !== "tile") return game;

  const lastDraw = gameAnnotations?.endTurn ?? (drawOrder.at(-1) === "#END" ? drawOrder.length - 1 : undefined);
  if (lastDraw !== undefined) {
    if (draws(game) >= lastDraw) game.play({ kind: "end" });
    return game;
  }
  if (drawOrder.length > draws(game)) return game;
  // If every tile that is left fitted nowhere at some time, we take it that each was discarded, and the game is over.
  const finished = playActions(record, actions, (position) => notYetDiscarded(position, unseen));
  return finished.phase === "over" ? finished : game;
}

/** Throws a `RecordError`. */
export function importJcz(data: unknown): GameRecord {
  const file = parseJczFile(data);
  const record = recordOfSetup(file);
  return { ...record, moves: playFile(file, record).history.map(({ move }) => makeMove(move)) };
}
