import type { Cursor } from '../cursor.js';
import { No } from '../none.js';
import { estimatorFor, type Estimator } from '../space/estimator.js';
import { Space } from '../space/space.js';
import { keepsSolvabilityTest } from '../space/spreading.js';
import { PathSet } from '../structures/path-set.js';
import type { Context } from './context.js';

/** Which moves a search that remembers only its path lists, and which children it drops. */
export class PathRules {
  readonly space: Space<unknown, unknown>;
  readonly cursor: Cursor<unknown, unknown>;
  readonly estimator: Estimator;
  readonly prunesMoves: boolean;
  /** The states on the path, unless the cursor alone can follow the rule for duplicates. */
  readonly states: PathSet | undefined;
  /** Whether the cursor leaves out all duplicates itself, so that no child needs checking. */
  readonly listsOnlyChildren: boolean;
  private readonly duplicates: string;

  constructor(private readonly context: Context) {
    const { problem, ordered, heuristic, rules } = context;
    const space = (this.space = Space.open(ordered, heuristic));
    const cursor = (this.cursor = space.cursor);
    this.estimator = estimatorFor(space, problem, heuristic);
    const { waivesPathCheck, inverse, firstOnward, firstPruned } = cursor;
    const isWaived = waivesPathCheck && context.mayWaivePathCheck && keepsSolvabilityTest(problem);
    const duplicates = (this.duplicates = isWaived ? 'parent' : rules.duplicates);
    this.prunesMoves = context.mayPruneMoves && firstPruned !== undefined;
    this.listsOnlyChildren = duplicates === 'parent' && (this.prunesMoves || !!firstOnward);
    const comparesStates =
      duplicates === 'path' || (duplicates === 'parent' && !this.listsOnlyChildren && !inverse);

    if (!space.isPlain) context.counts.expectSmallStates();
    cursor.load(problem.start);
    this.states = comparesStates ? new PathSet(space) : undefined;
  }

  /** A space in which to name moves. If the search goes on, it is a new one, with its own cursor. */
  spaceToRead(goesOn = false): Space<unknown, unknown> {
    return goesOn ? Space.open(this.context.ordered, this.context.heuristic) : this.space;
  }

  /** The first move from the cursor's position, given the move that led there. */
  firstAfter(move: number): number {
    const { cursor } = this;
    if (move === No.Move || this.duplicates === 'none') return cursor.first();
    if (this.prunesMoves) return cursor.firstPruned!(move);
    return cursor.firstOnward !== undefined ? cursor.firstOnward(move) : cursor.first();
  }

  /** The step straight back, if `firstAfter` will list it and the cursor can name it. */
  backAfter(move: number): number {
    const { inverse, firstOnward } = this.cursor;
    if (move === No.Move || this.duplicates === 'none' || this.prunesMoves) return No.Move;
    return inverse === undefined || firstOnward !== undefined
      ? No.Move
      : this.cursor.inverse!(move);
  }

  /**
   * For a child of the node at `depth`: the depth at which the path already has its state, if the rule
   * drops it for that, or else `No.Depth`. A step straight back is not counted as generated.
   */
  duplicateOf(move: number, depth: number): number {
    const seenAt = this.states?.find(move) ?? No.Depth;
    if (seenAt === No.Depth || seenAt === depth - 1) return seenAt;
    if (this.duplicates !== 'path') return No.Depth;
    this.context.counts.generated++;
    return seenAt;
  }
}
