/** The least cost noted for each of a few nodes. Unlike a `Map`, it is cleared at no cost. */
export class LeastCosts {
  private readonly costs: Float64Array;
  /** By node, the round in which its cost was noted. Each `clear` begins a new round. */
  private readonly rounds: Int32Array;
  private round = 1;

  constructor(nodes: number) {
    this.costs = new Float64Array(nodes);
    this.rounds = new Int32Array(nodes);
  }

  clear(): void {
    this.round++;
  }

  note(node: number, cost: number): void {
    this.costs[node] = Math.min(cost, this.get(node) ?? Infinity);
    this.rounds[node] = this.round;
  }

  get(node: number): number | undefined {
    return this.rounds[node] === this.round ? this.costs[node] : undefined;
  }
}
