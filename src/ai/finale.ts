// How the house rules end a game, which is all that the computer needs to know of them.
import { tilesPlayed, tilesToPlay } from "../record/hands.ts";
import type { House } from "../record/record.ts";
import type { Game } from "../rules/game.ts";

export interface Finale {
  /** The tiles that will still be laid or discarded, with any in hand. */
  toPlay?: number;
  ties?: House["ties"];
}

/** An analysis may go on past the end of a short game. It then lasts as long as the pile. */
export function finaleOf(game: Game, house?: House): Finale {
  const begun = tilesPlayed(game) + Number(game.decision?.draws === true);
  const isPastEnd = begun > (house?.tiles ?? Infinity);
  return { toPlay: isPastEnd ? game.tilesLeft : tilesToPlay(game, house), ties: house?.ties };
}
