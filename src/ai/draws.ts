// The tiles of the games that a search plays on. Each game's are as good as random, but together they are evenly
// spread: in as many games as there are tiles, every turn sees every tile once. That takes much of the noise out.
import type { KindId } from "../engine/ids.ts";
import { canDraw, drawableKinds } from "../engine/legal.ts";
import type { Position } from "../engine/position.ts";
import { mixSeed, Random, shuffled } from "../engine/random.ts";
import { Hand } from "./hand.ts";

/** The kinds of tile that could be drawn now, each with its chance. */
export function nextDraws(position: Position, hand = Hand.NONE): { kind: KindId; share: number }[] {
  const kinds = drawableKinds(position).filter((kind) => hand.unseen(position, kind) > 0);
  const copies = kinds.reduce((sum, kind) => sum + hand.unseen(position, kind), 0);
  return kinds.map((kind) => ({ kind, share: hand.unseen(position, kind) / copies }));
}

export class Draws {
  private readonly position: Position;
  private readonly seed: number;
  private readonly tiles: KindId[];
  /** One for as many games as there are tiles. */
  private readonly orders: KindId[][] = [];

  /** For the turns after the decision at hand. */
  constructor(position: Position, hand: Hand, seed: number) {
    this.position = position;
    this.seed = seed;
    this.tiles = [...position.pile.kinds].flatMap((kind) => Array(hand.unseen(position, kind)).fill(kind));
  }

  /** The tile for one of the `turns`, or the next in the order if that one cannot be drawn. */
  draw(game: number, turn: number, turns: number): KindId {
    const { position } = this;
    const { length } = this.tiles;
    const order = this.orderOf(Math.floor(game / length));
    const start = game + turn * Math.max(1, Math.floor(length / turns));
    for (let at = start; at < start + length; at++)
      if (canDraw(position, order[at % length])) return order[at % length];
    return position.pile.kinds.find((kind) => canDraw(position, kind)) as KindId;
  }

  private orderOf(number: number): KindId[] {
    this.orders[number] ??= shuffled(this.tiles, new Random(mixSeed(this.seed, number)));
    return this.orders[number];
  }
}
