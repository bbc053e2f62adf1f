import { ProblemError } from '../errors.js';
import type { SearchEvent, SearchNode } from '../events.js';
import type { FastPath, Heuristic, SearchProblem } from '../problem.js';
import type { Counts } from '../run/counts.js';
import type { Scratch } from '../run/scratch.js';
import type { FullDescription, Rules } from './description.js';

/** What the parts of the kit know of the search that they serve. */
export interface Context {
  readonly description: FullDescription;
  readonly problem: SearchProblem<unknown, unknown>;
  /** The problem with its moves in the order that the rules ask for. */
  readonly ordered: SearchProblem<unknown, unknown>;
  readonly fastPath: FastPath<unknown, unknown> | undefined;
  readonly rules: Rules;
  readonly heuristic: Heuristic<unknown> | undefined;
  readonly backwardHeuristic: Heuristic<unknown> | undefined;
  readonly observer: ((event: SearchEvent<unknown, unknown>) => void) | undefined;
  readonly counts: Counts;
  readonly scratch: Scratch;
  /** Whether a cursor's `waivesPathCheck`, and its `firstPruned`, may be used. */
  readonly mayWaivePathCheck: boolean;
  readonly mayPruneMoves: boolean;
  /** Whether `noteDeadEnd` matters: the heuristic is known to overestimate. */
  readonly distrustsEstimates: boolean;
  prove(lowerBound: number): void;
  noteDeadEnd(): void;
  noteInconsistency(): void;
}

/** What holds a search's nodes: a frontier, a walk or a path. */
export interface NodeHolder {
  waiting(most: number): SearchNode<unknown>[];
  movesToClosest(): unknown[];
  /** The estimate where those moves lead, if it keeps that. */
  readonly leastEstimate?: number;
}

/** A node that an engine can return as its answer. */
export interface GoalNode {
  /**
   * Sends the `goal` event, and returns the moves from the start to the goal. If the search `goesOn`,
   * its cursor must stay where it is, so the moves are read with a second one.
   */
  solution(goesOn?: boolean): unknown[];
}

/** Thrown to end a search at a goal that the engine has not looked at yet. */
export class FoundEarly {
  constructor(readonly goal: GoalNode) {}
}

export function misuse({ description }: Context, fault: string): ProblemError {
  return new ProblemError(`The engine ${description.title} ${fault}.`);
}

export function neverPauses(context: Context): ProblemError {
  return misuse(context, 'does not pause. Put "if (run.isDue()) yield;" before each expansion');
}
