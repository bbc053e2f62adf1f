import { No } from '../none.js';
import { allocate, extended } from '../run/memory.js';
import { sameValue } from '../space/by-value.js';
import { hashOf, identityOf } from '../space/contract.js';
import type { Space } from '../space/space.js';
import { hashWords } from './node-index.js';

/** The states on a path by depth, and one more that is being looked for. */
interface PathStates {
  /** Looks for the cursor's position, and returns its hash. */
  seekHere(): number;
  /** Looks for a child of the cursor's position, which the path holds at `depth`, and returns its hash. */
  seekChild(move: number, depth: number): number;
  isSoughtAt(depth: number): boolean;
  putSoughtAt(depth: number): void;
}

/** The words of a record: a state's hash, and the depth of the next shallower state in its chain. */
const enum Field {
  Hash,
  Link,
  Count,
}

/**
 * The states on a depth-first path, as a chained hash table. States leave in the reverse of the
 * order they came, so the one leaving is always at the head of its chain.
 *
 * Invariant: the path ends at the cursor's position, so each `apply` goes with a `push`.
 */
export class PathSet {
  private readonly states: PathStates;
  private length = 0;
  /** A record for each depth. */
  private records: Int32Array = new Int32Array(8 * Field.Count);
  /** By hash, the deepest state of a chain. There are at least two chains for each state. */
  private heads: Int32Array = new Int32Array(16).fill(No.Depth);
  private soughtHash: number;

  /** The path begins at the cursor's position. */
  constructor(space: Space<unknown, unknown>) {
    this.states = space.isPlain ? new PlainStates(space) : new PackedStates(space);
    this.soughtHash = this.states.seekHere() >>> 2;
    this.push();
  }

  /** The depth at which the path has the state that this move leads to, or `No.Depth`. */
  find(move: number): number {
    const { states, records, heads } = this;
    // A 30-bit hash stays a small integer in every JavaScript engine.
    const hash = (this.soughtHash = states.seekChild(move, this.length - 1) >>> 2);
    let depth = heads[hash & (heads.length - 1)];
    for (; depth !== No.Depth; depth = records[depth * Field.Count + Field.Link]) {
      if (records[depth * Field.Count + Field.Hash] === hash && states.isSoughtAt(depth)) break;
    }
    return depth;
  }

  /** Extends the path by the state that `find` last looked for. */
  push(): void {
    if (this.length * Field.Count === this.records.length) this.grow();
    const depth = this.length++;
    this.states.putSoughtAt(depth);
    this.records[depth * Field.Count + Field.Hash] = this.soughtHash;
    this.link(depth);
  }

  /** Extends the path by a child, without looking for it. */
  pushChild(move: number): void {
    this.soughtHash = this.states.seekChild(move, this.length - 1) >>> 2;
    this.push();
  }

  pop(): void {
    const { records, heads } = this;
    const at = --this.length * Field.Count;
    heads[records[at + Field.Hash] & (heads.length - 1)] = records[at + Field.Link];
  }

  private grow(): void {
    this.records = extended(this.records, 4 * this.records.length);
    this.heads = allocate(Int32Array, 4 * this.heads.length).fill(No.Depth);
    for (let depth = 0; depth < this.length; depth++) this.link(depth);
  }

  private link(depth: number): void {
    const { records, heads } = this;
    const chain = records[depth * Field.Count + Field.Hash] & (heads.length - 1);
    records[depth * Field.Count + Field.Link] = heads[chain];
    heads[chain] = depth;
  }
}

class PlainStates implements PathStates {
  private readonly identities: unknown[] = [];
  private sought: unknown = undefined;

  constructor(private readonly space: Space<unknown, unknown>) {}

  seekHere(): number {
    return hashOf((this.sought = identityOf(this.space.problem, this.space.cursor.state())));
  }

  seekChild(move: number): number {
    return hashOf((this.sought = identityOf(this.space.problem, this.space.childState(move))));
  }

  isSoughtAt(depth: number): boolean {
    return sameValue(this.identities[depth], this.sought);
  }

  putSoughtAt(depth: number): void {
    this.identities[depth] = this.sought;
  }
}

/** With an array for each state instead, `dfbnb` on tiles in the benchmark `matrix` is twice as slow. */
class PackedStates implements PathStates {
  private readonly words: number;
  private readonly sought: Int32Array;
  private path: Int32Array;

  constructor(private readonly space: Space<unknown, unknown>) {
    const words = (this.words = space.cursor.words);
    this.sought = new Int32Array(words);
    this.path = new Int32Array(16 * words);
  }

  seekHere(): number {
    this.space.cursor.pack(this.sought);
    return hashWords(this.sought, this.words);
  }

  seekChild(move: number, depth: number): number {
    const { path, sought, words } = this;
    for (let i = 0; i < words; i++) sought[i] = path[depth * words + i];
    this.space.repack(move, sought);
    return hashWords(sought, words);
  }

  isSoughtAt(depth: number): boolean {
    const { path, sought, words } = this;
    for (let i = 0; i < words; i++) if (sought[i] !== path[depth * words + i]) return false;
    return true;
  }

  putSoughtAt(depth: number): void {
    const { sought, words } = this;
    if (depth * words === this.path.length) this.path = extended(this.path, 2 * this.path.length);
    const { path } = this;
    for (let i = 0; i < words; i++) path[depth * words + i] = sought[i];
  }
}
