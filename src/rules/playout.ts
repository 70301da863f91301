// Whole games of uniformly random moves, with nothing allocated on the way.
import { Deck } from "./deck.ts";
import { isRiverTile } from "./expansions/river.ts";
import { listFollowUps, listTileMoves } from "./legal.ts";
import { MAX_LEGAL_MOVES, PLACE, packMove } from "./moves.ts";
import { GAME_OVER, Position, TILE_PHASE } from "./position.ts";
import { Random } from "./random.ts";
import { FITS, NEEDS_COUNT, ROTATION_COUNT } from "./shapes.ts";
import { play } from "./turn.ts";
import type { GameOptions } from "./types.ts";

const GUESSES = 24;
const moves = new Int32Array(MAX_LEGAL_MOVES);

/** Guessing a square and a rotation until they fit is as uniform as listing them all, and quicker. */
function randomTileMove(position: Position, kind: number, random: Random): number {
  const { board } = position;
  const rotations = ROTATION_COUNT[kind];
  for (let guesses = isRiverTile(kind) ? 0 : GUESSES; guesses > 0; guesses--) {
    const guess = random.below(board.frontierCount * 4);
    const slot = guess >> 2;
    const turns = guess & (rotations - 1);
    if (FITS[kind * NEEDS_COUNT + board.frontierNeeds[slot]] & (1 << turns)) {
      return packMove(PLACE, kind * 4 + turns, board.frontierCell[slot]);
    }
  }
  return moves[random.below(listTileMoves(position, kind, moves))];
}

/**
 * The next move of a random game, with its draw if it needs one.
 * @public bench/engine.ts loads it from the build.
 */
export function randomMove(position: Position, deck: Deck, random: Random): number {
  if (position.phase === TILE_PHASE) return randomTileMove(position, deck.draw(position, random), random);
  return moves[random.below(listFollowUps(position, moves))];
}

function playOut(position: Position, deck: Deck, random: Random): void {
  deck.fill(position);
  while (position.phase !== GAME_OVER) play(position, randomMove(position, deck, random));
}

/** Gives a player's mean final score, and the number of tiles laid in all. */
export function playRandomGames(
  options: GameOptions,
  games: number,
  seed: number,
): { meanScore: number; tiles: number } {
  const position = new Position(options);
  const deck = new Deck();
  const random = new Random(seed);
  let points = 0;
  let tiles = 0;
  for (let game = 0; game < games; game++) {
    position.restart();
    playOut(position, deck, random);
    for (let player = 0; player < position.players; player++) points += position.scores[player];
    tiles += position.lastTile;
  }
  return { meanScore: points / (games * position.players), tiles };
}
