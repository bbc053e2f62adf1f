import { InputError, ProblemError } from '../errors.js';
import type { SearchNode } from '../events.js';
import { No } from '../none.js';
import type { SearchOptions } from '../options.js';
import type { SearchProblem } from '../problem.js';
import { PathSearch, UNSOLVABLE, type Ending } from '../run/search.js';
import { byDepth, TreeView } from '../run/tree-view.js';
import {
  canSearchBackward,
  confirmedGoals,
  lackForBackward,
  openBothWays,
} from '../space/backward.js';
import { inMoveOrder } from '../space/move-order.js';
import { movesThrough, movesTo } from '../space/replay.js';
import type { Space } from '../space/space.js';
import { SearchTree } from '../structures/search-tree.js';
import { defineEngine, type Engine } from './engine.js';

/**
 * Bidirectional breadth-first search: one search from the start and one from the goals, a whole
 * layer at a time on the side with the smaller frontier, until they meet.
 *
 * - **Needs** `goals`, and `reversible` or `predecessors`. Moves may be one-way.
 * - **Guarantees** the fewest moves.
 * - **Costs** two searches of half the depth: about the square root of what {@link bfs} costs.
 *
 * @example
 * ```ts
 * const result = bidirectionalBfs({ ...problem, goals: [solved], reversible: true });
 * ```
 */
export const bidirectionalBfs: Engine = defineEngine(
  { guarantee: 'fewest-moves', usesHeuristic: false },
  (problem, options) => new BidirectionalSearch(problem, options),
);

/** One of the two breadth-first searches. Its frontier is its nodes from `head` on. */
interface Side<S, M, SideMove> {
  readonly tree: SearchTree<S, SideMove>;
  readonly view: TreeView<S, M>;
  head: number;
}

class BidirectionalSearch<S, M> extends PathSearch<S, M> {
  private readonly forward: Side<S, M, M>;
  private readonly backward: Side<S, M, unknown>;
  private readonly observed: boolean;
  /** False for a spread problem whose goals or way back are outdated: it is searched forward only. */
  private readonly twoSided: boolean;
  private side: Side<S, M, unknown>;
  /** The first node beyond the layer that `side` is expanding. */
  private layerEnd = 0;

  constructor(problem: SearchProblem<S, M>, options: SearchOptions<S, M>) {
    super(problem, options, 'fewest-moves');
    refuseUnfit(problem, options);
    const { moveOrder, ties, observer } = options;
    const sideOf = <T>(space: Space<S, T>, side: 'forward' | 'backward'): Side<S, M, T> => {
      const tree = new SearchTree(space, 'generated', this.counts, this.scratch);
      return { tree, view: new TreeView(tree, { observer, priority: byDepth, side }), head: 0 };
    };
    const spaces = openBothWays(inMoveOrder(problem, moveOrder, ties === 'alphabetical'));
    this.side = this.forward = sideOf(spaces[0], 'forward');
    this.backward = sideOf(spaces[1], 'backward');
    this.observed = observer !== undefined;
    this.twoSided = canSearchBackward(problem);
  }

  protected open(): Ending<S, M> | undefined {
    const { forward, backward, problem } = this;
    const goals = this.twoSided ? confirmedGoals(problem) : [];
    const root = forward.tree.addRoot(problem.start);
    if (this.observed) forward.view.emit('start', root);
    this.counts.noteFrontier(1);
    if (problem.isGoal(problem.start)) return this.reached(root);
    for (const state of goals) {
      const goal = backward.tree.addRoot(state);
      if (this.observed && goal !== No.Node) backward.view.emit('start', goal);
    }
    this.counts.noteFrontier(1 + backward.tree.waiting);
    return undefined;
  }

  protected advance(budget: number): Ending<S, M> | undefined {
    const { forward, backward, counts, observed } = this;
    for (;;) {
      // Changing sides only between layers is what makes the first meeting a shortest path.
      if (this.side.head === this.layerEnd && !this.beginLayer()) return UNSOLVABLE;
      if (budget-- === 0) return undefined;

      const { side } = this;
      const { tree, view } = side;
      const { space } = tree;
      const other = side === forward ? backward : forward;
      const node = side.head++;
      const g = tree.nodes.g(node);
      tree.visit(node);
      const first = tree.expand();
      if (observed) view.emit('expand', node);
      for (let move = first; move !== No.Move; move = space.cursor.next(move)) {
        const childG = g + space.cost(move);
        const child = tree.addChild(move, childG);
        if (observed) view.emitChild(node, move, child, childG);
        if (child === No.Node) continue;
        counts.noteFrontier(tree.waiting + other.tree.waiting);
        const twin = other.tree.find(tree.child);
        if (twin !== No.Node)
          return side === forward ? this.met(child, twin) : this.met(twin, child);
        if (side === forward && space.childIsGoal(move)) return this.reached(child);
      }
    }
  }

  /** Turns to the side with the smaller frontier. False if it is empty, which proves there is no path. */
  private beginLayer(): boolean {
    const { forward, backward } = this;
    const goesBack = this.twoSided && backward.tree.waiting < forward.tree.waiting;
    this.side = goesBack ? backward : forward;
    this.layerEnd = this.side.tree.nodes.size;
    if (!forward.tree.space.weighted) this.lowerBound++;
    return this.side.head < this.layerEnd;
  }

  private met(forwardNode: number, backwardNode: number): Ending<S, M> {
    const { forward, backward } = this;
    if (this.observed) {
      forward.view.emit('meet', forwardNode);
      backward.view.emit('meet', backwardNode);
    }
    const toMeeting = movesTo(forward.tree, forwardNode, 'first');
    const waypoints = backward.tree.ancestry(backwardNode).slice(1);
    const toGoal = movesThrough(forward.tree.space, backward.tree.nodes, waypoints, 'first');
    return this.solved(toMeeting.concat(toGoal));
  }

  private reached(goal: number): Ending<S, M> {
    if (this.observed) this.forward.view.emit('goal', goal);
    return this.solved(movesTo(this.forward.tree, goal, 'first'));
  }

  protected waiting(most: number): SearchNode<S>[] {
    return [this.forward, this.backward].flatMap(({ view, head }) => view.queue(head, most));
  }
}

function refuseUnfit<S, M>(problem: SearchProblem<S, M>, options: SearchOptions<S, M>): void {
  const lack = lackForBackward(problem);
  if (lack) throw new ProblemError(`To search backwards, the problem needs ${lack}.`);
  const { duplicates = 'generated', goalTest = 'generate' } = options;
  if (goalTest === 'generate' && (duplicates === 'generated' || duplicates === 'reopen')) return;
  throw new InputError(
    'Bidirectional BFS finds its meeting point among generated states. ' +
      'Leave the goal test at "generate" and duplicates at "generated".',
  );
}
