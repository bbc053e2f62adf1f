import { No } from '../none.js';
import type { Entry } from './entry.js';

/**
 * Finding the next bucket scans over empty ones, so f must be small: below `Small`. A long path of
 * cheap moves leaves few buckets empty, so each push raises that limit by one, up to `F`, for nodes
 * whose h is below `H`.
 */
const enum Limit {
  Small = 1024,
  F = 1 << 16,
  H = 64,
}

/**
 * A priority queue for small whole numbers: a stack of nodes for each pair (f, h). It gives the
 * lowest f, then the highest g, then the newest, in constant time. Without it, A* in the benchmark
 * `break-even` takes 1.8 times as long.
 *
 * Invariant: no stack with a lower f than `f`, or with that f and a higher g than `g`, holds a node,
 * and `stack` is the one at (`f`, `f` - `g`).
 */
export class BucketQueue {
  f: number = Limit.F;
  g = 0;
  private size = 0;
  private fLimit: number = Limit.Small;
  private stack: number[] = [];
  private readonly stacks: ((number[] | undefined)[] | undefined)[] = [];

  canHold(f: number, g: number): boolean {
    const fits = f < Limit.Small || (f < this.fLimit && f - g < Limit.H);
    return fits && (f | 0) === f && (g | 0) === g;
  }

  push(node: number, f: number, g: number): void {
    const level = (this.stacks[f] ??= new Array<undefined>(f - g + 1));
    const stack = (level[f - g] ??= []);
    stack.push(node);
    if (this.fLimit < Limit.F) this.fLimit++;
    this.size++;
    if (f < this.f || (f === this.f && g > this.g)) {
      this.f = f;
      this.g = g;
      this.stack = stack;
    }
  }

  /** Moves `f` and `g` to the best node and gives it, or `No.Node`. */
  peek(): number {
    if (this.size === 0) return No.Node;
    if (this.stack.length === 0) this.findNextStack();
    return this.stack[this.stack.length - 1];
  }

  pop(): void {
    this.stack.pop();
    this.size--;
  }

  private findNextStack(): void {
    for (let f = this.f, h = f - this.g + 1; ; f++, h = 0) {
      const level = this.stacks[f];
      for (; level !== undefined && h < level.length; h++) {
        const stack = level[h];
        if (stack === undefined || stack.length === 0) continue;
        this.f = f;
        this.g = f - h;
        this.stack = stack;
        return;
      }
    }
  }

  *[Symbol.iterator](): Iterator<Entry> {
    for (let f = this.f; f < this.stacks.length; f++) {
      for (const [h, stack = []] of this.stacks[f]?.entries() ?? []) {
        for (let i = stack.length - 1; i >= 0; i--) {
          yield { node: stack[i], f, g: f - h, h, arrival: i };
        }
      }
    }
  }
}
