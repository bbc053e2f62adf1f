import type { SearchNode } from '../events.js';
import { No } from '../none.js';
import { canSearchBackward, confirmedGoals, openBothWays } from '../space/backward.js';
import { Space } from '../space/space.js';
import { letGoOfExpanded } from '../structures/let-go.js';
import { SearchTree } from '../structures/search-tree.js';
import { movesThrough, movesTo } from '../structures/tree-paths.js';
import { misuse, neverPauses, type Context, type NodeHolder } from './context.js';
import type { Child, Frontier, TreeNode } from './parts.js';
import { Children, type NodeOwner } from './tree-node.js';
import { TreeView } from './tree-view.js';

type AnySpace = Space<unknown, unknown>;

/** One side of a search that keeps what it has reached. Subclasses say which node goes next. */
export abstract class TreeFrontier implements Frontier, NodeHolder, NodeOwner {
  readonly tree: SearchTree<unknown, unknown>;
  readonly view: TreeView<unknown, unknown>;
  readonly trace: TreeView<unknown, unknown> | undefined;
  readonly isBackward: boolean;
  other: TreeFrontier | undefined;
  /** The node that goes next, once `isEmpty` has found it. */
  protected front: number = No.Node;
  /** The node last taken, which is still shown as waiting until it is expanded. */
  protected taken: number = No.Node;
  protected closest = 0;
  protected readonly children: Children;
  private readonly wayBack: AnySpace | undefined;
  private readonly goals: readonly unknown[];

  constructor(
    readonly context: Context,
    /** Of several moves between two states, which a solution takes. */
    private readonly prefer: 'first' | 'cheapest',
    forward?: TreeFrontier,
  ) {
    const { description, ordered, problem, heuristic, observer, rules, counts, scratch } = context;
    const { searchesBackward } = description;
    const [space, wayBack] = forward
      ? [forward.wayBack!]
      : searchesBackward
        ? openBothWays(ordered, heuristic)
        : [
            Space.open(
              ordered,
              heuristic,
              scratch,
              ordered === problem ? context.fastPath : undefined,
            ),
          ];
    this.wayBack = searchesBackward && canSearchBackward(problem) ? wayBack : undefined;
    this.goals = this.wayBack ? confirmedGoals(problem) : [];
    this.other = forward;
    this.isBackward = forward !== undefined;
    this.tree = new SearchTree(space, rules.duplicates, counts, scratch);
    if (!needsExpandedStates(context)) letGoOfExpanded(this.tree);
    this.view = new TreeView(this.tree, {
      observer,
      priority: (g, h, depth, state) => this.fOf(g, h, depth, state),
      side: searchesBackward ? (forward ? 'backward' : 'forward') : undefined,
    });
    this.trace = observer && this.view;
    this.children = new Children(this);
  }

  abstract isEmpty(): boolean;
  abstract first(): TreeNode;
  abstract pop(): TreeNode;
  abstract add(child: Child): void;
  abstract keepFirst(count: number): void;
  protected abstract addRoot(root: number): void;
  abstract fOf(g: number, h: number, depth: number, state: unknown): number;
  protected abstract inOrder(most: number): { node: number; h: number }[];
  protected abstract backwardFrontier(): TreeFrontier;

  get size(): number {
    return this.tree.waiting;
  }

  get isTwoSided(): boolean {
    return this.isBackward || this.wayBack !== undefined;
  }

  open(roots: readonly unknown[] = [this.context.problem.start]): this {
    for (const state of roots) {
      const root = this.tree.addRoot(state);
      if (root !== No.Node) this.addRoot(root);
    }
    return this;
  }

  opposite(): Frontier {
    if (!this.context.description.searchesBackward) {
      throw misuse(this.context, 'asks for the opposite side. Describe it with searchesBackward');
    }
    if (!this.isTwoSided) return this;
    return this.other ?? (this.other = this.backwardFrontier()).open(this.goals);
  }

