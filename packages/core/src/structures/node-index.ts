import type { Cursor } from '../cursor.js';
import { ProblemError } from '../errors.js';
import { No } from '../none.js';
import { allocate, extended } from '../run/memory.js';
import { mix } from '../space/by-value.js';
import type { NodeStore } from './node-store.js';

/** Hashing gives way to ranks once the hash table would be this share of an array of all ranks. */
const WORTH_RANKING = 1 / 16;

/**
 * Finds the first node that holds a packed state. It starts as a hash table, so that a tiny search
 * allocates little, and becomes an array by rank if the cursor has ranks and the search grows.
 *
 * Invariant: an empty slot is 0. By rank, a slot holds node + 1. By hash, the bits within `mask` do,
 * and the bits above repeat the hash's, which spares most look-ups a visit to the wrong node.
 */
export class NodeIndex {
  private slots: Int32Array = new Int32Array(16);
  private mask = 15;
  private byRank: boolean;
  /** Where the latest failed `find` ended, and the high bits for that slot. */
  private gap = 0;
  private tag = 0;

  constructor(
    private readonly nodes: NodeStore,
    private readonly cursor: Cursor<unknown, unknown>,
  ) {
    this.byRank = cursor.ranks === Infinity;
  }

  find(packed: Int32Array): number {
    if (!this.byRank) return this.findByHash(packed);
    const rank = (this.gap = this.cursor.rank!(packed));
    return rank >= 0 && rank < this.slots.length ? this.slots[rank] - 1 : No.Node;
  }

  private findByHash(packed: Int32Array): number {
    const { slots, mask } = this;
    const hash = hashWords(packed);
    const tag = hash & ~mask;
    let slot = hash & mask;
    for (let entry = slots[slot]; entry !== 0; entry = slots[slot]) {
      const node = (entry & mask) - 1;
      if ((entry & ~mask) === tag && this.nodes.holds(node, packed)) return node;
      slot = (slot + 1) & mask;
    }
    this.gap = slot;
    this.tag = tag;
    return No.Node;
  }

  /** Enters the newest node, whose state the latest `find` did not find. */
  insert(node: number): void {
    if (this.byRank) {
      if (!(this.gap >= 0 && this.gap < this.slots.length)) this.makeRoomForRank(this.gap);
      this.slots[this.gap] = node + 1;
    } else if (node < this.mask - (this.mask >>> 2)) {
      this.slots[this.gap] = this.tag | (node + 1);
    } else {
      this.rebuild();
    }
  }

  private makeRoomForRank(rank: number): void {
    if (this.cursor.ranks !== Infinity) {
      throw new ProblemError(
        `The cursor gave a rank of ${rank}. Make rank return a whole number from 0 to ranks - 1.`,
      );
    }
    this.slots = extended(this.slots, Math.max(rank < 2 ** 16 ? 4 * rank : 2 * rank, 256));
  }

  private rebuild(): void {
    const { nodes, cursor } = this;
    let length = this.slots.length * (this.slots.length < 2 ** 16 ? 4 : 2);
    while (length < 2 * nodes.size) length *= 2;
    const byRank = !!cursor.rank && length >= (cursor.ranks ?? Infinity) * WORTH_RANKING;
    const slots = (this.slots = allocate(Int32Array, byRank ? cursor.ranks! : length));
    const mask = (this.mask = length - 1);
    this.byRank = byRank;

    const packed = new Int32Array(nodes.words);
    for (let node = 0; node < nodes.size; node++) {
      nodes.read(node, packed);
      if (byRank) {
        if (this.find(packed) === No.Node) this.insert(node);
        continue;
      }
      const hash = hashWords(packed);
      let slot = hash & mask;
      while (slots[slot] !== 0) slot = (slot + 1) & mask;
      slots[slot] = (hash & ~mask) | (node + 1);
    }
  }
}

function hashWords(packed: Int32Array): number {
  let hash = 0;
  for (let i = 0; i < packed.length; i++) hash = mix(hash, packed[i]);
  return hash;
}
