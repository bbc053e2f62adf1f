import type { Cursor } from '../cursor.js';
import { No } from '../none.js';
import type { Duplicates } from '../options.js';
import type { Counts } from '../run/counts.js';
import { Scratch } from '../run/scratch.js';
import type { Space } from '../space/space.js';
import { NodeIndex } from './node-index.js';
import { NodeStore, Status } from './node-store.js';

/** A course's rule, or a table's: of two routes keep the cheaper, then the one with fewer moves. */
export type DuplicateRule = Duplicates | 'cheaper-then-shorter';

/** What became of the latest child. */
export type Fate = 'generate' | 'improve' | 'reopen' | 'duplicate' | 'step-back';

/**
 * The nodes that a search has reached, and the rule that says which children join them.
 *
 * Invariant: after `visit(node)` the cursor stands on that node, and `addChild` adds to it.
 */
export class SearchTree<S, M> {
  readonly nodes: NodeStore;
  /** How many nodes are neither expanded nor discarded. */
  waiting = 0;
  fate: Fate = 'generate';
  /** The node that already had the state of the latest dropped child. */
  rival = No.Node;
  /** The latest child, packed. */
  readonly child: Int32Array;
  childDepth = 0;

  private readonly cursor: Cursor<S, M>;
  private readonly index: NodeIndex;
  private readonly words: number;
  private readonly indexed: boolean;
  private readonly packed: Int32Array;
  private node = No.Node;
  private parent = No.Node;
  private back = No.Move;

  constructor(
    readonly space: Space<S, M>,
    private readonly rule: DuplicateRule,
    private readonly counts: Counts,
    scratch = new Scratch(),
  ) {
    const cursor = (this.cursor = space.cursor);
    this.nodes = new NodeStore(cursor.words, space.weighted, scratch);
    this.index = new NodeIndex(this.nodes, cursor, scratch);
    this.indexed = rule !== 'none' && rule !== 'parent' && rule !== 'path';
    this.words = cursor.words;
    this.packed = new Int32Array(cursor.words);
    this.child = new Int32Array(cursor.words);
  }

  /** Whether the tree has outgrown the processor's caches. */
  get isLarge(): boolean {
    return this.index.isSlow;
  }

  /** Adds a state to search from and leaves the cursor on it. Gives `No.Node` for a repeat. */
  addRoot(state: S): number {
    this.cursor.load(state);
    this.cursor.pack(this.child);
    if (this.index.find(this.child) !== No.Node) return No.Node;
    const root = this.add(No.Move, 0);
    this.index.insert(root);
    return root;
  }

  find(packed: Int32Array): number {
    return this.index.find(packed);
  }

  visit(node: number): void {
    this.node = node;
    this.cursor.unpack(this.nodes.read(node, this.packed));
  }

  /** Counts the visited node as expanded, and gives its first move. */
  expand(): number {
    const { nodes, node } = this;
    nodes.retire(node, Status.Expanded);
    this.waiting--;
    if (this.rule === 'expanded') this.retireFirstCopy();
    this.counts.expanded++;
    this.parent = nodes.parent(node);
    this.childDepth = nodes.depth(node) + 1;
    const first = this.firstMove();
    if (this.isLarge) this.prefetchChildren(first);
    return first;
  }

  private firstMove(): number {
    const { cursor } = this;
    this.back = No.Move;
    if (this.parent === No.Node || this.rule === 'none') return cursor.first();
    const arrivedBy = this.nodes.move(this.node);
    if (cursor.firstOnward !== undefined) return cursor.firstOnward(arrivedBy);
    if (cursor.inverse !== undefined) this.back = cursor.inverse(arrivedBy);
    return cursor.first();
  }

  private prefetchChildren(first: number): void {
    for (let move = first; move !== No.Move; move = this.cursor.next(move)) {
      if (move !== this.back) this.index.expect(this.packChild(move));
    }
    this.index.prefetch();
  }

