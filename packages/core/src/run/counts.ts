import type { Stats } from '../result.js';
import { OutOfRoom, watchMemory } from './memory.js';

/** The running totals behind `Stats`: one set for every engine. */
export class Counts {
  expanded = 0;
  generated = 0;
  reopened = 0;
  stored = 0;
  maxFrontier = 0;
  maxDepth = 0;
  /** The count of expansions at which an engine must pause. */
  pauseAt = 0;
  private held = 0;
  /** The number held at which the limit or memory must be checked. */
  private checkAt = 0;
  private readonly hasRoom = watchMemory();

  constructor(private readonly maxStored = Infinity) {}

  /** Counts one more state held, if the limit and memory allow it. */
  store(): void {
    if (this.held >= this.checkAt) this.checkRoom();
    if (++this.held > this.stored) this.stored = this.held;
  }

  /** A few large states can fill the heap, so it checks often at first, and less once many have fitted. */
  private checkRoom(): void {
    if (this.held + 1 > this.maxStored || !this.hasRoom()) throw new OutOfRoom();
    this.checkAfter(1 + Math.min(this.held >> 3, 256));
  }

  private checkAfter(stores: number): void {
    this.checkAt = Math.min(this.held + stores, this.maxStored) | 0;
  }

  /** A cursor's states take a few words each, so the first check can wait. */
  expectSmallStates(): void {
    this.checkAfter(256);
  }

  release(count: number): void {
    this.held -= count;
  }

  /** Starts counting held states from none, for a second pass over the same ones. */
  recount(): void {
    this.held = this.checkAt = 0;
  }

  toStats(ms: number): Stats {
    const { expanded, generated, reopened, stored, maxFrontier, maxDepth } = this;
    return { expanded, generated, reopened, stored, maxFrontier, maxDepth, ms };
  }

  noteFrontier(size: number): void {
    if (size > this.maxFrontier) this.maxFrontier = size;
  }

  noteDepth(depth: number): void {
    if (depth > this.maxDepth) this.maxDepth = depth;
  }
}
