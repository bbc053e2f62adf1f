import { extended } from '../run/memory.js';
import type { Entry, TieBreak } from './entry.js';

/** Ends a chain of entries. */
export const enum Chain {
  End = -1,
}

// The fields of a record. `NEXT` chains it to others: those of its band, or the free ones.
const F = 0;
const RANK = 1;
const G = 2;
const H = 3;
const ARRIVAL = 4;
const NODE = 0;
const NEXT = 1;

/** Frontier entries as numbered records in typed arrays, where objects would box every cost. */
export class EntryPool {
  private costs: Float64Array = new Float64Array(8 * 5);
  private links: Int32Array = new Int32Array(8 * 2);
  private used = 0;
  private free: number = Chain.End;
  private arrivals = 0;

  constructor(private readonly ties: TieBreak) {}

  add(node: number, f: number, g: number, h: number, rank: number): number {
    let entry = this.free;
    if (entry === Chain.End) entry = this.fresh();
    else this.free = this.next(entry);
    const { costs } = this;
    costs[5 * entry + F] = f;
    costs[5 * entry + RANK] = rank;
    costs[5 * entry + G] = g;
    costs[5 * entry + H] = h;
    costs[5 * entry + ARRIVAL] = this.arrivals++;
    this.links[2 * entry + NODE] = node;
    return entry;
  }

  private fresh(): number {
    if (2 * this.used === this.links.length) {
      this.costs = extended(this.costs, 2 * this.costs.length);
      this.links = extended(this.links, 2 * this.links.length);
    }
    return this.used++;
  }

  release(entry: number): void {
    this.free = this.chain(entry, this.free);
  }

  /** Puts an entry at the head of a chain, and gives it as the new head. */
  chain(entry: number, head: number): number {
    this.links[2 * entry + NEXT] = head;
    return entry;
  }

  next(entry: number): number {
    return this.links[2 * entry + NEXT];
  }

  f(entry: number): number {
    return this.costs[5 * entry + F];
  }

  read(entry: number): Entry {
    const { costs } = this;
    return {
      node: this.links[2 * entry + NODE],
      f: costs[5 * entry + F],
      rank: costs[5 * entry + RANK],
      g: costs[5 * entry + G],
      h: costs[5 * entry + H],
      arrival: costs[5 * entry + ARRIVAL],
    };
  }

  goesBefore(first: number, second: number): boolean {
    const { costs, ties } = this;
    const a = 5 * first;
    const b = 5 * second;
    if (costs[a + F] !== costs[b + F]) return costs[a + F] < costs[b + F];
    if (costs[a + RANK] !== costs[b + RANK]) return costs[a + RANK] < costs[b + RANK];
    if (typeof ties === 'function') return ties(this.read(first), this.read(second)) < 0;
    if (ties === 'high-g' && costs[a + G] !== costs[b + G]) return costs[a + G] > costs[b + G];
    const isOlder = costs[a + ARRIVAL] < costs[b + ARRIVAL];
    return ties === 'fifo' ? isOlder : !isOlder;
  }
}
