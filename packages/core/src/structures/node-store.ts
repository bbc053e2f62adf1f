import { allocate, extended } from '../run/memory.js';

export const enum Status {
  Waiting,
  Expanded,
  /** Never to be expanded: a dead end, or a second copy of an expanded state. */
  Discarded,
}

// The fields of a record. The move shares its word with the status, which takes the low two bits.
const PARENT = 0;
const DEPTH = 1;
const MOVE = 2;
const STATE = 3;

const PAGE_BITS = 16;
const PAGE_SIZE = 1 << PAGE_BITS;
const IN_PAGE = PAGE_SIZE - 1;

/**
 * Nodes as fixed-size records in typed arrays, numbered in order of creation. Full pages are never
 * copied, so memory peaks at what is in use; only the first page starts small and grows.
 *
 * Invariant: where every move costs 1 a node's g is its depth, and no costs are kept.
 */
export class NodeStore {
  size = 0;
  private capacity = 0;
  private readonly stride: number;
  private readonly pages: Int32Array[] = [];
  private readonly costPages: Float64Array[] = [];

  constructor(
    readonly words: number,
    private readonly weighted: boolean,
  ) {
    this.stride = STATE + words;
  }

  /** Adds a waiting node. */
  add(packed: Int32Array, parent: number, move: number, depth: number, g: number): number {
    if (this.size === this.capacity) this.grow();
    const node = this.size++;
    const page = this.pages[node >>> PAGE_BITS];
    const at = (node & IN_PAGE) * this.stride + STATE;
    for (let i = 0; i < this.words; i++) page[at + i] = packed[i];
    this.route(node, parent, move, depth, g);
    return node;
  }

  /** Records how a node is reached, and makes it wait. */
  route(node: number, parent: number, move: number, depth: number, g: number): void {
    const page = this.pages[node >>> PAGE_BITS];
    const at = (node & IN_PAGE) * this.stride;
    page[at + PARENT] = parent;
    page[at + DEPTH] = depth;
    page[at + MOVE] = move << 2;
    if (this.weighted) this.costPages[node >>> PAGE_BITS][node & IN_PAGE] = g;
  }

  parent(node: number): number {
    return this.field(node, PARENT);
  }

  depth(node: number): number {
    return this.field(node, DEPTH);
  }

  g(node: number): number {
    return this.weighted ? this.costPages[node >>> PAGE_BITS][node & IN_PAGE] : this.depth(node);
  }

  move(node: number): number {
    return this.field(node, MOVE) >> 2;
  }

  status(node: number): Status {
    return this.field(node, MOVE) & 3;
  }

  /** Marks a waiting node as expanded or discarded. */
  retire(node: number, status: Status): void {
    this.pages[node >>> PAGE_BITS][(node & IN_PAGE) * this.stride + MOVE] |= status;
  }

  /** Copies out the node's packed state. */
  read(node: number, packed: Int32Array): Int32Array {
    const page = this.pages[node >>> PAGE_BITS];
    const at = (node & IN_PAGE) * this.stride + STATE;
    for (let i = 0; i < this.words; i++) packed[i] = page[at + i];
    return packed;
  }

  holds(node: number, packed: Int32Array): boolean {
    const page = this.pages[node >>> PAGE_BITS];
    const at = (node & IN_PAGE) * this.stride + STATE;
    for (let i = 0; i < this.words; i++) if (page[at + i] !== packed[i]) return false;
    return true;
  }

  private field(node: number, field: number): number {
    return this.pages[node >>> PAGE_BITS][(node & IN_PAGE) * this.stride + field];
  }

  private grow(): void {
    const { pages, costPages, stride, weighted } = this;
    if (this.capacity === 0 || this.capacity >= PAGE_SIZE) {
      const more = this.capacity === 0 ? 64 : PAGE_SIZE;
      pages.push(allocate(Int32Array, more * stride));
      if (weighted) costPages.push(allocate(Float64Array, more));
      this.capacity += more;
    } else {
      pages[0] = extended(pages[0], 4 * this.capacity * stride);
      if (weighted) costPages[0] = extended(costPages[0], 4 * this.capacity);
      this.capacity *= 4;
    }
  }
}
