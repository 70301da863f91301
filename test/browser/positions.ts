// Positions from the conformance games, opened on the game screen.
import type { Page } from "playwright-core";
import { type GameRecord, newRecord } from "../../src/record/record.ts";
import { replay } from "../../src/record/replay.ts";
import type { PlayedMove } from "../../src/rules/types.ts";
import { conformanceGames } from "../conformance-games.ts";
import { importFile, movesMade, nextState } from "./play.ts";

export interface Position {
  /** Stops before the turn, with its tile in hand. */
  record: GameRecord;
  /** The turn that was played, up to the move that was looked for. */
  turn: PlayedMove[];
}

/** The first turn of a game with `players` players in which a wanted move is made. */
export function turnWith(
  file: string,
  wanted: (played: PlayedMove, placed: PlayedMove["move"]) => boolean,
  players?: number,
): Position {
  for (const game of conformanceGames(file).filter(
    (each) => each.players.length === (players ?? each.players.length),
  )) {
    const record = { ...newRecord(game), moves: game.moves };
    const { history } = replay(record);
    let start = 0;
    for (const [at, played] of history.entries()) {
      if ("tile" in played.move) start = at;
      const drawn = history[start].move;
      if (!("tile" in drawn && wanted(played, drawn))) continue;
      const before = { ...record, moves: record.moves.slice(0, start), tile: drawn.tile };
      return { record: before, turn: history.slice(start, at + 1) };
    }
  }
  throw new Error(`No game in ${file} has such a move.`);
}

/** From the first page. */
export async function openRecord(page: Page, record: GameRecord): Promise<void> {
  await importFile(page, record);
  await nextState(page);
}

/** Makes a recorded turn's placement and step 2 by their buttons, and leaves the turn unconfirmed. */
export async function enterTurn(page: Page, [{ move: placement }, second]: PlayedMove[]): Promise<void> {
  if (placement.kind !== "place") throw new Error("The turn has no placement.");
  await page.locator(`[data-square="${placement.x},${placement.y}"]`).press("Enter");
  const preview = page.locator("[data-preview]");
  while ((await preview.getAttribute("data-rotation")) !== String(placement.rotation)) await preview.press("Enter");
  if (!second) return;
  await page.locator(".turn-confirm").press("Enter");
  const { move } = second;
  const action = page.locator(`[data-action=${move.kind}]`);
  if (await action.count()) await action.click();
  if ("spot" in move) await page.locator(`[data-spot="${move.x},${move.y} ${move.spot}"]`).press("Enter");
}

/** Makes a recorded turn, and confirms it unless placing the tile has ended it. */
export async function makeTurn(page: Page, turn: PlayedMove[]): Promise<void> {
  const before = await movesMade(page);
  await enterTurn(page, turn);
  if ((await movesMade(page)) === before) await page.locator(".turn-confirm").click();
}
