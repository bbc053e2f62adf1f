import type { FastPath, SearchProblem } from '../problem.js';
import { canSearchBackward } from '../space/backward.js';
import { Reads } from '../space/reads.js';
import { keepsRules, sameRules, usableFastPath } from '../space/spreading.js';

/** Records the rules that a table is built by, to tell which other problems it can answer for. */
export class TableRules<S, M> {
  readonly goesBackward: boolean;
  /** The problem to build from: one that notes what its rules read, unless a cursor does the work. */
  readonly watched: SearchProblem<S, M>;
  /** The rules as they were, should the problem be changed in place. */
  private readonly rules: SearchProblem<S, M>;
  private readonly fastPath: FastPath<S, M> | undefined;
  private readonly reads: Reads<S, M>;

  constructor(problem: SearchProblem<S, M>) {
    const { start, isGoal, moves, apply, cost, key, goals, reversible, predecessors } = problem;
    this.rules = { start, isGoal, moves, apply, cost, key, goals, reversible, predecessors };
    this.goesBackward = canSearchBackward(problem);
    this.fastPath = this.goesBackward ? usableFastPath(problem) : undefined;
    this.reads = new Reads(problem);
    this.watched = this.fastPath ? problem : { ...this.rules, ...this.reads.methods };
  }

  holdFor(other: SearchProblem<S, M>): boolean {
    if (this.fastPath) return keepsRules(other, this.fastPath);
    return (
      sameRules(other, this.rules) &&
      this.reads.areSameIn(other) &&
      (!this.goesBackward || canSearchBackward(other))
    );
  }
}
