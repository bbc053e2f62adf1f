import type { Path, SearchResult } from '@statespace/core';
import {
  drawState,
  type AnyProblem,
  type Choice,
  type EarlySolution,
  nameMoves,
  type PreparedSearch,
  resultLine,
  type ResultLine,
  type Solver,
} from '@statespace/solver';

/** What became of one instance, as plain data that a worker can send back. */
export interface InstanceAnswer extends Partial<Choice> {
  readonly line: ResultLine;
  /** What a heuristic that was given no parameter chose for itself. */
  readonly parameter?: string;
  readonly needsConsistency?: boolean;
  /** The state after each move of a solution, drawn, if that was asked for. */
  readonly steps?: string[];
}

/** A solution that was found while the search goes on, as plain data. */
export interface SolutionNotice extends Pick<EarlySolution, 'lowerBound' | 'ms'> {
  readonly moves: string[];
  readonly cost: number;
  readonly steps?: string[];
}

const stepsOf = ({ puzzle, setup }: Solver, problem: AnyProblem, path: Path<unknown, unknown>) =>
  path.states.slice(1).map((state) => drawState(puzzle, state, problem, setup.options));

export function noticeOf(
  solver: Solver,
  { problem, path, lowerBound, ms }: EarlySolution,
  drawsSteps: boolean,
): SolutionNotice {
  const moves = nameMoves(solver.puzzle, path, problem, solver.setup.options);
  const steps = drawsSteps ? stepsOf(solver, problem, path) : undefined;
  return { moves, cost: path.cost, lowerBound, ms, steps };
}

export function answerOf(
  solver: Solver,
  problem: AnyProblem,
  choice: (Choice & Pick<PreparedSearch, 'parameter'>) | undefined,
  result: SearchResult<unknown, unknown>,
  drawsSteps: boolean,
): InstanceAnswer {
  const { puzzle, setup } = solver;
  const path = result.status === 'solved' ? result : result.status === 'stopped' && result.best;
  const steps = drawsSteps && path ? stepsOf(solver, problem, path) : undefined;
  const line = resultLine(result, puzzle, problem, setup.options);
  return {
    engine: choice?.engine,
    heuristic: choice?.heuristic,
    parameter: choice?.parameter,
    warning: choice?.warning ?? line.warning,
    needsConsistency: choice && solver.engineOf(choice).description?.needsConsistency,
    line,
    steps,
  };
}

export const wasAborted = ({ line }: InstanceAnswer): boolean =>
  line.status === 'stopped' && line.reason === 'aborted';
