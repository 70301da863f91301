// When a search must stop. A node is one evaluated turn.

/** About what one core does in a base game. It serves only to choose how deep to look. */
const NODES_A_MS = 80;

export class Budget {
  used = 0;
  private readonly start = Date.now();
  private readonly deadline: number;
  private readonly nodes: number;

  constructor(deadline: number, nodes: number) {
    this.deadline = deadline;
    this.nodes = nodes;
  }

  get isSpent(): boolean {
    return this.used >= this.nodes || this.isLate;
  }

  get isLate(): boolean {
    return Date.now() >= this.deadline;
  }

  /** Roughly how many nodes the whole of it allows. */
  get size(): number {
    return Math.min(this.nodes, (this.deadline - this.start) * NODES_A_MS);
  }

  /** From 0 to 1. With no deadline to speak of, the clock has no say. */
  get shareUsed(): number {
    const byTime = (Date.now() - this.start) / (this.deadline - this.start);
    return Math.min(1, Math.max(this.used / this.nodes, Math.round(100 * byTime) / 100));
  }

  /** The first part of it, which counts its own nodes. */
  part(share: number): Budget {
    return new Budget(this.start + (this.deadline - this.start) * share, this.nodes * share);
  }
}
