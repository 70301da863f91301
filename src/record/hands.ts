// What the house rules mean for the tiles: who holds which, and how many are still to be played.
import type { Game } from "../rules/game.ts";
import type { Deal, House } from "./record.ts";

export interface Holdings {
  /** For each player, the longest held first. */
  hands: string[][];
  /** Every tile that has come to a player, in order, whether it was dealt to a hand or drawn and played at once. */
  drawn: string[];
}

function takeOut(hand: string[], tile: string): boolean {
  const index = hand.indexOf(tile);
  if (index >= 0) hand.splice(index, 1);
  return index >= 0;
}

/** Follows the deals as far as the game has come. */
export function holdingsOf({ players, history }: Game, dealt: readonly Deal[]): Holdings {
  const hands = Array.from({ length: players }, (): string[] => []);
  const drawn: string[] = [];
  let next = 0;
  for (let at = 0; at <= history.length; at++) {
    for (; dealt[next]?.at <= at; next++) {
      const { player, tile, from } = dealt[next];
      if (from !== undefined) takeOut(hands[from], tile);
      hands[player].push(tile);
      drawn.push(tile);
    }
    const played = history.at(at);
    if (played && "tile" in played.move && !takeOut(hands[played.player], played.move.tile)) {
      drawn.push(played.move.tile);
    }
  }
  return { hands, drawn };
}

/** Each player's tiles at the point that the game has reached. Deals that came later are left out. */
export function handsOf(game: Game, dealt: readonly Deal[] = []): string[][] {
  return holdingsOf(game, dealt).hands;
}

/** Laid or discarded. */
export function tilesPlayed({ history }: Game): number {
  return history.filter(({ move }) => "tile" in move).length;
}

/** Like `game.tilesLeft`, but fewer in a short game. */
export function tilesToPlay(game: Game, { tiles }: House = {}): number {
  if (tiles === undefined) return game.tilesLeft;
  return Math.max(0, Math.min(game.tilesLeft, tiles - tilesPlayed(game)));
}
