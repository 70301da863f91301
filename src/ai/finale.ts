// When a game ends and who can win it, which is all that the computer needs to know of house rules and forfeits.
import { tilesPlayed, tilesToPlay } from "../record/hands.ts";
import type { Forfeit, House } from "../record/record.ts";
import type { Game } from "../rules/game.ts";

export interface Finale {
  /** The tiles that will still be laid or discarded, with any in hand. */
  toPlay?: number;
  ties?: House["ties"];
  /** The players who have left. Their seats play on, but come last. */
  leavers?: readonly number[];
}

/** As a record or a runner has them. */
export interface Terms {
  house?: House;
  forfeits?: readonly Forfeit[];
}

/** An analysis may go on past the end of a short game. It then lasts as long as the pile. */
export function finaleOf(game: Game, { house, forfeits = [] }: Terms = {}): Finale {
  const begun = tilesPlayed(game) + Number(game.decision?.draws === true);
  const isPastEnd = begun > (house?.tiles ?? Infinity);
  const leavers = forfeits.filter(({ at }) => at <= game.history.length).map(({ player }) => player);
  return { toPlay: isPastEnd ? game.tilesLeft : tilesToPlay(game, house), ties: house?.ties, leavers };
}
