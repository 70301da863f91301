// What happens between turns without anybody deciding it.
import { tilesToPlay } from "../record/hands.ts";
import type { House } from "../record/record.ts";
import type { Game } from "../rules/game.ts";
import { legalWith } from "./admission.ts";
import type { Dealing } from "./dealing.ts";
import { betweenTurns } from "./steps.ts";

/** A short game has had its tiles, and the pile has more. */
export function isCutShort(game: Game, house: House): boolean {
  return tilesToPlay(game, house) === 0 && game.tilesLeft > 0;
}

/** Draws, discards until a tile fits, and ends a short game. */
export function settle(game: Game, dealing: Dealing, house: House): void {
  const goesOn = (): boolean => betweenTurns(game) && !isCutShort(game, house);
  while (goesOn()) {
    dealing.supply();
    const [first] = legalWith(game, dealing.choices);
    if (first.kind !== "discard") return;
    const { player } = game.play(first);
    dealing.played();
    if (goesOn()) dealing.refill(player);
  }
  if (!betweenTurns(game)) return;
  game.play({ kind: "end" });
  dealing.played();
}
