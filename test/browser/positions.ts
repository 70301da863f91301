// Positions from the conformance games, opened on the game screen.
import type { Page } from "playwright-core";
import { makeMove } from "../../src/record/notation.ts";
import { type GameRecord, newRecord } from "../../src/record/record.ts";
import { replay } from "../../src/record/replay.ts";
import { MOVE_FORMS, type Move, type Place, type PlayedMove } from "../../src/rules/types.ts";
import { conformanceGames } from "../conformance-games.ts";
import { importFile, movesMade, nextState } from "./play.ts";

export interface Position {
  /** Stops before the turn, with its tile in hand. */
  record: GameRecord;
  /** The turn that was played, up to the move that was looked for. */
  turn: PlayedMove[];
}

/** For the moves that `turnWith` has given: the places of the feature that each goes on. */
const FEATURES = new WeakMap<Move, Place[] | undefined>();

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
      if ("tile" in played.move || played.turn !== history[start].turn) start = at;
      const first = history[start].move;
      if (!wanted(played, first)) continue;
      const before = { ...record, moves: record.moves.slice(0, start), tile: "tile" in first ? first.tile : undefined };
      const turn = history.slice(start, at + 1);
      const position = replay(before);
      for (const { move } of turn) {
        if ("spot" in move) FEATURES.set(move, position.featureAt(move)?.places);
        position.play(move);
      }
      return { record: before, turn };
    }
  }
  throw new Error(`No game in ${file} has such a move.`);
}

/** From the first page. */
export async function openRecord(page: Page, record: GameRecord): Promise<void> {
  await importFile(page, record);
  await nextState(page);
}

async function choose(page: Page, move: Move, spotsOfFeature: Place[] = []): Promise<void> {
  if (move.kind === "place") {
    await page.locator(`[data-square="${move.x},${move.y}"]`).press("Enter");
    const preview = page.locator("[data-preview]");
    while ((await preview.getAttribute("data-rotation")) !== String(move.rotation)) await preview.press("Enter");
    return;
  }
  const onTop = "spot" in move && move.spot === "tower" && ["meeple", "large"].includes(move.kind);
  const action = page.locator(`[data-action="${"x" in move ? move.kind : makeMove(move)}${onTop ? "-on-tower" : ""}"]`);
  if (await action.count()) await action.click();
  if (!("x" in move)) return;
  const where = "spot" in move ? ` ${move.spot}` : MOVE_FORMS[move.kind] === "corner" ? " corner" : "";
  const marker = page.locator(`[data-choice="${move.x},${move.y}${where}"]`);
  // The spot may be behind the marker of its feature, which a small screen may keep for a later lot.
  const more = page.locator("[data-more]");
  const ofFeature = page.locator(
    spotsOfFeature.map(({ x, y, spot }) => `[data-choice="${x},${y} ${spot}"]`).join() || "none",
  );
  while ((await marker.count()) === 0) {
    if ((await ofFeature.count()) === 1) await ofFeature.press("Enter");
    else await more.press("Enter");
  }
  await marker.press("Enter");
}

/** Makes recorded moves by their buttons, and leaves the last one unconfirmed. */
export async function enterTurn(page: Page, turn: PlayedMove[]): Promise<void> {
  const before = await movesMade(page);
  for (const [index, { move, phase }] of turn.entries()) {
    // A pass that is all that can follow has gone with the move before.
    if ((await movesMade(page)) > before + index) continue;
    await choose(page, move, FEATURES.get(move));
    if (index < turn.length - 1 && phase !== "dragon")
      await page.locator(".turn-confirm[aria-disabled=false]").press("Enter");
  }
}

/** The same, and confirms the last one if that is still needed. */
export async function makeTurn(page: Page, turn: PlayedMove[]): Promise<void> {
  const before = await movesMade(page);
  await enterTurn(page, turn);
  if ((await movesMade(page)) < before + turn.length) await page.locator(".turn-confirm").click();
}
