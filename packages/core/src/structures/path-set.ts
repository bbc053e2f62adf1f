import { No } from '../none.js';
import { extended } from '../run/memory.js';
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

/**
 * The states on a depth-first path, as a chained hash table. States leave in the reverse of the
 * order they came, so the one leaving is always at the head of its chain.
 *
 * Invariant: the path ends at the cursor's position, so each `apply` goes with a `push`.
 */
export class PathSet {
  private readonly states: PathStates;
  private readonly hashes: number[] = [];
  /** By depth: the next shallower state in the same chain. */
  private readonly links: number[] = [];
  private heads = new Array<number>(128).fill(No.Depth);
  private soughtHash: number;

  /** The path begins at the cursor's position. */
  constructor(space: Space<unknown, unknown>) {
    this.states = space.isPlain ? new PlainStates(space) : new PackedStates(space);
    this.soughtHash = this.states.seekHere() >>> 2;
    this.push();
  }

  /** The depth at which the path has the state that this move leads to, or `No.Depth`. */
  find(move: number): number {
    const { states, hashes, heads } = this;
    // A 30-bit hash stays a small integer in every JavaScript engine.
    const hash = (this.soughtHash = states.seekChild(move, hashes.length - 1) >>> 2);
    let depth = heads[hash & (heads.length - 1)];
    while (depth !== No.Depth && !(hashes[depth] === hash && states.isSoughtAt(depth))) {
      depth = this.links[depth];
    }
    return depth;
  }

  /** Extends the path by the state that `find` last looked for. */
  push(): void {
    this.states.putSoughtAt(this.hashes.length);
    this.link(this.hashes.push(this.soughtHash) - 1);
    if (this.hashes.length > this.heads.length) this.grow();
  }

  /** Extends the path by a child, without looking for it. */
  pushChild(move: number): void {
    this.soughtHash = this.states.seekChild(move, this.hashes.length - 1) >>> 2;
    this.push();
  }

  pop(): void {
    this.heads[this.hashes.pop()! & (this.heads.length - 1)] = this.links[this.hashes.length];
  }

  private grow(): void {
    this.heads = new Array<number>(2 * this.heads.length).fill(No.Depth);
    for (let depth = 0; depth < this.hashes.length; depth++) this.link(depth);
  }

  private link(depth: number): void {
    const chain = this.hashes[depth] & (this.heads.length - 1);
    this.links[depth] = this.heads[chain];
    this.heads[chain] = depth;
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
