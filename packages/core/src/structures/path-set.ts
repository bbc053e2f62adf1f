import { No } from '../none.js';
import { sameValue } from '../space/by-value.js';
import { hashOf } from '../space/contract.js';

/**
 * The states on a depth-first path, as a chained hash table. States leave in the reverse of the
 * order they came, so the one leaving is always at the head of its chain.
 */
export class PathSet {
  private readonly identities: unknown[] = [];
  private readonly hashes: number[] = [];
  /** By depth: the next shallower state in the same chain. */
  private readonly links: number[] = [];
  private heads = new Array<number>(64).fill(No.Depth);
  private sought: unknown = undefined;
  private soughtHash = 0;

  /** The depth at which the path has this state, or `No.Depth`. */
  find(identity: unknown): number {
    // A 30-bit hash stays a small integer in every JavaScript engine.
    const hash = (this.soughtHash = hashOf(identity) >>> 2);
    this.sought = identity;
    let depth = this.heads[hash & (this.heads.length - 1)];
    while (depth !== No.Depth) {
      if (this.hashes[depth] === hash && sameValue(this.identities[depth], identity)) break;
      depth = this.links[depth];
    }
    return depth;
  }

  /** Extends the path by the state that `find` last looked for. */
  push(): void {
    this.identities.push(this.sought);
    this.link(this.hashes.push(this.soughtHash) - 1);
    if (this.hashes.length < this.heads.length) return;
    this.heads = new Array<number>(2 * this.heads.length).fill(No.Depth);
    for (let depth = 0; depth < this.hashes.length; depth++) this.link(depth);
  }

  pop(): void {
    this.identities.pop();
    this.heads[this.hashes.pop()! & (this.heads.length - 1)] = this.links[this.hashes.length];
  }

  private link(depth: number): void {
    const chain = this.hashes[depth] & (this.heads.length - 1);
    this.links[depth] = this.heads[chain];
    this.heads[chain] = depth;
  }
}
