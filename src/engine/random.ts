// A small seeded generator (a Weyl sequence through an integer hash). It is repeatable, not secret.

function scramble(value: number): number {
  const first = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  const second = Math.imul(first ^ (first >>> 15), 0x735a2d97);
  return second ^ (second >>> 15);
}

/** A seed of its own for each `salt`, such as a game's number in a match. */
export function mixSeed(seed: number, salt: number): number {
  return scramble(scramble(seed | 0) + Math.imul(salt + 1, 0x632be5ab)) >>> 0;
}

export class Random {
  // A typed array, because a 32-bit number in a field may be boxed.
  private readonly state = new Int32Array(1);

  constructor(seed: number) {
    this.state[0] = scramble(seed | 0);
  }

  /** From 0 up to, but not including, 1. */
  next(): number {
    this.state[0] += 0x9e3779b9 | 0;
    return (scramble(this.state[0]) >>> 0) / 4294967296;
  }

  below(limit: number): number {
    return (this.next() * limit) | 0;
  }
}

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const keyed = items.map((item) => ({ item, key: random.next() }));
  return keyed.sort((one, other) => one.key - other.key).map(({ item }) => item);
}
