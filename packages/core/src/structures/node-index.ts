import type { Cursor } from '../cursor.js';
import { No } from '../none.js';
import { hasRoomFor } from '../run/memory.js';
import { SOON_OUTGROWN, type Scratch } from '../run/scratch.js';
import { mix, stir } from '../space/by-value.js';
import type { NodeStore } from './node-store.js';
import { badRank } from './rank-set.js';

/** Hashing gives way to ranks once the hash table would be this share of an array of all ranks. */
const WORTH_RANKING = 1 / 16;
const FIRST_LENGTH = 2 ** 12;
/** From this length on, memory matters more than short runs of occupied slots. */
const LARGE = 2 ** 16;
/** Rebuilding is slow, so the table quadruples up to this length, 64 MiB, and only then doubles. */
const HUGE = 2 ** 24;
/** An array of fewer ranks is made without asking whether it fits. */
const FEW_RANKS = 2 ** 20;
/** A hash table longer than this no longer fits in the processor's cache. */
const BEYOND_CACHE = 2 ** 20;
/** The most slots to fetch at once. */
const BATCH = 64;

/** The hashes of the expected states, and a last word that keeps V8 from dropping the reads. */
const hashes = new Int32Array(BATCH + 1);

/**
 * Finds the first node that holds a packed state. It starts as a hash table, so that a tiny search
 * allocates little, and becomes an array by rank if the cursor has ranks and the search grows.
 * With hashing alone, the benchmark `grid` takes 1.2 times as long.
 *
 * Invariant: an empty slot is 0. By rank, a slot holds node + 1. By hash, the bits within `mask` do,
 * and the bits above repeat the hash's, which spares most look-ups a visit to the wrong node.
 */
export class NodeIndex {
  /** Whether each look-up waits for main memory, so that `prefetch` pays. */
  isSlow = false;
  private slots: Int32Array;
  private mask = FIRST_LENGTH - 1;
  /** The hash table is rebuilt, larger, when it comes to this node. */
  private full = FIRST_LENGTH / 2;
  private byRank: boolean;
  /** Where the latest failed `find` ended, and the high bits for that slot. */
  private gap = 0;
  private tag = 0;
  private expected = 0;

  constructor(
    private readonly nodes: NodeStore,
    private readonly cursor: Cursor<unknown, unknown>,
    private readonly scratch: Scratch,
  ) {
    const { ranks = Infinity } = cursor;
    this.byRank = cursor.ranks === Infinity;
    this.slots = scratch.zeros(this.byRank ? SOON_OUTGROWN : FIRST_LENGTH);
    // With few ranks the array is quick to clear, so change to it early. Without this, the benchmark
    // `four-way` takes 1.15 times as long.
    if (cursor.rank && ranks * WORTH_RANKING <= FIRST_LENGTH) this.full = Math.max(64, ranks >> 9);
  }

  find(packed: Int32Array): number {
    return this.byRank === true ? this.findByRank(packed) : this.findByHash(packed);
  }

  private findByRank(packed: Int32Array): number {
    const rank = (this.gap = this.cursor.rank!(packed));
    return rank >= 0 && rank < this.slots.length ? this.slots[rank] - 1 : No.Node;
  }

  private findByHash(packed: Int32Array): number {
    const { slots, mask } = this;
    const hash = hashWords(packed, this.nodes.words);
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

  /** Adds a state to those whose slots the next `prefetch` reads. */
  expect(packed: Int32Array): void {
    if (this.expected < BATCH) hashes[this.expected++] = hashWords(packed, this.nodes.words);
  }

  /**
   * Reads the expected slots in a row, so that the processor waits for them all at once. Without
   * this, the benchmark `a-star` takes 1.2 times as long.
   */
  prefetch(): void {
    const { slots, mask } = this;
    let sum = 0;
    for (let i = 0; i < this.expected; i++) sum ^= slots[hashes[i] & mask];
    hashes[BATCH] = sum;
    this.expected = 0;
  }

  /** Enters the newest node, whose state the latest `find` did not find. */
  insert(node: number): void {
    if (this.byRank === true) this.insertByRank(node);
    else if (node < this.full) this.slots[this.gap] = this.tag | (node + 1);
    else this.rebuild();
  }

  private insertByRank(node: number): void {
    if (!(this.gap >= 0 && this.gap < this.slots.length)) this.makeRoomForRank(this.gap);
    this.slots[this.gap] = node + 1;
  }

  private makeRoomForRank(rank: number): void {
    if (this.cursor.ranks !== Infinity) throw badRank(rank);
    const length = Math.max(FIRST_LENGTH, 2 ** (32 - Math.clz32(rank)));
    this.slots = this.scratch.extended(this.slots, length);
  }

  private rebuild(): void {
    const { nodes, cursor } = this;
    let length = this.slots.length * (this.slots.length < HUGE ? 4 : 2);
    while (length < 2 * (nodes.size + this.scratch.reserved)) length *= 2;
    const ranks = (cursor.rank && cursor.ranks) ?? Infinity;
    this.byRank = length >= ranks * WORTH_RANKING && (ranks < FEW_RANKS || hasRoomFor(4 * ranks));
    this.slots = this.scratch.zeros(this.byRank ? ranks : length);
    this.mask = this.byRank ? -1 : length - 1;
    this.full = (length * (length < LARGE ? 0.5 : 0.75)) | 0;
    this.isSlow = !this.byRank && length > BEYOND_CACHE;

    const packed = new Int32Array(nodes.words);
    for (let first = 0; first < nodes.size; first += BATCH) {
      const end = Math.min(first + BATCH, nodes.size);
      if (this.isSlow) {
        for (let node = first; node < end; node++) this.expect(nodes.read(node, packed));
        this.prefetch();
      }
      for (let node = first; node < end; node++) {
        if (this.find(nodes.read(node, packed)) === No.Node) this.insert(node);
      }
    }
  }
}

export function hashWords(packed: Int32Array, words: number): number {
  let hash = 0;
  for (let i = 0; i < words; i++) hash = stir(hash, packed[i]);
  return mix(hash, words);
}
