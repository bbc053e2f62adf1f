import type { Cursor } from '../cursor.js';
import type { Heuristic, SearchProblem } from '../problem.js';
import { badEstimate, isEstimate } from './contract.js';
import type { Space } from './space.js';
import { usableFastPath } from './spreading.js';

/** A heuristic, asked about the position of a cursor. */
export type Estimator = Required<Pick<Cursor<unknown, unknown>, 'estimate' | 'peek'>>;

/**
 * Ways to ask about many states at once, for a heuristic that runs in another process, where each
 * call has a high fixed cost. Such a heuristic carries them under the key {@link BATCHING}.
 */
export interface Batching<S, M> {
  /** The estimates for these states, in order. */
  estimates(states: readonly S[], problem: SearchProblem<S, M>): readonly number[];
  /** Asks ahead for the estimates that A* will probably want on this problem. */
  rehearse(problem: SearchProblem<S, M>): void;
  estimator(space: Space<S, M>, problem: SearchProblem<S, M>): Estimator;
}

export const BATCHING = Symbol.for('statespace.batching');

export const batchingOf = <S, M>(heuristic: Heuristic<S, SearchProblem<S, M>>) =>
  (heuristic as { [BATCHING]?: Batching<S, M> })[BATCHING];

const ZERO: Estimator = { estimate: () => 0, peek: () => 0 };

/** The cursor itself if it can update this heuristic move by move. */
export function estimatorFor<S, M>(
  space: Space<S, M>,
  problem: SearchProblem<S, M>,
  heuristic: Heuristic<S, SearchProblem<S, M>> | undefined,
): Estimator {
  return ownEstimator(space, heuristic) ?? wholeStateEstimator(space, problem, heuristic);
}

/** The cursor, if it estimates the heuristic for which it was opened. */
export const ownEstimator = <S, M>({ cursor }: Space<S, M>, heuristic: unknown) =>
  heuristic !== undefined && estimates(cursor) ? cursor : undefined;

export function wholeStateEstimator<S, M>(
  space: Space<S, M>,
  problem: SearchProblem<S, M>,
  heuristic: Heuristic<S, SearchProblem<S, M>> | undefined,
): Estimator {
  if (heuristic === undefined) return ZERO;
  const batched = batchingOf(heuristic)?.estimator(space, problem);
  return batched ?? new WholeStateEstimator(space, problem, heuristic);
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
