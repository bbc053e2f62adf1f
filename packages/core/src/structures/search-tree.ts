import type { Cursor } from '../cursor.js';
import { ProblemError } from '../errors.js';
import { No } from '../none.js';
import type { Duplicates } from '../options.js';
import type { Counts } from '../run/counts.js';
import { Scratch } from '../run/scratch.js';
import type { Space } from '../space/space.js';
import { NodeIndex } from './node-index.js';
import { NodeStore, Status } from './node-store.js';
import { RankSet } from './rank-set.js';

/**
 * Which children are dropped. Besides the course rules there are two for sweeps:
 *
 * - `cheaper-then-shorter` keeps the cheaper of two routes, and of equal ones that with fewer moves.
 * - `seen` keeps the first route, as `generated` does, but the tree can then not `find` a state.
 */
export type DuplicateRule = Duplicates | 'cheaper-then-shorter' | 'seen';

/**
 * The nodes that a search has reached, and the rule that says which children join them.
 *
 * Invariant: after `visit(node)` the cursor stands on that node, and children are its own.
 */
export class SearchTree<S, M> {
  readonly nodes: NodeStore;
  readonly cursor: Cursor<S, M>;
  /** How many nodes are neither expanded nor discarded. */
  waiting = 0;
  visited: number = No.Node;
  /** What became of the latest child that was kept. */
  fate: 'generate' | 'improve' | 'reopen' = 'generate';
  /** The latest child, packed. */
  readonly child: Int32Array;
  childDepth = 0;

  private readonly index: NodeIndex;
  private readonly seen: RankSet | undefined;
  private readonly words: number;
  /** Whether a state may wait many times, as under the rule `expanded`. */
  private readonly keepsCopies: boolean;
  /** Whether each state has one node, which the index finds. That is so under the usual rules. */
  private readonly hasOneNodeEach: boolean;
  private readonly reopens: boolean;
  private readonly packed: Int32Array;
  private spare: Int32Array | undefined = undefined;
  private parent: number = No.Node;
  private back: number = No.Move;
  /** Where copies are kept: whether the latest child is the first of its state, which the index takes. */
  private isFirstCopy = false;

  constructor(
    readonly space: Space<S, M>,
    private readonly rule: DuplicateRule,
    private readonly counts: Counts,
    scratch = new Scratch(),
  ) {
    const cursor = (this.cursor = space.cursor);
    this.nodes = new NodeStore(cursor.words, space.weighted, scratch);
    this.index = new NodeIndex(this.nodes, cursor, scratch);
    this.seen = rule === 'seen' && RankSet.suits(cursor) ? new RankSet(cursor) : undefined;
    const isIndexed = rule !== 'none' && rule !== 'parent' && rule !== 'path';
    this.keepsCopies = rule === 'expanded';
    this.hasOneNodeEach = isIndexed && !this.keepsCopies && this.seen === undefined;
    this.reopens = rule === 'reopen';
    this.words = cursor.words;
    if (!space.isPlain) counts.expectSmallStates();
    this.packed = new Int32Array(cursor.words);
    this.child = new Int32Array(cursor.words);
  }

  /** Adds a state to search from and leaves the cursor on it. Gives `No.Node` for a repeat. */
  addRoot(state: S): number {
    this.cursor.load(state);
    this.cursor.pack(this.child);
    if (this.index.find(this.child) !== No.Node) return No.Node;
    const root = this.add(No.Move, 0);
    this.index.insert(root);
    this.seen?.add(this.child);
    return root;
  }

  find(packed: Int32Array): number {
    return this.index.find(packed);
  }

  visit(node: number): void {
    this.visited = node;
    this.cursor.unpack(this.nodes.read(node, this.packed));
  }

  /** Counts the visited node as expanded, and gives its first move. */
  expand(): number {
    const { nodes, visited: node } = this;
    nodes.retire(node, Status.Expanded);
    this.waiting--;
    if (this.keepsCopies === true) this.retireFirstCopy();
    this.counts.expanded++;
    this.parent = nodes.parent(node);
    this.childDepth = nodes.depth(node) + 1;
    const first = this.firstMove();
    if (this.index.isSlow === true) this.prefetchChildren(first);
    return first;
  }

  private prefetchChildren(first: number): void {
    for (let move = first; move !== No.Move; move = this.cursor.next(move)) {
      if (move !== this.back) this.index.expect(this.packChild(move));
    }
    this.index.prefetch();
  }

  private firstMove(): number {
    const { cursor } = this;
    this.back = No.Move;
    if (this.parent === No.Node || this.rule === 'none') return cursor.first();
    const arrivedBy = this.nodes.move(this.visited);
    if (cursor.firstOnward !== undefined) return cursor.firstOnward(arrivedBy);
    if (cursor.inverse !== undefined) this.back = cursor.inverse(arrivedBy);
    return cursor.first();
  }

  private packChild(move: number): Int32Array {
    const { child, packed } = this;
    // The first two words stay outside the loop, as in `NodeStore`.
    child[0] = packed[0];
    if (this.words > 1) child[1] = packed[1];
    for (let i = 2; i < this.words; i++) child[i] = packed[i];
    this.space.repack(move, child);
    return child;
  }

  /** Under the rule `expanded` a state may wait many times; its first node records the expansion. */
  private retireFirstCopy(): void {
    const first = this.index.find(this.packed);
    if (this.nodes.status(first) === Status.Waiting) this.discard(first);
  }

