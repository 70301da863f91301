// The tiles of the games that a search plays on. Each game's are as good as random, but together they are evenly
// spread: in as many games as there are tiles, every turn sees every tile once. That takes much of the noise out.
import { type KindId, kindOfShape, NOWHERE } from "../engine/ids.ts";
import { canDraw, drawableKinds } from "../engine/legal.ts";
import { PLACE, subjectOf, typeOf } from "../engine/moves.ts";
import type { Position } from "../engine/position.ts";
import { mixSeed, Random, shuffled } from "../engine/random.ts";
import type { Plan } from "./plans.ts";

interface Tile {
  kind: KindId;
  /** Of its kind. */
  isFirst: boolean;
}

function kindLaid({ moves: [move] }: Plan): KindId {
  return typeOf(move) === PLACE ? kindOfShape(subjectOf(move)) : NOWHERE;
}

/** The kinds of tile that could be drawn now, each with its chance. */
export function nextDraws(position: Position): { kind: KindId; share: number }[] {
  const { count } = position.pile;
  const kinds = drawableKinds(position);
  const copies = kinds.reduce((sum, kind) => sum + count[kind], 0);
  return kinds.map((kind) => ({ kind, share: count[kind] / copies }));
}

export class Draws {
  private readonly position: Position;
  private readonly seed: number;
  private readonly laid: KindId;
  private readonly tiles: Tile[];
  /** One for as many games as there are tiles. */
  private readonly orders: Tile[][] = [];

  /** For the plans of the decision at hand, of which this is any one. */
  constructor(position: Position, plan: Plan, seed: number) {
    const { kinds, count } = position.pile;
    this.position = position;
    this.seed = seed;
    this.laid = kindLaid(plan);
    this.tiles = [...kinds]
      .flatMap((kind) => Array.from({ length: count[kind] }, (_, copy) => ({ kind, isFirst: copy === 0 })))
      .filter(({ kind, isFirst }) => !(isFirst && kind === this.laid));
  }

  /** The tile for one of the `turns` after a plan, or the next in the order if that one cannot be drawn. */
  draw(plan: Plan, game: number, turn: number, turns: number): KindId {
    const { position } = this;
    const { length } = this.tiles;
    const order = this.orderOf(Math.floor(game / length));
    const start = game + turn * Math.max(1, Math.floor(length / turns));
    for (let at = start; at < start + length; at++) {
      const tile = order[at % length];
      // A plan that lays another tile of a hand leaves this one in its place.
      const kind = tile.isFirst && tile.kind === kindLaid(plan) ? this.laid : tile.kind;
      if (canDraw(position, kind)) return kind;
    }
    return position.pile.kinds.find((kind) => canDraw(position, kind)) as KindId;
  }

  private orderOf(number: number): Tile[] {
    this.orders[number] ??= shuffled(this.tiles, new Random(mixSeed(this.seed, number)));
    return this.orders[number];
  }
}
