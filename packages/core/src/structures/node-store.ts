import { allocate, extended } from '../run/memory.js';
import type { Scratch } from '../run/scratch.js';

export const enum Status {
  Waiting,
  Expanded,
  /** Never to be expanded: a dead end, or a second copy of an expanded state. */
  Discarded,
  /** Not worth expanding by its present route, though a cheaper one makes it wait again. */
  CutOff,
}

// Const enums are written in place, which keeps these methods small enough for V8 to inline.

/** The words of a record. The move shares its word with the status, which takes the low two bits. */
const enum Field {
  Parent,
  Depth,
  Move,
  State,
}

const enum Page {
  Bits = 16,
  Size = 1 << Bits,
  Mask = Size - 1,
  FirstSize = 1024,
}

/**
 * Nodes as fixed-size records in typed arrays, numbered in order of creation. Full pages are never
 * copied, so memory peaks at what is in use; only the first page starts small and grows.
 *
 * Most states take one or two words. Those are copied outside the loop, since V8 checks both arrays
 * anew in each round of one.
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
    private readonly scratch: Scratch,
  ) {
    this.stride = Field.State + words;
  }

  /** Adds a waiting node. */
  add(packed: Int32Array, parent: number, move: number, depth: number, g: number): number {
    if (this.size === this.capacity) this.grow();
    const node = this.size++;
    const page = this.pages[node >>> Page.Bits];
    const at = (node & Page.Mask) * this.stride;
    page[at + Field.State] = packed[0];
    if (this.words > 1) page[at + Field.State + 1] = packed[1];
    for (let i = 2; i < this.words; i++) page[at + Field.State + i] = packed[i];
    this.write(page, at, parent, move, depth);
    if (this.weighted === true) this.costPages[node >>> Page.Bits][node & Page.Mask] = g;
    return node;
  }

  /** Records how a node is reached, and makes it wait. */
  route(node: number, parent: number, move: number, depth: number, g: number): void {
    this.write(
      this.pages[node >>> Page.Bits],
      (node & Page.Mask) * this.stride,
      parent,
      move,
      depth,
    );
    if (this.weighted === true) this.costPages[node >>> Page.Bits][node & Page.Mask] = g;
  }

  private write(page: Int32Array, at: number, parent: number, move: number, depth: number): void {
    page[at + Field.Parent] = parent;
    page[at + Field.Depth] = depth;
    page[at + Field.Move] = move << 2;
  }

  parent(node: number): number {
    return this.field(node, Field.Parent);
  }

  depth(node: number): number {
    return this.field(node, Field.Depth);
  }

  g(node: number): number {
    return this.weighted === true
      ? this.costPages[node >>> Page.Bits][node & Page.Mask]
      : this.depth(node);
  }

  move(node: number): number {
    return this.field(node, Field.Move) >> 2;
  }

  status(node: number): Status {
    return this.field(node, Field.Move) & 3;
  }

  /** The node's g, or 0 if it has been discarded. */
  gUnlessDiscarded(node: number): number {
    const page = this.pages[node >>> Page.Bits];
    const at = (node & Page.Mask) * this.stride;
    if ((page[at + Field.Move] & 3) === Status.Discarded) return 0;
    return this.weighted === true ? this.g(node) : page[at + Field.Depth];
  }

  /** Whether a node waits, and by a route of this cost. */
  waitsAt(node: number, g: number): boolean {
    const page = this.pages[node >>> Page.Bits];
    const at = (node & Page.Mask) * this.stride;
    if ((page[at + Field.Move] & 3) !== Status.Waiting) return false;
    return g === (this.weighted === true ? this.g(node) : page[at + Field.Depth]);
  }

  /** Marks a waiting node as expanded, discarded or cut off. */
  retire(node: number, status: Status): void {
    this.pages[node >>> Page.Bits][(node & Page.Mask) * this.stride + Field.Move] |= status;
  }

  /** Copies out the node's packed state. */
  read(node: number, packed: Int32Array): Int32Array {
    const page = this.pages[node >>> Page.Bits];
    const at = (node & Page.Mask) * this.stride + Field.State;
    packed[0] = page[at];
    if (this.words > 1) packed[1] = page[at + 1];
    for (let i = 2; i < this.words; i++) packed[i] = page[at + i];
    return packed;
  }

  holds(node: number, packed: Int32Array): boolean {
    const page = this.pages[node >>> Page.Bits];
    const at = (node & Page.Mask) * this.stride + Field.State;
    for (let i = 0; i < this.words; i++) if (page[at + i] !== packed[i]) return false;
    return true;
  }

  private field(node: number, field: Field): number {
    return this.pages[node >>> Page.Bits][(node & Page.Mask) * this.stride + field];
  }

  private grow(): void {
    const { pages, costPages, stride, weighted } = this;
    if (this.capacity === 0 || this.capacity >= Page.Size) {
      const more = this.capacity === 0 ? Page.FirstSize : Page.Size;
      pages.push(this.scratch.lend(more * stride));
      if (weighted) costPages.push(allocate(Float64Array, more));
      this.capacity += more;
    } else {
      pages[0] = this.scratch.extended(pages[0], 4 * this.capacity * stride, false);
      if (weighted) costPages[0] = extended(costPages[0], 4 * this.capacity);
      this.capacity *= 4;
    }
  }
}
