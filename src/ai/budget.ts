// When a search must stop. A node is one evaluated turn.

export class Budget {
  used = 0;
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
}
