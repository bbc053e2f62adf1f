// What an engine holds of a search tree: a node, and each of its children in turn.
import { No } from '../none.js';
import { costOverflow } from '../space/contract.js';
import type { Space } from '../space/space.js';
import type { SearchTree } from '../structures/search-tree.js';
import { misuse, type Context, type GoalNode } from './context.js';
import type { Child, TreeNode } from './parts.js';
import type { TreeView } from './tree-view.js';

/** What a node needs of the frontier that it came from. */
export interface NodeOwner {
  readonly context: Context;
  readonly tree: SearchTree<unknown, unknown>;
  readonly view: TreeView<unknown, unknown>;
  readonly trace: TreeView<unknown, unknown> | undefined;
  readonly isBackward: boolean;
  readonly other: NodeOwner | undefined;
  add(child: Child): void;
  isGoal(node: number): boolean;
  expand(node: number, g: number, h: number): Child;
  cutOff(node: number, g: number): void;
  solutionThrough(node: number, h: number, goesOn?: boolean): unknown[];
}

export class HeldNode implements TreeNode, GoalNode {
  constructor(
    private readonly side: NodeOwner,
    private readonly node: number,
    readonly g: number,
    readonly h: number,
    readonly f: number,
  ) {}

  get state(): unknown {
    return this.side.view.stateOf(this.node);
  }

  get depth(): number {
    return this.side.tree.nodes.depth(this.node);
  }

  isGoal(): boolean {
    return this.side.isGoal(this.node);
  }

  expand(): Child {
    return this.side.expand(this.node, this.g, this.h);
  }

  cutOff(): void {
    this.side.cutOff(this.node, this.g);
  }

  solution(goesOn?: boolean): unknown[] {
    return this.side.solutionThrough(this.node, this.h, goesOn);
  }
}

/** One object stands for every child of a side in turn, so listing them allocates nothing. */
export class Children implements Child, GoalNode {
  g = 0;
  move: number = No.Move;
  parentG = 0;
  parentH = 0;
  /** Its estimate, once it is kept. */
  h = 0;
  /** Whether goals are caught on generation, so that a test on expansion would be a second one. */
  areTested = false;
  private upcoming: number = No.Move;
  private earlier: number = No.Node;
  private node: number = No.Node;
  private isUndecided = false;
  private readonly tree: SearchTree<unknown, unknown>;
  private readonly space: Space<unknown, unknown>;
  private readonly testsOnGenerate: boolean;

  constructor(private readonly side: NodeOwner) {
    this.tree = side.tree;
    this.space = side.tree.space;
    this.testsOnGenerate = side.context.rules.goalTest === 'generate' && !side.isBackward;
  }

  from(first: number, g: number, h: number): this {
    this.upcoming = first;
    this.parentG = g;
    this.parentH = h;
    return this;
  }

  get isListing(): boolean {
    return this.upcoming !== No.Move;
  }

  next(): boolean {
    const { tree } = this;
    if (this.isUndecided === true) this.drop();
    do {
      const move = (this.move = this.upcoming);
      if (move === No.Move) return false;
      this.upcoming = tree.cursor.next(move);
      this.g = this.parentG + tree.space.cost(move);
    } while (tree.isStepBack((this.earlier = tree.duplicateOf(this.move))));
    return (this.isUndecided = true);
  }

  get knownG(): number {
    return this.earlier === No.Node ? Infinity : this.tree.costToBeat(this.earlier);
  }

  get isNew(): boolean {
    return this.earlier === No.Node;
  }

  get rest(): number {
    const { other, isBackward } = this.side;
    const meeting = other === undefined ? No.Node : other.tree.find(this.tree.child);
    if (meeting !== No.Node) return other!.tree.nodes.g(meeting);
    return !isBackward && this.space.childIsGoal(this.move) ? 0 : Infinity;
  }

  isGoal(): boolean {
    if (this.testsOnGenerate === false) return false;
    this.areTested = true;
    return this.space.childIsGoal(this.move);
  }

  /** Gives the child a node in the tree. */
  keep(): number {
    if (this.isUndecided === false) throw misuse(this.side.context, 'adds a child twice');
    this.isUndecided = false;
    return (this.node = this.tree.keep(this.move, this.g, this.earlier));
  }

  private drop(): void {
    const { earlier } = this;
    this.isUndecided = false;
    this.side.context.counts.generated++;
    if (earlier !== No.Node) this.side.trace?.emitChild('duplicate', earlier, this.move, this.g);
    // A sum that has overflowed beats no known cost, but must not be dropped in silence.
    else if (this.g === Infinity) throw costOverflow(this.space.childState(this.move));
  }

  toNode(): HeldNode {
    if (this.isUndecided) this.side.add(this);
    const { side, node, g, h } = this;
    return new HeldNode(side, node, g, h, side.view.describe(node, h).f);
  }

  solution(goesOn?: boolean): unknown[] {
    if (this.isUndecided) this.side.add(this);
    return this.side.solutionThrough(this.node, this.h, goesOn);
  }
}
