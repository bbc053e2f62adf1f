// All that an engine sees of a search. How nodes are stored stays behind these interfaces.
import type { Guarantee } from '../result.js';
import type { Rules } from './description.js';

/** What an engine returns: a goal node, `unsolvable` if it has proved there is none, or `incomplete`. */
export type Answer = TreeNode | Child | PathNode | Walk | Best | 'unsolvable' | 'incomplete';

/** The cheapest solution that has been reported. An engine may return it, as it would a goal node. */
export interface Best {
  /** The sum of its moves' costs. */
  readonly cost: number;
}

/**
 * An engine's generator. A bare `yield` pauses the search. Yielding another generator calls it and
 * gives its answer, so an engine can recurse to any depth without overflowing the stack.
 */
export type Steps = Generator<Steps | void, Answer, Answer>;

/**
 * f, by which a frontier orders its nodes. In a search from both ends, `hBack` is the other side's
 * estimate for the same state: for a forward node, of the cost from the start to it.
 */
export type Priority = (g: number, h: number, depth: number, hBack: number) => number;

/** One search. An engine takes from it one of `queue`, `priorityQueue`, `walk` and `root`. */
export interface Run {
  /** What the engine still promises under this search's rules and heuristic. */
  readonly guarantee: Guarantee;
  /** The course rules in force, which the frontier, walk or root already follows. */
  readonly rules: Rules;
  /** Whether to `yield` first. Ask before each expansion: limits and stepping depend on it. */
  isDue(): boolean;
  /** Has the limits checked at the next `yield`, in long work that expands nothing and so is never due. */
  pauseSoon(): void;
  /** Records that no solution costs less than this. A `fewest-moves` engine gives a number of moves. */
  prove(lowerBound: number): void;
  /** Keeps the path to this goal if it is the cheapest so far, so that no limit can lose it. */
  report(goal: TreeNode | Child | PathNode | Walk): void;
  /** The cheapest solution reported so far. */
  readonly best: Best | undefined;
  /** Its cost, or `Infinity` if there is none. */
  readonly bestCost: number;
  /**
   * Forgets every node, so that the engine can take a new frontier, walk or root. `best` stays.
   * `round` is what traces call the new search, as in `a beam of width 4`.
   */
  restart(round?: string): void;

  /** A frontier that holds the start, and gives its oldest node first. */
  queue(): Frontier;
  /** A frontier that holds the start, and gives the lowest f first. With `first`, depth comes before f. */
  priorityQueue(f: Priority, first?: 'deepest' | 'shallowest'): Frontier;
  /** A depth-first walk in move order, which allocates nothing as it goes. */
  walk(): Walk;
  /** The start, for a recursive search that holds only a path and the children along it. */
  root(): PathNode;
}

/** The nodes that wait to be expanded, and behind them all the states reached. */
export interface Frontier {
  /** How many nodes wait. */
  readonly size: number;
  /** Whether none waits. */
  isEmpty(): boolean;
  /** The node that goes next. */
  first(): TreeNode;
  /** Takes the node that goes next. */
  pop(): TreeNode;
  /** Makes a child wait, in place of any earlier route to its state, unless it is a dead end. */
  add(child: Child): void;
  /** Drops for good all but the nodes that go next. */
  keepFirst(count: number): void;
  /**
   * In an engine that `searchesBackward`: a frontier of the same kind that holds the goals. Where the
   * listed goals no longer hold, as in `{ ...puzzle, isGoal }`, it returns this frontier itself, and the
   * search runs forward only, with `hBack` equal to g.
   */
  opposite(): Frontier;
}

/** A state that was reached, and the route to it. */
export interface TreeNode {
  /** The state. */
  readonly state: unknown;
  /** The cost of the route. */
  readonly g: number;
  /** The estimate of the cost still to come; 0 without a heuristic. */
  readonly h: number;
  /** Its priority; in a queue, its depth. */
  readonly f: number;
  /** The number of moves in the route. */
  readonly depth: number;
  /** The goal test on expansion. */
  isGoal(): boolean;
  /** Begins to list its children, which must all be listed before another node is looked at. */
  expand(): Child;
  /** Drops it unexpanded. Under the rule `reopen`, a cheaper route can bring it back. */
  cutOff(): void;
}

/** Each child of a node in turn. One that is not added to a frontier is dropped as a duplicate. */
export interface Child {
  /** Goes on to the next child. False if there is none. */
  next(): boolean;
  /** The cost of this route to its state. */
  readonly g: number;
  /** Whether its state is new, as far as the rule for duplicates looks. */
  readonly isNew: boolean;
  /** The cost of the best route so far: `Infinity` if it is new, 0 if the rule allows no other. */
  readonly knownG: number;
  /** The cost from here to the far end, by a route that the opposite side holds, or `Infinity`. */
  readonly rest: number;
  /** The goal test on generation, which is false unless the rules ask for that. */
  isGoal(): boolean;
  /** Adds the child if need be, and gives it as a node that can be kept after `next`. */
  toNode(): TreeNode;
}

/** Stands at each node in turn, depth first. It goes below a node only if that is expanded. */
export interface Walk {
  /** g + h, where a `fewest-moves` engine counts g in moves. Above the bound it may be too low. */
  readonly f: number;
  /** Begins a pass at the start. */
  restart(bound: number): void;
  /**
   * Puts the node on the path. One that is not visited is cut off. A node above the bound may not
   * have been checked for a cycle.
   */
  visit(): void;
  /** Whether the visited node is a goal. */
  isGoal(): boolean;
  /** Makes the visited node's children come next. */
  expand(): void;
  /** Goes on to the next child of the deepest node that has one left. False if the pass is over. */
  next(): boolean;
}

/** A node of a recursive search. */
export interface PathNode {
  /** The state. */
  readonly state: unknown;
  /** The cost of the path to it. */
  readonly g: number;
  /** The estimate of the cost still to come; 0 without a heuristic. */
  readonly h: number;
  /** g + h at first. The engine may change it, as RBFS does. */
  f: number;
  /** The number of moves in the path to it. */
  readonly depth: number;
  /** Whether it is a goal. */
  isGoal(): boolean;
  /** Its children in move order, without dead ends, each with the `f` given. Traces show `bound`. */
  expand(bound: number, f?: (child: PathNode) => number): PathNode[];
  /** Tells traces that the search turns back here, on account of this bound. */
  cutOff(bound: number): void;
}
