// Whole games of uniformly random moves.
import { Deck } from "./deck.ts";
import { type KindId, shapeOf } from "./ids.ts";
import { listFollowUps, listTileMoves } from "./legal.ts";
import { MAX_LEGAL_MOVES, PLACE, packMove } from "./moves.ts";
import type { Position } from "./position.ts";
import { Random } from "./random.ts";
import { GAME_OVER, TILE_PHASE } from "./steps.ts";
import { play } from "./turn.ts";

const GUESSES = 24;
const moves = new Int32Array(MAX_LEGAL_MOVES);

/** Guessing a square and a rotation until they fit is as uniform as listing them all, and quicker. */
function randomTileMove(position: Position, kind: KindId, random: Random): number {
  const { board, shapes } = position;
  const rotations = shapes.rotationCount[kind];
  const { frontierCount, frontierNeeds } = board;
  const fits = shapes.fitsOf[kind];
  for (let guesses = position.ruleSet.restricted[kind] ? 0 : GUESSES; guesses > 0; guesses--) {
    const guess = random.below(frontierCount * 4);
    const slot = guess >> 2;
    const turns = guess & (rotations - 1);
    if (fits[frontierNeeds[slot]] & (1 << turns)) {
      return packMove(PLACE, shapeOf(kind, turns), board.frontierCell[slot]);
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
  while (position.stage !== GAME_OVER) play(position, randomMove(position, deck, random));
}

/** Gives a player's mean final score, and the number of tiles laid in all. */
export function playRandomGames(position: Position, games: number, seed: number): { meanScore: number; tiles: number } {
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