  private packChild(move: number): Int32Array {
    const { child, packed } = this;
    for (let i = 0; i < this.words; i++) child[i] = packed[i];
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

  /** Whether a frontier entry has been overtaken, by a cheaper route or by a copy of its state. */
  isStale(node: number, g: number): boolean {
    const { nodes } = this;
    if (nodes.status(node) !== Status.Waiting || nodes.g(node) !== g) return true;
    return this.rule === 'expanded' && this.isCopyOfExpanded(node);
  }

  private isCopyOfExpanded(node: number): boolean {
    const packed = this.nodes.read(node, new Int32Array(this.nodes.words));
    return this.nodes.status(this.index.find(packed)) !== Status.Waiting;
  }

  /** Like `isStale`, for an entry that is leaving the frontier: a stale copy stops waiting. */
  skips(node: number, g: number): boolean {
    if (!this.isStale(node, g)) return false;
    if (this.rule === 'expanded' && this.nodes.status(node) === Status.Waiting) this.discard(node);
    return true;
  }

  /** Gives the child's node if it is new or now has a better route, and `No.Node` if it is dropped. */
  addChild(move: number, g: number): number {
    if (move === this.back) return this.drop(this.parent);
    const child = this.packChild(move);
    if (this.indexed === false) return this.addToTree(move, g);

    const known = this.index.find(child);
    if (known !== No.Node) return this.meetAgain(known, move, g);
    const node = this.add(move, g);
    this.index.insert(node);
    return node;
  }

  private meetAgain(known: number, move: number, g: number): number {
    const { nodes, rule } = this;
    if (rule === 'generated') return this.drop(known);
    if (rule === 'expanded') {
      if (nodes.status(known) === Status.Waiting) return this.add(move, g);
      // The parent may be a later copy of its state than the one that the index knows.
      return this.drop(this.childIsParent() ? this.parent : known);
    }
    const knownG = nodes.g(known);
    const better =
      g < knownG || (rule !== 'reopen' && g === knownG && this.childDepth < nodes.depth(known));
    if (!better || nodes.status(known) === Status.Discarded) return this.drop(known);

    this.counts.generated++;
    this.fate = 'improve';
    if (nodes.status(known) === Status.Expanded) {
      this.fate = 'reopen';
      this.counts.reopened++;
      this.waiting++;
    }
    this.counts.noteDepth(this.childDepth);
    nodes.route(known, this.node, move, this.childDepth, g);
    return known;
  }

  /** Tree search: a child is compared with no ancestor, with one, or with all of them. */
  private addToTree(move: number, g: number): number {
    const { nodes, rule, child } = this;
    if (rule !== 'none' && this.childIsParent()) return this.drop(this.parent);
    for (let node = this.node; rule === 'path' && node !== No.Node; node = nodes.parent(node)) {
      if (nodes.holds(node, child)) return this.drop(node);
    }
    return this.add(move, g);
  }

  private childIsParent(): boolean {
    return this.parent !== No.Node && this.nodes.holds(this.parent, this.child);
  }

  private add(move: number, g: number): number {
    const { counts } = this;
    counts.store();
    const node = this.nodes.add(this.child, this.node, move, this.childDepth, g);
    if (move !== No.Move) counts.generated++;
    counts.noteDepth(this.childDepth);
    this.waiting++;
    this.fate = 'generate';
    return node;
  }

  /** A step straight back is not counted, whether the cursor knew it for one or not. */
  private drop(rival: number): number {
    this.rival = rival;
    this.fate = rival === this.parent ? 'step-back' : 'duplicate';
    if (rival !== this.parent) this.counts.generated++;
    return No.Node;
  }

  /** A node and its ancestors, up to its root. */
  ancestry(node: number): number[] {
    const line: number[] = [];
    for (let at = node; at !== No.Node; at = this.nodes.parent(at)) line.push(at);
    return line;
  }
}