  protected prune(node: number): void {
    this.tree.discard(node);
    this.trace?.emit('prune', node);
  }

  cutOff(node: number, g: number): void {
    if (!this.tree.nodes.waitsAt(node, g)) return;
    this.tree.cutOff(node);
    this.front = No.Node;
    this.trace?.emit('prune', node);
  }

  protected emptyFault(): Error {
    return misuse(this.context, 'takes a node from an empty frontier');
  }

  protected emitChild(node: number, h: number): void {
    const { move, g } = this.children;
    this.trace!.emitChild(h === Infinity ? 'prune' : this.tree.fate, node, move, g, h);
  }

  protected noteSize(): void {
    const { other } = this;
    this.context.counts.noteFrontier(
      this.tree.waiting + (other === undefined ? 0 : other.tree.waiting),
    );
  }

  private visit(node: number): void {
    if (this.tree.visited !== node) this.turnTo(node);
  }

  private turnTo(node: number): void {
    if (this.children.isListing) throw this.unfinishedFault();
    this.tree.visit(node);
  }

  private unfinishedFault(): Error {
    return misuse(this.context, 'turns to another node before it has listed all the children');
  }

  isGoal(node: number): boolean {
    if (this.isBackward === true || (this.children.areTested === true && node !== 0)) return false;
    this.visit(node);
    return this.tree.cursor.isGoal();
  }

  expand(node: number, g: number, h: number): Child {
    const { context } = this;
    if (context.counts.expanded >= context.counts.pauseAt) throw neverPauses(context);
    this.visit(node);
    this.front = No.Node;
    const first = this.tree.expand();
    this.trace?.emit('expand', node, h);
    return this.children.from(first, g, h);
  }

  /** The moves to a node. If the other side holds its state too, they go on by that route to a goal. */
  solutionThrough(node: number, h: number, goesOn = false): unknown[] {
    const { tree, other } = this;
    const meeting = other?.tree.find(tree.nodes.read(node, tree.child)) ?? No.Node;
    if (meeting === No.Node) {
      this.trace?.emit('goal', node, h);
      return movesTo(tree, node, this.prefer, this.spaceToRead(goesOn));
    }
    return this.isBackward
      ? other!.joined(meeting, node, goesOn)
      : this.joined(node, meeting, goesOn);
  }

  private spaceToRead(goesOn: boolean): AnySpace {
    return goesOn ? this.tree.space.withSecondCursor() : this.tree.space;
  }

  private joined(node: number, meeting: number, goesOn: boolean): unknown[] {
    const { tree, prefer } = this;
    const space = this.spaceToRead(goesOn);
    const back = this.other!;
    this.trace?.emit('meet', node);
    back.trace?.emit('meet', meeting);
    const toMeeting = movesTo(tree, node, prefer, space);
    const waypoints = back.tree.ancestry(meeting).slice(1);
    return toMeeting.concat(movesThrough(space, back.tree.nodes, waypoints, prefer));
  }

  movesToClosest(): unknown[] {
    // Memory can run out before even the start is stored.
    return this.tree.nodes.size === 0 ? [] : movesTo(this.tree, this.closest, this.prefer);
  }

  waiting(most: number): SearchNode<unknown>[] {
    return [this, this.other].flatMap(
      (side) => side?.inOrder(most).map(({ node, h }) => side.view.describe(node, h)) ?? [],
    );
  }
}

/** Whether a state may be shown, compared or expanded again after it has been expanded. */
function needsExpandedStates({ observer, description, rules, heuristic }: Context): boolean {
  if (observer || description.searchesBackward || description.improves) return true;
  if (rules.ties === 'alphabetical' || rules.ties === 'path') return true;
  // Where nodes go by their cost alone, no cheaper route to an expanded one can turn up.
  if (rules.duplicates === 'reopen') return !!heuristic || description.guarantee !== 'least-cost';
  return rules.duplicates !== 'generated' && rules.duplicates !== 'expanded';
}
