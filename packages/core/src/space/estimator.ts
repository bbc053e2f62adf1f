import type { Cursor } from '../cursor.js';
import type { Heuristic, SearchProblem } from '../problem.js';
import { badEstimate, isEstimate } from './contract.js';
import type { Space } from './space.js';
import { usableFastPath } from './spreading.js';

/** A heuristic, asked about the position of a cursor. */
export type Estimator = Required<Pick<Cursor<unknown, unknown>, 'estimate' | 'peek'>>;

const ZERO: Estimator = { estimate: () => 0, peek: () => 0 };

/** The cursor itself if it can update this heuristic move by move. */
export function estimatorFor<S, M>(
  space: Space<S, M>,
  problem: SearchProblem<S, M>,
  heuristic: Heuristic<S, SearchProblem<S, M>> | undefined,
): Estimator {
  if (heuristic === undefined) return ZERO;
  return estimates(space.cursor)
    ? space.cursor
    : new WholeStateEstimator(space, problem, heuristic);
}

function estimates<S, M>(cursor: Cursor<S, M>): cursor is Cursor<S, M> & Estimator {
  return cursor.estimate !== undefined && cursor.peek !== undefined;
}

/**
 * How engines will run a problem: `plain` without a cursor, `cursor` with the heuristic called on
 * whole states, or `incremental` with the cursor updating the estimate. Times compare fairly only
 * within one of the three.
 */
export function fastPathOf<S, M>(
  problem: SearchProblem<S, M>,
  heuristic?: unknown,
): 'plain' | 'cursor' | 'incremental' {
  const cursor = usableFastPath(problem)?.open(heuristic);
  if (cursor === undefined) return 'plain';
  return heuristic !== undefined && estimates(cursor) ? 'incremental' : 'cursor';
}

class WholeStateEstimator<S, M> implements Estimator {
  constructor(
    private readonly space: Space<S, M>,
    private readonly problem: SearchProblem<S, M>,
    private readonly heuristic: Heuristic<S, SearchProblem<S, M>>,
  ) {}

  estimate(): number {
    return this.heuristic(this.space.cursor.state(), this.problem);
  }

  peek(move: number): number {
    const child = this.space.childState(move);
    const h = this.heuristic(child, this.problem);
    if (!isEstimate(h)) throw badEstimate(h, child, this.space.cursor.label(move));
    return h;
  }
}