  /** Takes a waiting node out of the search for good. */
  discard(node: number): void {
    this.nodes.retire(node, Status.Discarded);
    this.waiting--;
  }

  /** Takes a waiting node out of the search until a cheaper route reaches it. */
  cutOff(node: number): void {
    this.nodes.retire(node, Status.CutOff);
    this.waiting--;
  }

  /** Whether a queue's entry is out of date: its state has a cheaper route, or has been expanded. */
  isStale(node: number, g: number): boolean {
    if (!this.nodes.waitsAt(node, g)) return true;
    return this.keepsCopies === true && this.isCopyOfExpanded(node);
  }

  private isCopyOfExpanded(node: number): boolean {
    const packed = this.nodes.read(node, (this.spare ??= new Int32Array(this.words)));
    return this.nodes.status(this.index.find(packed)) !== Status.Waiting;
  }

  /** Like `isStale`, for an entry that is leaving the frontier: a stale copy stops waiting. */
  skips(node: number, g: number): boolean {
    if (!this.isStale(node, g)) return false;
    if (this.keepsCopies === true && this.nodes.status(node) === Status.Waiting) this.discard(node);
    return true;
  }

  /** The node of which the rule makes this child a duplicate, or `No.Node`. It packs the child. */
  duplicateOf(move: number): number {
    if (move === this.back) return this.parent;
    const child = this.packChild(move);
    return this.hasOneNodeEach === true ? this.index.find(child) : this.duplicateByRareRule();
  }

  private duplicateByRareRule(): number {
    if (this.seen !== undefined) return this.duplicateIn(this.seen);
    return this.keepsCopies === true ? this.duplicateIfExpanded() : this.duplicateOnPath();
  }

  /** The set does not know which node had the state. Callers only ask whether it was the parent. */
  private duplicateIn(seen: RankSet): number {
    if (seen.add(this.child)) return No.Node;
    return this.childIsParent() ? this.parent : this.visited;
  }

  /** Tree search: a child is compared with no ancestor, with one, or with all of them. */
  private duplicateOnPath(): number {
    const { nodes, rule, child } = this;
    if (rule !== 'none' && this.childIsParent()) return this.parent;
    for (let node = this.visited; rule === 'path' && node !== No.Node; node = nodes.parent(node)) {
      if (nodes.holds(node, child)) return node;
    }
    return No.Node;
  }

  private duplicateIfExpanded(): number {
    const known = this.index.find(this.child);
    this.isFirstCopy = known === No.Node;
    if (known === No.Node || this.nodes.status(known) === Status.Waiting) return No.Node;
    // The parent may be a later copy of its state than the one that the index knows.
    return this.childIsParent() ? this.parent : known;
  }

  /** Whether a child is its own grandparent again. Such a child is not counted as generated. */
  isStepBack(earlier: number): boolean {
    return earlier === this.parent && earlier !== No.Node;
  }

  /** What a second route to this node's state must cost less than, in order to be kept. */
  costToBeat(earlier: number): number {
    return this.reopens === true ? this.nodes.gUnlessDiscarded(earlier) : 0;
  }

  /** Stores the child that `duplicateOf` has just packed. If a state has only one node, it updates that. */
  keep(move: number, g: number, earlier: number): number {
    const { hasOneNodeEach } = this;
    if (earlier !== No.Node && hasOneNodeEach === true) return this.reroute(earlier, move, g);
    const node = this.add(move, g);
    this.counts.generated++;
    if (hasOneNodeEach === true || this.isFirstCopy === true) this.index.insert(node);
    return node;
  }

  /** For a sweep: gives the child's node if it is new or has a better route, and else `No.Node`. */
  addChild(move: number, g: number): number {
    const earlier = this.duplicateOf(move);
    if (earlier === No.Node || this.improvesOn(earlier, g)) return this.keep(move, g, earlier);
    if (earlier !== this.parent) this.counts.generated++;
    return No.Node;
  }

  private improvesOn(earlier: number, g: number): boolean {
    if (this.rule !== 'cheaper-then-shorter') return g < this.costToBeat(earlier);
    const knownG = this.nodes.g(earlier);
    return g < knownG || (g === knownG && this.childDepth < this.nodes.depth(earlier));
  }

  private reroute(known: number, move: number, g: number): number {
    const { nodes, counts } = this;
    const status = nodes.status(known);
    counts.generated++;
    this.fate =
      status === Status.Waiting ? 'improve' : status === Status.Expanded ? 'reopen' : 'generate';
    if (status === Status.Expanded) counts.reopened++;
    if (status !== Status.Waiting) this.waiting++;
    counts.noteDepth(this.childDepth);
    nodes.route(known, this.visited, move, this.childDepth, g);
    return known;
  }

  private childIsParent(): boolean {
    return this.parent !== No.Node && this.nodes.holds(this.parent, this.child);
  }

  private add(move: number, g: number): number {
    const { counts } = this;
    counts.store();
    const node = this.nodes.add(this.child, this.visited, move, this.childDepth, g);
    counts.noteDepth(this.childDepth);
    this.waiting++;
    this.fate = 'generate';
    return node;
  }

  /** A node and its ancestors, up to its root. */
  ancestry(node: number): number[] {
    const line: number[] = [];
    for (let at = node; at !== No.Node; at = this.nodes.parent(at)) {
      if (line.push(at) <= this.nodes.size) continue;
      throw new ProblemError('The route runs in a circle. An engine may keep only cheaper routes.');
    }
    return line;
  }
}
